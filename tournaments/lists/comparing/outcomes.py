"""Whom a tournament has already, and what each row of a list would do to it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from rules.phrases import Phrase
from tournaments.lists.comparing.corrections import RowEdit
from tournaments.lists.listing import Lineup, Listed, Standing


@dataclass(frozen=True, slots=True)
class Known:
    """An entry or, for a list of single players, one of its players."""

    number: int
    position: int | None
    now: Listed
    """Its standing is `GONE` once it has withdrawn."""
    is_removed: bool = False
    former: list[Listed] = field(default_factory=list)
    """How it was saved before each correction or substitution."""
    last_listed: Listed | None = None
    """What the latest list to name it said of it."""

    @property
    def key(self) -> str:
        return key_of(self.number, self.position)

    @property
    def takes_part(self) -> bool:
        return self.now.takes_part and not self.is_removed

    @property
    def versions(self) -> list[Listed]:
        return [*filter(None, (self.now, self.last_listed, *self.former))]

    def may_be_in(self, category: str) -> bool:
        """A list may give no category, or still give the one that it was moved from."""
        is_open = not category or not self.now.category
        return is_open or any(each.category == category for each in self.versions)


def key_of(number: int, position: int | None) -> str:
    return str(number) if position is None else f"{number}.{position}"


@dataclass(frozen=True, slots=True)
class Roster:
    known: list[Known]
    left_out: set[Lineup] = field(default_factory=set)
    """By hand, from earlier lists."""
    is_divided: bool = False
    """Its categories are drawn apart, so the same players in two of them are two entries."""

    def field_of(self, listed: Listed) -> str:
        """Tells those who play against each other from the rest."""
        return listed.category if self.is_divided else ""

    def forgetting_who_left(self) -> "Roster":
        known = [each for each in self.known if not each.is_removed]
        return replace(self, known=known, left_out=set())


class Effect(StrEnum):
    NEW = "new"
    CHANGED = "changed"
    LEAVES = "leaves"
    UNLISTED = "unlisted"
    """Signed up, and on no row of this list. It stays."""
    SAME = "same"
    LEFT_OUT = "left_out"


@dataclass(slots=True)
class Outcome:
    key: str
    said: Listed
    """What the list says."""
    edit: RowEdit
    wanted: Listed
    """What would be stored."""
    effect: Effect = Effect.LEFT_OUT
    known: Known | None = None
    lookalike: Known | None = None
    """An entry that the row may be, which the organizer can confirm or deny."""
    repeats: "Outcome | None" = None
    """The earlier row that names the same players."""
    namesakes: list[Phrase] = field(default_factory=list)
    who_is_it: Phrase | None = None
    """A question that "they are other people" answers."""

    @property
    def is_asked_about(self) -> bool:
        return bool(self.wanted.question or self.who_is_it)

    @property
    def changes_something(self) -> bool:
        return self.effect in (Effect.NEW, Effect.CHANGED, Effect.LEAVES)

    def ask(self, question: Phrase) -> None:
        """The first question stands: a later one often follows from it."""
        self.wanted = replace(self.wanted, question=self.wanted.question or question)

    def doubt(self, doubt: Phrase) -> None:
        self.wanted = replace(self.wanted, doubt=doubt)

    def leave_out(self, explanation: Phrase | None) -> None:
        self.effect = Effect.LEFT_OUT
        self.wanted = replace(
            self.wanted, standing=Standing.LEFT_OUT, question=None, explanation=explanation
        )
