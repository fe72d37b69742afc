"""Two duplas agree on another date, with no word from the organizer."""

from datetime import datetime

from tournaments.models import Proposal, Role
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.season.proposals import waiting_proposals
from tournaments.services.effects import Intention
from tournaments.services.hall.referee_calls import own_match
from tournaments.services.matches.reports import answering, is_a_new_answer
from tournaments.services.problems import Conflict, Malformed
from tournaments.services.season.calendars import (
    Move,
    apply_move,
    check_the_year,
    cleaned_venue,
    refuse_unless_a_season,
)
from tournaments.services.season.doubts import ask_about_the_date
from tournaments.services.writing import writing
from tournaments.text.wording import gettext as _


def propose(
    tournament_id: int, actor: Actor, match_id: int, scheduled_at: datetime, venue: str = ""
) -> Proposal:
    """It takes the place of any earlier one. Sending the same again adds nothing."""
    with writing(tournament_id, actor, Role.PLAYER) as write:
        match, link = own_match(write, actor, match_id)
        refuse_unless_a_season(write)
        if not match.is_on:
            raise Conflict("not_ready", _("Only a match that is still to be played can be moved."))
        check_the_year(write, scheduled_at, "scheduled_at")
        if scheduled_at <= write.now:
            raise Malformed("invalid", _("That date has passed."), field="scheduled_at")
        wish = {
            "entry_id": link.entry_id,
            "scheduled_at": scheduled_at,
            "venue": cleaned_venue(venue),
        }
        if same := waiting_proposals().filter(match=match, **wish).first():
            write.changes_nothing = True
            return same
        ask_about_the_date(write, actor, match, scheduled_at)
        match.proposals.filter(answered_at=None).update(answered_at=write.now)
        write.save(match)
        return write.tournament.proposals.create(
            match=match, asked_by=link, asked_at=write.now, **wish
        )


def answer_proposal(tournament_id: int, actor: Actor, proposal_id: int, *, agrees: bool) -> None:
    """By the other dupla, or by the organizer."""
    with writing(tournament_id, actor, Role.PLAYER) as write:
        asked = write.tournament.proposals.filter(id=proposal_id).first()
        match, answerer = answering(write, actor, asked)
        assert asked is not None
        if not is_a_new_answer(asked, answerer, agrees=agrees):
            return
        if not waiting_proposals().filter(id=asked.id).exists():
            raise Conflict("stale", _("That proposal no longer stands. Check the match's date."))
        if agrees and asked.scheduled_at <= write.now:
            raise Conflict("stale", _("That date has passed."))
        asked.answered_by, asked.answered_at, asked.agreed = answerer, write.now, agrees
        asked.save()
        write.intention = Intention(match_id=match.id)
        write.save(match)
        if agrees:
            move = Move(scheduled_at=asked.scheduled_at)
            apply_move(write, match, (move | {"venue": asked.venue}) if asked.venue else move)
