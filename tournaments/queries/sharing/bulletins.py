"""A piece of news, in the words that its picture and its text share.

Equal bulletins give equal pictures, so they hold nothing that a hand changes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from tournaments.models import Entry
from tournaments.text.spelling import name_from_players
from tournaments.text.wording import gettext as _


@dataclass(frozen=True, slots=True)
class Name:
    text: str
    number: int | None = None
    """An entry's, for a name of which no letter can be drawn."""
    detail: str = ""
    players: str = ""
    """Only where the name has no letter, as one of emoji alone."""

    @classmethod
    def of(cls, entry: Entry, text: str, detail: str) -> Self:
        has_a_letter = any(map(str.isalnum, text))
        return cls(
            text,
            entry.number,
            detail,
            "" if has_a_letter else name_from_players(entry.player_names),
        )


@dataclass(frozen=True, slots=True)
class Standing:
    position: str
    name: Name
    figures: tuple[str, ...]
    goes_on: bool = False


@dataclass(frozen=True, slots=True)
class PairedSide:
    name: Name
    figure: str
    is_winner: bool


@dataclass(frozen=True, slots=True)
class Pairing:
    sides: tuple[PairedSide, ...]
    where: str
    """Its table or, in a season, its date and its venue."""


@dataclass(frozen=True, slots=True)
class Step:
    place: int
    name: Name
    prize: str


Row = TypeVar("Row", Standing, Pairing, Step)


@dataclass(frozen=True)
class Block(Generic[Row]):
    title: str
    rows: tuple[Row, ...]
    columns: tuple[str, ...] = ()


@dataclass(frozen=True)
class Listing(Generic[Row]):
    title: str
    subtitle: str
    blocks: tuple[Block[Row], ...]
    note: str = ""
    part: str = ""
    """As "2 of 3", where it takes several pictures."""

    @property
    def rows(self) -> list[Row]:
        return [row for block in self.blocks for row in block.rows]

    @property
    def rows_at_once(self) -> int:
        """As many as can be read on a phone, in one picture."""
        raise NotImplementedError

    def parts(self) -> list[Self]:
        """A block is cut only if it is too long alone, and then into even pieces."""
        parts: list[list[Block[Row]]] = []
        room, most = 0, self.rows_at_once
        for block in self.blocks:
            for rows in _evenly(block.rows, most):
                if len(rows) > room:
                    parts.append([])
                    room = most
                parts[-1].append(replace(block, rows=tuple(rows)))
                room -= len(rows) + 1  # the next one's heading
        if len(parts) < 2:
            return [self]
        said = _("{n} of {total}")
        return [
            replace(self, blocks=tuple(blocks), part=said.format(n=n, total=len(parts)))
            for n, blocks in enumerate(parts, 1)
        ]


@dataclass(frozen=True)
class TableBulletin(Listing[Standing]):
    legend: str = ""
    """Of its columns. Its `note` adds what only a picture needs."""

    @property
    def rows_at_once(self) -> int:
        return 22


@dataclass(frozen=True)
class Pairings(Listing[Pairing]):
    @property
    def most_sides(self) -> int:
        return max(len(row.sides) for row in self.rows)

    @property
    def rows_at_once(self) -> int:
        return 16 if self.most_sides <= 2 else max(1, 36 // (self.most_sides + 1))


@dataclass(frozen=True)
class Podium(Listing[Step]):
    @property
    def rows_at_once(self) -> int:
        return 6


@dataclass(frozen=True, slots=True)
class Invitation:
    title: str
    subtitle: str
    day: str
    place: str
    facts: tuple[str, ...]
    prizes: tuple[str, ...]


Bulletin = Invitation | TableBulletin | Pairings | Podium


def _evenly(rows: Sequence[Row], most: int) -> Iterator[Sequence[Row]]:
    count = -(-len(rows) // most)
    for n in range(count):
        yield rows[len(rows) * n // count : len(rows) * (n + 1) // count]
