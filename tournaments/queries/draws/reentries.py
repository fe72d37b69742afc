"""Who may come back through a repescagem by re-entry."""

from tournaments.formats.advancement import Status
from tournaments.models import Draw, Match, Tournament


def reentry_matches(tournament: Tournament) -> list[Match]:
    """The first-round matches whose loser may re-enter now."""
    draws = Draw.objects.published_in(tournament)
    first_rounds = draws.filter(stage__plan__repechage="re-entry").exclude(
        stage__in=draws.filter(number=2).values("stage")
    )
    finished = tournament.matches.filter(draw__in=first_rounds, status=Status.FINISHED)
    return [
        match
        for match in finished.with_sides()
        for side in match.side_rows
        if side.entry
        and side.entry_id == match.finishers[1]
        and not side.disqualified
        and not side.entry.is_withdrawn
    ]
