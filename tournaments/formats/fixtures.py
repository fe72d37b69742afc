"""A stage's matches before anyone plays them: who meets, and where each side comes from."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

WINNER, LOSER = 0, 1
GOES_TO_NEXT_STAGE = 0
"""In place of a final place."""

Layout = list[list[int | None]]
"""A draw: entry ids in their first matches or their groups, with None for a bye."""


class Section(StrEnum):
    MAIN = "main"
    THIRD_PLACE = "third-place"
    WINNERS = "winners"
    LOSERS = "losers"
    REPECHAGE = "repechage"
    GROUP = "group"
    SWISS = "swiss"
    TABLES = "tables"


SECOND_CHANCES = (Section.LOSERS, Section.REPECHAGE)
WITH_STANDINGS = (Section.GROUP, Section.SWISS, Section.TABLES)


class Phase(StrEnum):
    """What a round is called."""

    ROUND = "round"
    PLAYOFF = "playoff"
    ROUND_OF_16 = "round-of-16"
    QUARTERFINAL = "quarterfinal"
    SEMIFINAL = "semifinal"
    WINNERS_FINAL = "winners-final"
    LOSERS_FINAL = "losers-final"
    THIRD_PLACE = "third-place"
    FINAL = "final"
    SECOND_FINAL = "second-final"

    @property
    def is_timed(self) -> bool:
        """Every match before the semifinals is an eliminatória (Art. 10 III-IV)."""
        return self in (Phase.ROUND, Phase.PLAYOFF, Phase.ROUND_OF_16, Phase.QUARTERFINAL)


@dataclass(frozen=True, slots=True)
class RoundId:
    section: Section
    number: int
    phase: Phase = Phase.ROUND

    @property
    def names(self) -> list[str]:
        """The keys by which a plan may set this round's options, the most particular last."""
        names = [self.section.value if self.is_second_chance else str(self.number)]
        if self.phase is Phase.SECOND_FINAL:
            names.append(Phase.FINAL.value)
        return names if self.phase is Phase.ROUND else [*names, self.phase.value]

    @property
    def key(self) -> str:
        return f"{self.section}-{self.number}"

    @property
    def is_second_chance(self) -> bool:
        return self.section in SECOND_CHANCES

    @property
    def eliminates(self) -> bool:
        return self.section not in WITH_STANDINGS

    @property
    def allows_a_draw(self) -> bool:
        return self.section in (Section.GROUP, Section.SWISS) and self.phase is not Phase.PLAYOFF


@dataclass(frozen=True, slots=True)
class Feed:
    """Whoever finishes an earlier fixture of the same draw at that rank."""

    fixture: int
    rank: int


Seat = int | Feed | None
"""An entry id, a feed, or None for a bye."""


@dataclass(frozen=True, slots=True)
class Fixture:
    """A draw's fixtures begin with its layout's pairs, and each follows all that feed it."""

    round: RoundId
    sources: tuple[Seat, ...]
    places: tuple[int | None, ...] = (None, None, None)
    """The final place by rank (None for whoever plays on), then the place if nobody comes."""
    group: int | None = None


def priorities(fixtures: Sequence[Fixture]) -> list[int]:
    """How much play each fixture holds up: the longest run of matches that must follow it."""
    last_round = max((fixture.round.number for fixture in fixtures), default=0)
    following = [last_round - f.round.number if f.group else 0 for f in fixtures]
    for index in reversed(range(len(fixtures))):
        for source in fixtures[index].sources:
            if isinstance(source, Feed):
                following[source.fixture] = max(following[source.fixture], following[index] + 1)
    return following


def in_pairs(slots: Sequence[int | None]) -> Layout:
    return [[*slots[first : first + 2]] for first in range(0, len(slots), 2)]


def entries_in(layout: Layout) -> list[int]:
    return [entry for line in layout for entry in line if entry is not None]


def everyone_meets(members: Sequence[int | None]) -> list[list[tuple[int, int]]]:
    """Rounds in which everyone meets everyone once, and nobody plays twice."""
    seats = [*members, None] if len(members) % 2 else [*members]
    rounds = []
    for _ in range(len(seats) - 1):
        pairs = zip(seats[: len(seats) // 2], reversed(seats), strict=False)
        rounds.append([(a, b) for a, b in pairs if a is not None and b is not None])
        seats = [seats[0], seats[-1], *seats[1:-1]]
    return rounds
