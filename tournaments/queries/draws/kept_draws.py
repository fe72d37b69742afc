"""Draws that were left as they were, although the results behind them were corrected."""

from tournaments.models import Draw, LogEntry, Stage
from tournaments.queries.draws.first_stages import graph_in


def is_followed_by_a_kept_draw(stage: Stage) -> bool:
    logged = LogEntry.objects.filter(tournament=stage.tournament_id, kind=LogEntry.Kind.DRAW_KEPT)
    if not (kept := [data["draw"] for data in logged.values_list("data", flat=True)]):
        return False
    # A stage's first draw stands on the one it takes from, and a later one on its own results.
    draws = Draw.objects.published_in(stage.tournament).filter(id__in=kept)
    rows = draws.values_list("stage__number", "number")
    sources = graph_in(stage.tournament).sources
    return stage.number in (sources[own].stage if number == 1 else own for own, number in rows)
