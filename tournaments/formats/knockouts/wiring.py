"""Building a bracket round by round, and the final place that each defeat gives."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

from tournaments.formats.fixtures import (
    GOES_TO_NEXT_STAGE,
    LOSER,
    WINNER,
    Feed,
    Fixture,
    Phase,
    RoundId,
    Seat,
    Section,
)


class Wiring:
    def __init__(self, slots: int) -> None:
        self.fixtures: list[Fixture] = []
        self._alive = slots

    def play(
        self, sources: Sequence[Seat], round_id: RoundId, *, eliminates: bool
    ) -> tuple[list[Seat], list[Seat]]:
        """Neighbours meet. Gives the winners, after any odd one out, and the losers."""
        first, count = len(self.fixtures), len(sources) // 2
        self._alive -= count if eliminates else 0
        out = self._alive + 1 if eliminates else None
        self.fixtures += [
            Fixture(round_id, tuple(sources[2 * n : 2 * n + 2]), (None, out, out))
            for n in range(count)
        ]
        played = range(first, first + count)
        return [*sources[2 * count :], *(Feed(n, WINNER) for n in played)], [
            Feed(n, LOSER) for n in played
        ]

    def decide(self, sources: Sequence[Seat], round_id: RoundId, place: int) -> None:
        self.fixtures.append(Fixture(round_id, tuple(sources), (place, place + 1, place + 1)))

    def play_with_second_chance(
        self,
        sources: Sequence[Seat],
        until: int,
        round_of: Callable[[int, int], RoundId],
        lower: Section,
    ) -> tuple[list[Seat], Seat]:
        """Losers drop to a lower bracket. Gives the `until` unbeaten, and its one survivor."""
        unbeaten, survivors = self.play(sources, round_of(1, len(sources) // 2), eliminates=False)
        upper_round, lower_round = 1, 0

        def play_lower(meeting: Sequence[Seat]) -> list[Seat]:
            nonlocal lower_round
            lower_round += 1
            is_final = lower is Section.LOSERS and self._alive == 3
            round_id = RoundId(lower, lower_round, Phase.LOSERS_FINAL if is_final else Phase.ROUND)
            return self.play(meeting, round_id, eliminates=True)[0]

        while len(unbeaten) > until:
            survivors = play_lower(survivors)
            upper_round += 1
            round_id = round_of(upper_round, len(unbeaten) // 2)
            unbeaten, dropped = self.play(unbeaten, round_id, eliminates=False)
            survivors = play_lower(
                [*chain(*zip(_shuffled(dropped, upper_round), survivors, strict=True))]
            )
        while len(survivors) > 1:
            survivors = play_lower(survivors)
        return unbeaten, survivors[0]

    def finished(self, advance: int | None) -> list[Fixture]:
        fixtures = self.fixtures
        # When nobody comes, both sides are out as if they had lost their next match as well.
        for fixture in reversed(range(len(fixtures))):
            for source in fixtures[fixture].sources:
                if isinstance(source, Feed) and source.rank == LOSER:
                    places = (None, None, fixtures[fixture].places[-1])
                    fixtures[source.fixture] = replace(fixtures[source.fixture], places=places)
        return _cut_short(fixtures, advance) if advance else fixtures


def _shuffled(dropped: list[Seat], upper_round: int) -> list[Seat]:
    """Each wave of losers drops far from those it has met, which puts rematches off."""
    half = len(dropped) // 2
    top, bottom = dropped[:half], dropped[half:]
    return [dropped[::-1], top[::-1] + bottom[::-1], bottom + top, dropped][(upper_round - 2) % 4]


def _cut_short(fixtures: list[Fixture], advance: int) -> list[Fixture]:
    """Only the rounds that bring the field down to `advance`, which come first."""
    last = max(n for n, fixture in enumerate(fixtures) if (fixture.places[LOSER] or 0) > advance)
    kept = fixtures[: last + 1]
    used = {source for fixture in kept for source in fixture.sources}

    def places(index: int, fixture: Fixture) -> tuple[int | None, ...]:
        by_rank = (
            None if Feed(index, rank) in used else fixture.places[rank] or GOES_TO_NEXT_STAGE
            for rank in (WINNER, LOSER)
        )
        return (*by_rank, max(fixture.places[-1] or 0, advance + 1))

    return [replace(fixture, places=places(index, fixture)) for index, fixture in enumerate(kept)]
