"""Repescagem by re-entry."""

from tournaments.models import LogEntry
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.draws.reentries import reentry_matches
from tournaments.queries.effects.kinds import Kind
from tournaments.services.draws.redrawing import discard_drafts
from tournaments.services.effects import Intention
from tournaments.services.problems import Conflict
from tournaments.services.writing import writing
from tournaments.text.wording import gettext as _


def reenter(tournament_id: int, actor: Actor, match_id: int, *, returns: bool = True) -> None:
    """Repescagem: that first-round match's loser goes into the next draw."""
    with writing(tournament_id, actor) as write:
        match = next(
            (each for each in reentry_matches(write.tournament) if each.id == match_id), None
        )
        if match is None:
            message = _("Only a first-round loser can come back, and only before the next draw.")
            raise Conflict("no_reentry", message)
        write.intention = Intention([Kind.REENTRY])
        match.loser_returns = returns
        write.save(match)
        write.log(LogEntry.Kind.REENTRY, match, returns=returns, entry=match.finishers[1])
        discard_drafts(write, [match.stage_number])
