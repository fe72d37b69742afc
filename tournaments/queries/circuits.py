"""A circuit's ranking. People are told apart by name, whatever its case and accents."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tournaments.models import Circuit, Entry, Tournament
from tournaments.queries.placings import Results, results_of
from tournaments.spelling import fold_name


@dataclass(slots=True)
class Ranked:
    name: str
    places: list[int | None]
    """In each tournament that counts."""
    points: int = 0
    position: int = 0

    @property
    def merit(self) -> tuple[int, list[float]]:
        """More points, then the better best place, then the better second best."""
        return -self.points, sorted(place or float("inf") for place in self.places)


@dataclass(frozen=True, slots=True)
class Ranking:
    tournaments: list[Tournament]
    """Those that are over."""
    entries: list[Ranked] = field(default_factory=list)
    players: list[Ranked] = field(default_factory=list)


def ranking_of(circuit: Circuit) -> Ranking:
    published = circuit.tournaments.filter(published=True).order_by("created_at", "id")
    over = {each: results for each in published if (results := results_of(each)).is_over}
    return Ranking(
        [*over],
        _ranked(circuit, [*over.values()], lambda e: {_lineup(e): " / ".join(e.player_names)}),
        _ranked(circuit, [*over.values()], lambda e: {fold_name(n): n for n in e.player_names}),
    )


def _lineup(entry: Entry) -> str:
    return "\n".join(sorted(map(fold_name, entry.player_names)))


def _ranked(
    circuit: Circuit, results: Sequence[Results], names: Callable[[Entry], dict[str, str]]
) -> list[Ranked]:
    rows: dict[str, Ranked] = {}
    for n, each in enumerate(results):
        for placing in each.placings:
            for key, name in names(placing.entry).items():
                row = rows.setdefault(key, Ranked(name, [None] * len(results)))
                if row.places[n] is None:  # of namesakes in one tournament, the better counts
                    row.places[n] = placing.place
                    row.points += circuit.points[min(placing.place, len(circuit.points)) - 1]
    ranked = sorted(rows.values(), key=lambda row: (row.merit, fold_name(row.name)))
    for n, row in enumerate(ranked):
        row.position = ranked[n - 1].position if n and ranked[n - 1].merit == row.merit else n + 1
    return ranked
