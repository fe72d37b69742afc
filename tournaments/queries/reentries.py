"""Who may come back through a repescagem by re-entry."""

from tournaments.formats.advancement import Status
from tournaments.models import Draw, Match, Tournament


def reentry_matches(tournament: Tournament) -> list[Match]:
    """The first-round matches whose loser may re-enter now."""
    latest = Draw.objects.published_in(tournament).last()
    if latest is None or latest.number != 1 or latest.stage.plan.get("repechage") != "re-entry":
        return []
    return [
        match
        for match in latest.matches.filter(status=Status.FINISHED).with_sides()
        for side in match.side_rows
        if side.entry
        and side.entry_id == match.finishers[1]
        and not side.disqualified
        and not side.entry.is_withdrawn
    ]
