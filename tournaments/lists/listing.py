"""What a list amounts to."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.phrases import Phrase


class Row(NamedTuple):
    line: int
    cells: list[str]
    is_struck: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True, slots=True)
class Listed:
    line: int
    players: list[str]
    name: str = ""
    club: str = ""
    reserves: list[str] = field(default_factory=list)
    contact: str = ""
    seed: int | None = None
    paid: bool = False
    waiting: bool = False


class Fault(NamedTuple):
    line: int
    reason: Phrase


@dataclass(slots=True)
class Listing:
    entries: list[Listed] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    skipped: list[Row] = field(default_factory=list)
    """Titles and remarks, to be shown so that nothing is left out unseen."""
    assumption: Phrase | None = None
