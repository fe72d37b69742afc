"""What a tournament that is over hands on to a circuit or to a final."""

from dataclasses import dataclass

from tournaments.formats.stage_histories import StageHistories, graph_of
from tournaments.models import Entry, Tournament
from tournaments.queries.draws.placings import Results, results_of
from tournaments.queries.draws.stage_histories import stage_histories_of


@dataclass(frozen=True, slots=True)
class Finished:
    tournament: Tournament
    histories: StageHistories
    results: Results
    is_by_category: bool

    def category_of(self, entry: Entry) -> str:
        """The one that its place runs through: none, where all categories played together."""
        return entry.category if self.is_by_category else ""


def finished(tournament: Tournament) -> Finished | None:
    if not tournament.published:
        return None
    histories = stage_histories_of(tournament)
    results, is_by_category = results_of(tournament, histories), graph_of(histories).categories
    return (
        Finished(tournament, histories, results, bool(is_by_category)) if results.is_over else None
    )
