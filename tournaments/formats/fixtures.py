"""A stage's matches before anyone plays them: who meets, and where each side comes from."""

from dataclasses import dataclass
from enum import StrEnum

WINNER, LOSER = 0, 1

Layout = list[list[int | None]]
"""A draw: entry ids in their first matches or groups, with None for a bye."""


class Section(StrEnum):
    MAIN = "main"
    THIRD_PLACE = "third-place"


class Phase(StrEnum):
    """What a round is called."""

    ROUND = "round"
    ROUND_OF_16 = "round-of-16"
    QUARTERFINAL = "quarterfinal"
    SEMIFINAL = "semifinal"
    THIRD_PLACE = "third-place"
    FINAL = "final"

    @property
    def is_timed(self) -> bool:
        """Every match before the semifinals is an eliminatória (Art. 10 III-IV)."""
        return self not in (Phase.SEMIFINAL, Phase.THIRD_PLACE, Phase.FINAL)


@dataclass(frozen=True, slots=True)
class Feed:
    """Whoever finishes an earlier fixture of the same draw at that rank."""

    fixture: int
    rank: int


Source = int | Feed | None
"""An entry id, a feed, or None for a bye."""


@dataclass(frozen=True, slots=True)
class Fixture:
    """Fixtures are listed so that each comes after all that feed it."""

    round: int
    phase: Phase
    sources: tuple[Source, ...]
    section: Section = Section.MAIN
    places: tuple[int | None, ...] = (None, None)
    """By rank, the final place of a side for which this turns out to be the last match."""
