"""The plug: what a game gives so that the clock, appeals, brackets and pages can run it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypedDict, TypeVar, cast

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from rules.cards import Card
from rules.events import MAX_SECONDS, Event, TableSize
from rules.length import Length
from rules.phrases import Phrase, phrase
from rules.sanctions import Offence, Sanction

Json = dict[str, Any]
Score = tuple[int, ...]
State = TypeVar("State", covariant=True)


@dataclass(frozen=True, slots=True)
class Penalty:
    side: int
    sanction: Sanction


class Topic(StrEnum):
    SCORE = "score"
    HAND = "hand"
    CARD = "card"
    RULING = "ruling"
    PROCEDURE = "procedure"


@dataclass(frozen=True, slots=True)
class Remark:
    """What an event did, in the súmula's words."""

    topic: Topic
    text: Phrase
    article: str | None = None
    consequence: Phrase | None = None
    penalty: Penalty | None = None


@dataclass(frozen=True, slots=True)
class Step(Generic[State]):
    """A game's answer to one event."""

    after: State
    remark: Remark
    ends_hand: bool = False


@dataclass(frozen=True, slots=True)
class Pick:
    """A card on a console, with its event unless it cannot be played."""

    card: Card
    event: Json | None


@dataclass(frozen=True, slots=True)
class CountItem:
    label: Phrase
    points: int


@dataclass(frozen=True, slots=True)
class Breakdown:
    """How one side's points for a hand were added up."""

    side: int
    items: Sequence[CountItem]

    @property
    def total(self) -> int:
        return sum(item.points for item in self.items)


class Game(ABC):
    """One game in progress (in Truco, a queda). Frozen: every change gives a new one."""

    @property
    @abstractmethod
    def score(self) -> Score: ...

    @property
    @abstractmethod
    def size(self) -> TableSize: ...

    @property
    @abstractmethod
    def winner(self) -> int | None: ...

    @property
    def is_level_at_its_end(self) -> bool:
        """It is over, and counts for nobody. Only some options allow that."""
        return False

    @property
    def is_over(self) -> bool:
        return self.winner is not None or self.is_level_at_its_end

    def merit(self, side: int) -> tuple[int, ...]:
        """What the side would rank by, were it to end now. The highest is first."""
        return (self.score[side],)

    @property
    def ranking(self) -> list[int]:
        """The sides from first to last. Level ones go by their seats."""
        return sorted(range(self.size.sides), key=self.merit, reverse=True)

    @property
    def eliminated(self) -> Sequence[int]:
        """The sides that play itself has put out, while the game goes on."""
        return ()

    def without(self, sides: Sequence[int]) -> Self:
        """The game as two or more others play on. A game of two sides never gets that far."""
        return self

    @abstractmethod
    def apply(self, event: Event) -> Step[Self]:
        """Take one of the game's own events, an `infraction` or a `change_deck`, or refuse it."""

    @abstractmethod
    def dealt_by(self, seat: int | None) -> Self:
        """The same game with that seat as dealer; None changes nothing."""

    @abstractmethod
    def cut_short(self) -> Self:
        """The game as it stays when the match ends in the middle of it."""

    @abstractmethod
    def next_game(self) -> Self: ...

    @abstractmethod
    def moves(self) -> Iterator[Json]:
        """The game's own events worth trying now. The legality check has the last word."""

    @abstractmethod
    def console(self, offers: Sequence[Json]) -> object:
        """The legal moves, laid out for the game's console template."""

    @property
    @abstractmethod
    def has_begun(self) -> bool: ...

    @abstractmethod
    def with_typed(self, event: Json, typed: Mapping[str, Sequence[str]]) -> Json:
        """A console's event, completed with the other fields of its form."""

    @abstractmethod
    def hand_values(self) -> Sequence[int]:
        """What a referee may state that the hand in play is worth, lowest first."""

    @abstractmethod
    def written_score(self, score: Sequence[int]) -> Json:
        """The event that sets the score. It ends the game only if that score does so by itself."""

    def final_score(self, score: Sequence[int]) -> Json:
        """The same for a score at which the table says that the game ended."""
        return self.written_score(score)

    def breakdown(self, event: Event) -> Sequence[Breakdown]:
        """The sums behind an event that was accepted, where it has any to check."""
        return ()

    @abstractmethod
    def summary(self) -> Json:
        """The game's own fields of a match's state. Being public, they name no hidden card."""


def _odd(games: int) -> int:
    if games % 2 == 0:
        raise ValueError("a match needs an odd number of games")
    return games


