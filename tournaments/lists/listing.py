"""What a list amounts to: each of its rows as it was read, and what its columns and marks mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from rules.phrases import Phrase
from tournaments.lists.questions import Answer, SignupQuestion
from tournaments.text.joining import dotted
from tournaments.text.spelling import fold_name, name_from_players

Lineup = tuple[str, ...]
"""Who plays in an entry, whatever their order, case or accents."""


NO_CATEGORY = "*"


class Row(NamedTuple):
    """A line of a text, or a row of a sheet."""

    line: int
    cells: list[str]
    is_struck: bool = False
    is_hidden: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return dotted(*self.filled)


class Meaning(StrEnum):
    """What a note such as "pago", or a mark such as a tick, says about an entry."""

    PAID = "paid"
    UNPAID = "unpaid"
    GONE = "gone"
    WAITING = "waiting"
    NOTHING = "nothing"


class Column(StrEnum):
    PLAYER = "player"
    NAME = "name"
    CLUB = "club"
    CATEGORY = "category"
    RESERVE = "reserve"
    CONTACT = "contact"
    SEED = "seed"
    PAID = "paid"
    WAITING = "waiting"
    STATUS = "status"
    ANSWER = "answer"
    NOTHING = "nothing"


class Standing(StrEnum):
    IN = "in"
    WAITING = "waiting"
    GONE = "gone"
    LEFT_OUT = "left_out"
    """No entry at all: a title, a remark or a hidden row."""


@dataclass(frozen=True, slots=True)
class Listed:
    """One row, read as an entry even where it is left out, so that it can be brought back."""

    line: int
    source: str
    """The row as it was written."""
    players: list[str]
    name: str = ""
    club: str = ""
    reserves: list[str] = field(default_factory=list)
    contact: str = ""
    seed: int | None = None
    paid_by: list[int] = field(default_factory=list)
    """The positions of the players who have paid their share."""
    standing: Standing = Standing.IN
    question: Phrase | None = None
    """What could not be told. Nothing is saved until it is answered."""
    doubt: Phrase | None = None
    """What was read one way, and could be meant another."""
    explanation: Phrase | None = None
    """Why it is left out."""
    category: str = ""
    answers: Mapping[str, Sequence[Answer]] = field(default_factory=dict)
    """By the question's label: one for the entry, or one for each player."""

    @property
    def title(self) -> str:
        return self.name or name_from_players(self.players)

    @property
    def lineup(self) -> Lineup:
        return tuple(sorted(map(fold_name, self.players)))

    @property
    def details(self) -> tuple[object, ...]:
        """All that would be stored of it."""
        stored = (self.name, self.club, self.reserves, self.contact, self.seed, self.standing)
        return (
            self.players,
            sorted(self.paid_by),
            *stored,
            self.category,
            sorted(self.answers.items()),
        )

    @property
    def paid(self) -> bool:
        return len(self.paid_by) == len(self.players)

    @property
    def waiting(self) -> bool:
        return self.standing is Standing.WAITING

    @property
    def takes_part(self) -> bool:
        return self.standing in (Standing.IN, Standing.WAITING)


@dataclass(frozen=True, slots=True)
class ColumnReading:
    position: int
    title: str
    examples: list[str]
    meaning: Column

    @property
    def key(self) -> str:
        return f"{self.position + 1}:{self.title}"


@dataclass(frozen=True, slots=True)
class MarkReading:
    mark: str
    count: int
    meaning: Meaning | None
    """None where it could not be told."""


@dataclass(frozen=True, slots=True)
class Choices:
    """The meanings that the organizer gave, which outrank any guess, and what is set up."""

    columns: Mapping[str, Column] = field(default_factory=dict)
    """By `ColumnReading.key`, or by the column's number alone."""
    marks: Mapping[str, Meaning] = field(default_factory=dict)
    earlier_marks: Mapping[str, Meaning] = field(default_factory=dict)
    """Given for an earlier list, so this one's legend outranks them."""
    categories: Sequence[str] = ()
    """The tournament's."""
    category_spellings: Mapping[str, str] = field(default_factory=dict)
    """The category that each spelling stands for. `NO_CATEGORY` is for the rows that have none."""
    questions: Sequence[SignupQuestion] = ()
    ranks_clubs: bool = False
    is_by_lot: bool = False
    """Each row is one player, who gets partners by lot."""


@dataclass(frozen=True, slots=True)
class CategoryReading:
    """A spelling that is none of the tournament's categories, or `NO_CATEGORY`."""

    spelling: str
    count: int
    meaning: str


class Question(NamedTuple):
    """About the whole list."""

    code: str
    reason: Phrase
    line: int | None = None


@dataclass(slots=True)
class Listing:
    rows: list[Listed] = field(default_factory=list)
    columns: list[ColumnReading] = field(default_factory=list)
    marks: list[MarkReading] = field(default_factory=list)
    categories: list[CategoryReading] = field(default_factory=list)
    new_questions: list[SignupQuestion] = field(default_factory=list)
    """For the columns that are kept as answers, and that the sign-up does not ask yet."""
    assumptions: list[Phrase] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
