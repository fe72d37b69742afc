"""Tables of more than two sides: the best of each go on, or fixed rounds give placing points."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Annotated, ClassVar

from pydantic import Field

from rules.phrases import Phrase, phrase
from rules.refusal import Refusal
from scoring.performances import Performance
from scoring.standings import Criterion, Row, standings
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import Fixture, Layout, Phase, RoundId, Section, entries_in
from tournaments.formats.format import Compromise, Format, Opening, impossible
from tournaments.formats.history import History, Meeting
from tournaments.formats.lots import Entrant, Pots, drawn_order
from tournaments.formats.reseating import Changes
from tournaments.formats.seating import meetings_in, seat_strangers
from tournaments.formats.separation.layouts import dealt_into

USUAL_ADVANCE = 2
_CRITERIA = (Criterion.PLACING_POINTS, Criterion.WINS, Criterion.TENTOS_SCORED)
Points = Annotated[list[Annotated[int, Field(ge=0, le=9999)]], Field(min_length=1, max_length=10)]


class Tables(Format):
    title: ClassVar[Phrase] = phrase("Tables")
    is_drawn_by_round: ClassVar[bool] = True

    format: str = "tables"
    table_size: Annotated[int, Field(ge=3, le=10)] = 5
    rounds: Annotated[int, Field(ge=1, le=30)] | None = None
    """With none, `advance` is how many of each table go on, down to one final table."""
    placing_points: Points | None = None
    """From first place down. By default the table's size, then one fewer each."""

    @property
    def shape(self) -> frozenset[str]:  # type: ignore[override]
        return frozenset(
            {"table_size", "rounds", "advance"} if self.rounds is None else {"table_size"}
        )

    @property
    def most_sides(self) -> int:
        return self.table_size

    @property
    def tiebreaks(self) -> Sequence[Criterion]:
        return (*_CRITERIA, Criterion.LOT)

    @property
    def columns(self) -> Sequence[str]:
        return _CRITERIA if self.rounds else ()

    @property
    def points_by_place(self) -> list[int]:
        return self.placing_points or [*range(self.table_size, 0, -1)]

    def check(self, count: int | None, *, is_last: bool) -> None:
        if self.rounds is None and not is_last:
            raise impossible(
                phrase("Tables with no set rounds play to a champion, as the last stage.")
            )
        if self.rounds is None and (self.advance or USUAL_ADVANCE) >= self.table_size:
            raise impossible(phrase("Fewer must go on from a table than it seats."))
        if not is_last and count is not None and (self.advance or 0) > count:
            raise impossible(
                phrase("{advance} cannot go on from {n} duplas.", advance=self.advance, n=count)
            )

    def described(self, *, is_last: bool) -> Iterator[Phrase]:
        yield phrase("The tables are as even as can be, with up to {n} each.", n=self.table_size)
        if self.rounds is None:
            yield phrase(
                "From each table {n} go on, drawn again each round, to one final table.",
                n=self.advance or USUAL_ADVANCE,
            )
        else:
            yield phrase("Rounds: {n}.", n=self.rounds)
            yield phrase(
                "Each place at a table gives: {points}. Whoever is absent gets none.",
                points=self.points_by_place,
            )
            yield from super().described(is_last=is_last)
            criteria = [each.label for each in _CRITERIA]
            yield phrase("The standings go by: {criteria}. A lot comes last.", criteria=criteria)
        yield phrase(
            "Those whom a table leaves level rank in the order in which the draw lists them."
        )

    def fits(self, history: History) -> bool:
        return self.rounds is None or self.rounds >= len(history.layouts)

    def line_count(self, history: History) -> int:
        return self._table_count(len(self.to_draw(history)))

    def to_draw(self, history: History) -> list[Entrant]:
        if self.rounds is not None:
            return history.active if len(history.layouts) < self.rounds else []
        if not history.layouts:
            return history.active
        return [entrant for pot in self.basis(history) or [] for entrant in pot]

    def basis(self, history: History) -> Pots | None:
        if self.rounds is not None:
            return None
        tables = history.in_round(len(history.layouts))
        return [
            [
                replace(history.by_id[entry], seed=None, pot=rank, origin=number)
                for rank, entry in enumerate(self._going_on(history, table), 1)
            ]
            for number, table in enumerate(tables if len(tables) > 1 else (), 1)
        ]

    def takes(self, changes: Changes) -> bool:
        return None not in changes.values()  # a table has no byes

    def draw(self, history: History, seed: int) -> Layout:
        entrants, count = self.to_draw(history), self.line_count(history)
        if self.rounds is not None and history.layouts:
            return seat_strangers(entrants, count, meetings_in(history.layouts), seed)
        return dealt_into(drawn_order(entrants, seed), count, clubs=self.keep_clubs_apart)

    def checked_line(self, line: list[int]) -> list[int | None]:
        if not 2 <= len(line) <= self.table_size:
            raise Refusal(
                "invalid_draw", None, phrase("A table seats from 2 to {n}.", n=self.table_size)
            )
        return [*line]

    def compromises(self, history: History, layout: Layout) -> list[Compromise]:
        met = meetings_in(history.layouts if self.rounds else ())
        pairs = (pair for line in layout for pair in combinations(entries_in([line]), 2))
        return [{"code": "rematch", "entries": [*pair]} for pair in pairs if met[frozenset(pair)]]

    def fixtures(self, layout: Layout, draws_before: int) -> list[Fixture]:
        phase = Phase.FINAL if self.rounds is None and len(layout) == 1 else Phase.ROUND
        round_id = RoundId(Section.TABLES, draws_before + 1, phase)
        return [Fixture(round_id, tuple(line), (None,)) for line in layout]

    def rehearsal(self, count: int) -> list[list[Fixture]]:
        draws: list[list[Fixture]] = []
        while count > 1 and len(draws) != self.rounds:
            tables = self._table_count(count)
            layout: Layout = [[*range(n + 1, count + 1, tables)] for n in range(tables)]
            draws.append(self.fixtures(layout, len(draws)))
            if self.rounds is None:
                count = sum(self._places_on(len(line)) for line in layout) * (tables > 1)
        return draws

    def openings(self, history: History, entry: int) -> Iterator[Opening]:
        """A free seat, at the smallest table first; or, with set rounds, the next round."""
        layout = history.layouts[-1]
        if self.rounds is not None or len(history.layouts) == 1:
            for index in sorted(range(len(layout)), key=lambda n: len(layout[n])):
                if len(layout[index]) < self.table_size:
                    yield Opening(
                        [*layout[:index], [*layout[index], entry], *layout[index + 1 :]], index
                    )
        if self.rounds is not None and len(history.layouts) < self.rounds:
            yield Opening(layout)

    def standings(self, history: History) -> list[list[Row]]:
        if self.rounds is None:
            return []
        points, performances = dict(enumerate(self.points_by_place)), []
        for table in (each for each in history.meetings if each.status is Status.FINISHED):
            for side, entry in enumerate(table.entries):
                is_placed = entry in _placed(table)
                rank = table.finishers.index(entry) if is_placed else -1
                scored = sum(score[side] for score in table.state["scores"]) * is_placed
                performances.append(
                    Performance(entry, None, rank == 0, (0, 0), (scored, 0), points.get(rank, 0))
                )
        return [standings([*history.by_id], performances, _CRITERIA, history.lots)]

    def places(self, history: History) -> dict[int, int]:
        if self.rounds is not None:
            return self.places_by_standings(history)
        places: dict[int, int] = {}
        for number in range(1, len(history.layouts) + 1):
            tables = history.in_round(number)
            if not all(table.is_over for table in tables):
                break
            later = history.layouts[number : number + 1]
            going_on = (
                {*entries_in(later[0])} if later else {each.id for each in self.to_draw(history)}
            )
            ranks = {
                entry: _placed(table).index(entry) if entry in _placed(table) else self.table_size
                for table in tables
                for entry in table.entries
                if entry not in going_on
            }
            order = sorted(ranks.values())
            places |= {
                e: max(len(going_on) + bisect_left(order, r), r > 0) + 1 for e, r in ranks.items()
            }
            if not later and len(going_on) == 1:
                places[going_on.pop()] = 1
        return places

    def qualifiers(self, history: History) -> Pots:
        return self.placed_at(history, self.qualifying_places)

    def _table_count(self, count: int) -> int:
        return -(-count // self.table_size)

    def _places_on(self, seated: int) -> int:
        """Somebody leaves every table, or the rounds would never end."""
        return min(self.advance or USUAL_ADVANCE, seated - 1)

    def _going_on(self, history: History, table: Meeting) -> list[int]:
        out = {*history.out, *(table.occupants[side] for side in table.state["removed"])}
        present = [entry for entry in _placed(table) if entry not in out]
        return present[: self._places_on(len(table.entries))]


def _placed(table: Meeting) -> list[int]:
    """From first to last, without the absent and the disqualified."""
    out = {table.occupants[side] for side in (*table.state["absent"], *table.state["disqualified"])}
    return [entry for entry in table.finishers if isinstance(entry, int) and entry not in out]
