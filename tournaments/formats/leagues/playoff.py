"""Extra matches among those whom the standings leave level, where something hangs on it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import ClassVar

from rules.phrases import Phrase, phrase
from scoring.standings import Row
from tournaments.formats.fixtures import Fixture, Layout, Phase, RoundId, Section, everyone_meets
from tournaments.formats.format import Format, Opening, as_it_must_be
from tournaments.formats.history import History
from tournaments.formats.lots import Entrant, Pots
from tournaments.formats.reseating import Changes

MOST_IN_A_PLAYOFF = 8
"""They all meet, so more would be a league of their own. The next criteria split those."""


def ties_that_matter(table: Sequence[Row], history: History) -> Iterator[list[int]]:
    """Each set of level entries that lies across one of the stage's cuts."""
    still_in = [row for row in table if row.entry not in history.out]
    across = {
        above.level_for_playoff
        for position, (above, below) in enumerate(pairwise(still_in), 1)
        if position in history.cuts and below.entry in above.level_for_playoff
    }
    for level in sorted(across, key=min):
        if len(level - history.out) <= MOST_IN_A_PLAYOFF:
            yield sorted(level - history.out, key=lambda entry: history.by_id[entry].number)


class Playoff(Format):
    """The last draw of a stage with standings. It is never a stage of a plan."""

    title: ClassVar[Phrase] = phrase("Play-off")
    shape: ClassVar[frozenset[str]] = frozenset()

    format: str = "playoff"
    ties: list[tuple[int | None, list[int]]]
    """Each with its group, if the stage has groups."""
    rounds_before: int

    def check(self, count: int | None, *, is_last: bool) -> None:
        return

    def to_draw(self, history: History) -> list[Entrant]:
        return [entrant for pot in self.basis(history) for entrant in pot]

    def basis(self, history: History) -> Pots:
        return [[history.by_id[entry] for entry in level] for _group, level in self.ties]

    def takes(self, changes: Changes) -> bool:
        return False

    def line_count(self, history: History) -> int:
        return len(self.ties)

    def draw(self, history: History, seed: int) -> Layout:
        return [[*level] for _group, level in self.ties]

    def checked_layout(self, history: History, lines: Sequence[list[int]]) -> Layout:
        return as_it_must_be(self.draw(history, 0), lines)

    def may_swap(self, layout: Layout, one: int, other: int) -> bool:
        return False

    def fixtures(self, layout: Layout, draws_before: int) -> list[Fixture]:
        fixtures = [
            Fixture(RoundId(Section.GROUP, number, Phase.PLAYOFF), pair, group=group)
            for (group, _level), line in zip(self.ties, layout, strict=True)
            for number, pairs in enumerate(everyone_meets(line), self.rounds_before + 1)
            for pair in pairs
        ]
        return sorted(fixtures, key=lambda fixture: fixture.round.number)

    def openings(self, history: History, entry: int) -> Iterator[Opening]:
        yield from ()

    def places(self, history: History) -> dict[int, int]:
        return {}

    def qualifiers(self, history: History) -> Pots:
        return []