class Options(BaseModel):
    """The match options of every game."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    best_of: Annotated[int, Field(ge=1, le=9999), AfterValidator(_odd)] = 1
    fixed_games: Annotated[int, Field(ge=1, le=99)] | None = None
    """So many are played, whoever leads."""
    fixed_hands: Annotated[int, Field(ge=1, le=999)] | None = None
    """A game ends after so many, and has no target."""
    draws: bool = False
    """In a game that counts points, equal scores at its end are a draw."""
    needs_winner: bool = False
    """As in a bracket: where it would be drawn, one more game or hand decides."""
    time_limit: Annotated[int, Field(gt=0, le=MAX_SECONDS)] | None = None
    at_time_limit: Literal["finish_hand", "play_on"] = "finish_hand"
    target: Annotated[int, Field(ge=1, le=99_999)] | None = None
    """The points that win a game, or the lives that it begins with."""
    sides: Annotated[int, Field(ge=2, le=10)] = 2
    side_size: Annotated[int, Field(ge=1, le=3)] | None = None
    """Where it is not the ruleset's."""

    @cached_property
    def length(self) -> Length:
        return Length.of(vars(self))

    def as_stored(self) -> "MatchOptions":
        return cast(MatchOptions, self.model_dump(mode="json"))


class MatchOptions(TypedDict):
    """`Options` as a match stores them. A game adds its own."""

    best_of: int
    """With the others that `Length` reads, which matches of 1.0.0 lack."""
    time_limit: int | None
    at_time_limit: str
    target: int | None
    sides: int


@dataclass(frozen=True, slots=True)
class HouseRule:
    """An option that the regulation leaves to the organizer, in plain words."""

    option: str
    question: Phrase
    answers: Mapping[Any, Phrase] = field(default_factory=dict)
    """By the option's value. With none, it is a number."""


@dataclass(frozen=True, slots=True)
class Clause:
    """One paragraph of a printed regulation."""

    article: str
    text: Phrase
    is_reading: bool = False
    """The organization's choice where the regulation is silent, and not its own words."""


Chapter = tuple[Phrase, Sequence[Clause]]


class Articles(BaseModel):
    """Where a regulation speaks of what all games share."""

    model_config = ConfigDict(frozen=True)

    victory: str
    clock: str
    substitution: str
    referee: str
    unforeseen: str


class Ruleset(BaseModel, ABC):
    """A regulation as data. A change to a released one is a new `version`."""

    model_config = ConfigDict(frozen=True)

    events: ClassVar[Mapping[str, type[Event]]]
    options_model: ClassVar[type[Options]]
    house_rules: ClassVar[Sequence[HouseRule]]
    sanctions: ClassVar[Sequence[Sanction]]
    pad_options: ClassVar[Sequence[str]] = ()
    """Those that change what the buttons of its pad are worth."""
    most_sides: ClassVar[int] = 2
    side_sizes: ClassVar[Sequence[int]] = (1,)
    unit: ClassVar[Phrase] = phrase("points")
    wording: ClassVar[Sequence[str]] = ()
    """The message contexts whose sentences replace those about tentos, quedas and the pé."""
    is_tallied: ClassVar[bool] = False
    """Whether a game's points are few enough to be crossed out on paper, and never negative."""
    usual_advance: ClassVar[int | None] = None
    """How many go on from a table, where the game is mostly played by more than two."""
    usual_best_of: ClassVar[int] = 1
    is_kept_by_card: ClassVar[bool] = False
    needs_target: ClassVar[bool] = False
    takes_draws: ClassVar[bool] = False
    """Whether a game can come to its own end with equal scores."""
    is_named_by_organizer: ClassVar[bool] = False

    game: str
    name: str
    version: int
    title: str
    side_size: int
    elimination_time_limit: int | None
    minutes_per_game: int
    """What the planner assumes, until the day has figures of its own."""
    articles: Articles
    offences: tuple[Offence, ...]

    @property
    def replays_the_leaders_foul(self) -> bool:
        """Whether, once time is up, a hand ended by a sanction on the leader is not the last."""
        return False

    defaults: Json = {}
    """Match options. A tournament's copy also holds its house rules here."""

    def phase_in(self, summary: Mapping[str, Any]) -> int:
        """For the pad: which kind of hand comes next, in a game that has several."""
        return 0

    def is_under_a_ruling(self, summary: Mapping[str, Any]) -> bool:
        """For the pad: whether a sanction changes who gets the points of the hand in play."""
        return False

    def offences_under(self, options: Options) -> Sequence[Offence]:
        return self.offences

    def sheet_rows(self, options: Options) -> Sequence[Phrase]:
        """A paper súmula has these lines under each side; with none, a line for each side."""
        return ()

    @abstractmethod
    def first_game(self, options: Options) -> Game: ...

    @abstractmethod
    def chapters(self, options: Options) -> Sequence[Chapter]:
        """The game's own part of the regulation, as these options make it."""

    @abstractmethod
    def checker(self, options: Options, asked: Mapping[str, str]) -> object:
        """For the game's checker template: the answer to a dispute, with no match open."""

    def conceal(self, event: Json) -> Json:
        """The event without the cards that onlookers may not know while the match lasts."""
        return event
