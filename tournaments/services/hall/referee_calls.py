"""Calling a referee to a table."""

from tournaments.models import Call, Match, Role, Staff
from tournaments.queries.accounts.roles import Actor
from tournaments.services.problems import Conflict, NotAllowed, NotFound
from tournaments.services.season.report_deadlines import note_the_next_report_due
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _


def own_match(write: Write, actor: Actor, match_id: int) -> tuple[Match, Staff]:
    """A match that the actor plays in, with the link that says so."""
    match = write.tournament.matches.published().with_sides().filter(id=match_id).first()
    links = write.tournament.staff.filter(id__in=actor.link_ids, revoked=False, role=Role.PLAYER)
    own = list(links.filter(entry__in=match.entry_ids)) if match else []
    if match is None or not own:
        raise NotAllowed("not_allowed", _("That is not your match."))
    write.author = own[-1]
    return match, own[-1]


def call_referee(tournament_id: int, actor: Actor, match_id: int, reason: str) -> Call:
    with writing(tournament_id, actor, Role.PLAYER) as write:
        return open_call(write, *own_match(write, actor, match_id), reason)


def open_call(write: Write, match: Match, link: Staff, reason: str) -> Call:
    """Calling again for the same thing adds nothing to the queue."""
    call, _is_new = write.tournament.calls.get_or_create(
        match=match,
        entry_id=link.entry_id,
        reason=reason,
        answered_at=None,
        defaults={"asked_by": link, "asked_at": write.now},
    )
    write.save(match)  # so that its console shows the call
    return call


def answer_call(tournament_id: int, actor: Actor, call_id: int, *, resolved: bool) -> Call:
    """Claim it, or resolve it. Anyone may resolve one that another referee claimed and forgot."""
    with writing(tournament_id, actor, Role.REFEREE) as write:
        call = (
            write.tournament.calls.select_related("match", "answered_by").filter(id=call_id).first()
        )
        if call is None or not write.person.covers(call.match.table):
            raise NotFound("not_found", _("There is no such call at your tables."))
        if call.answered_by and call.answered_by != write.author and not resolved:
            raise Conflict(
                "claimed", _("{name} has taken that call.").format(name=call.answered_by.name)
            )
        if call.answered_at is None:
            call.answered_by, call.answered_at = write.author, write.now if resolved else None
            call.save()
            write.save(call.match)
            if write.tournament.is_a_season:
                note_the_next_report_due(write)
    return call
