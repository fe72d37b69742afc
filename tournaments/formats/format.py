"""What every format gives."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Literal, TypedDict

from pydantic import BaseModel, ConfigDict, Field

from rules.game import Json, Ruleset
from rules.length import Length
from rules.phrases import Phrase, phrase
from rules.refusal import Refusal
from scoring.standings import Row
from tournaments.formats.fixtures import Fixture, Layout, Phase, RoundId, entries_in
from tournaments.formats.history import History
from tournaments.formats.lots import Entrant, Pots
from tournaments.formats.reseating import Changes
from tournaments.formats.sources import Count, Name, Source

RoundName = Annotated[
    str, Field(pattern=rf"^([1-9][0-9]{{0,2}}|losers|repechage|{'|'.join([*Phase][1:])})$")
]


class Compromise(TypedDict):
    """What a draw could not avoid."""

    code: Literal["rematch", "second_bye"]
    entries: list[int]


@dataclass(frozen=True, slots=True)
class Opening:
    """One way to fit a late entry into a stage's latest draw."""

    layout: Layout
    filled_line: int | None = None
    """The match in which it takes a bye's place or, with no bye, one more seat."""
    added: Sequence[Fixture] = ()


def impossible(reason: Phrase) -> Refusal:
    return Refusal("invalid_plan", None, reason)


class Format(BaseModel, ABC):
    """One stage's plan, as the API takes it and the database keeps it."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", serialize_by_alias=True)

    title: ClassVar[Phrase]
    shape: ClassVar[frozenset[str]]
    """The fields that cannot change once the stage is drawn."""
    is_drawn_by_round: ClassVar[bool] = False

    format: str
    name: Name = ""
    source: Annotated[Source | None, Field(alias="from")] = None
    """None for the qualifiers of the stage before or, in the first stage, for everyone."""
    advance: Count | None = None
    keep_clubs_apart: bool = True
    options: dict[str, Any] = {}
    round_options: dict[RoundName, dict[str, Any]] = {}

    @property
    def most_sides(self) -> int:
        return 2

    @property
    def columns(self) -> Sequence[str]:
        """The figures of its standings, as `Tally` names them. A bracket has none."""
        return ()

    @property
    def qualifying_places(self) -> Sequence[int]:
        """Those of its standings from which someone may go on."""
        return range(1, (self.advance or 0) + 1)

    @property
    def has_later_draws(self) -> bool:
        """A play-off aside."""
        return self.is_drawn_by_round

    def are_all_the_rest(self, places: Sequence[int]) -> bool:
        """Whether no table of its standings can go further down than those."""
        return False

    def fits(self, history: History) -> bool:
        """Whether it can still be the plan of a stage that has come this far."""
        return True

    @abstractmethod
    def check(self, count: int | None, *, is_last: bool) -> None:
        """Refuse what cannot work, with that many entrants where their number is known."""

    def check_entrants(self, history: History) -> None:
        """Refuse what cannot work with these very entries."""

    def described(self, *, is_last: bool) -> Iterator[Phrase]:
        """For the regulation."""
        if self.advance and not is_last:
            yield phrase("The best {n} go on to the next stage.", n=self.advance)

    def going_on(self, count: int | None) -> int | None:
        return self.advance

    def count_sent(self, count: int | None, taken: Source) -> int | None:
        """How many of so many entrants a later stage would take. Of losers, it is about so many."""
        if taken.losers_of_round:
            return None if count is None else count >> taken.losers_of_round
        if taken.places:
            return sum(count is None or place <= count for place in taken.places)
        going_on = self.going_on(count)
        return going_on if count is None or going_on is None else min(count, going_on)

    def for_next_draw(self, history: History) -> "Format":
        """Itself, unless what comes next is drawn in another way, as a play-off is."""
        return self

    def to_draw(self, history: History) -> list[Entrant]:
        """Who goes into the stage's next draw, once all that is drawn is played."""
        return [] if history.layouts else history.active

    def is_over(self, history: History) -> bool:
        if not history.layouts or not history.is_played:
            return False
        return len(self.for_next_draw(history).to_draw(history)) < 2

    def basis(self, history: History) -> Pots | None:
        """The results that a later draw of this stage stands on, if a correction must reach it."""
        return None

    def takes(self, changes: Changes) -> bool:
        """Whether a draw that is made can follow those changes in who goes into it."""
        return True

    @abstractmethod
    def draw(self, history: History, seed: int) -> Layout: ...

    def relaid(self, history: History, layout: Layout) -> Layout:
        """A draw that was made under other options, as it would be under these."""
        return layout

    @abstractmethod
    def fixtures(self, layout: Layout, draws_before: int) -> list[Fixture]: ...

    def rehearsal(self, count: int) -> list[list[Fixture]]:
        """The fixtures of each draw that so many entrants would play, if all of them came."""
        trial = History([Entrant(n, n) for n in range(1, count + 1)])
        return [self.fixtures(self.draw(trial, 0), 0)]

    def expected_rounds(self, count: int) -> list[RoundId]:
        """Those that so many entrants would play."""
        return [*dict.fromkeys(fixture.round for draw in self.rehearsal(count) for fixture in draw)]

    @abstractmethod
    def line_count(self, history: History) -> int:
        """How many matches or groups the next draw lays out."""

    def checked_line(self, line: list[int]) -> list[int | None]:
        if not 1 <= len(line) <= 2:
            raise Refusal(
                "invalid_draw", None, phrase("Each match has two duplas, or one for a bye.")
            )
        return [*line, None][:2]

    def checked_layout(self, history: History, lines: Sequence[list[int]]) -> Layout:
        """A draw made from a hat."""
        numbers = {entrant.id: entrant.number for entrant in self.to_draw(history)}
        layout = [self.checked_line(line) for line in lines]
        typed = Counter(entries_in(layout))
        if typed.keys() - numbers:
            fault = phrase("The draw holds a dupla that is not in this stage.")
        elif repeated := [str(numbers[entry]) for entry in typed if typed[entry] > 1]:
            fault = phrase("Repeated in the draw: {numbers}.", numbers=", ".join(repeated))
        elif missing := [str(numbers[entry]) for entry in numbers if entry not in typed]:
            fault = phrase("Missing from the draw: {numbers}.", numbers=", ".join(missing))
        elif len(layout) != self.line_count(history):
            fault = phrase("This draw takes {n} lines.", n=self.line_count(history))
        else:
            return layout
        raise Refusal("invalid_draw", None, fault)

    def parted(self, history: History, seed: int, layout: Layout) -> list[int]:
        """The entries that stand elsewhere than they would if clubs did not count."""
        if history.layouts or not any(entrant.club for entrant in history.entrants):
            return []
        plain = self.model_copy(update={"keep_clubs_apart": False}).draw(history, seed)
        return [
            now
            for was, now in zip(entries_in(plain), entries_in(layout), strict=True)
            if was != now
        ]

    def may_swap(self, layout: Layout, one: int, other: int) -> bool:
        return True

    def compromises(self, history: History, layout: Layout) -> list[Compromise]:
        """What the organizer must be told about a draw, each as `{"code", "entries"}`."""
        return []

    @abstractmethod
    def openings(self, history: History, entry: int) -> Iterator[Opening]: ...

    @abstractmethod
    def places(self, history: History) -> dict[int, int]:
        """Within this stage, for those whose place is decided. Lower is better; gaps are fine."""

    @abstractmethod
    def qualifiers(self, history: History) -> Pots: ...

    def annulled(self, history: History) -> frozenset[int]:
        """Those whose matches count for nobody."""
        return frozenset()

    def standings(self, history: History) -> list[list[Row]]:
        """One table per group, or none."""
        return []

    def table_count(self, history: History) -> int:
        """How many tables its standings have, once it is drawn."""
        return 1

    def places_by_standings(self, history: History) -> dict[int, int]:
        rows = self.standings(history)[0] if self.is_over(history) else []
        return {row.entry: place for place, row in enumerate(rows, 1)}

    def placed_at(self, history: History, places: Sequence[int]) -> Pots:
        """Those places of its standings, counted among whoever is still in."""
        ranked = [row.entry for row in self.standings(history)[0] if row.entry not in history.out]
        return [
            [
                replace(history.by_id[entry], seed=seed, pot=None, origin=None)
                for entry in ranked[place - 1 : place]
            ]
            for seed, place in enumerate(places, 1)
        ]

    def match_options(self, ruleset: Ruleset, round_id: RoundId) -> Json:
        """The stage's time limit reaches only the eliminatórias; a round's own always holds."""
        options = {"time_limit": ruleset.elimination_time_limit, **self.options}
        if not round_id.phase.is_timed:
            options["time_limit"] = None
        for name in round_id.names:
            options = with_overrides(options, self.round_options.get(name, {}))
        if not round_id.allows_a_draw and Length.of(options).may_be_drawn:
            options["needs_winner"] = True
        return options


def with_overrides(options: Json, overrides: Json) -> Json:
    """A final as a best of three, in a stage of two fixed games, is not both."""
    ways_to_count = {"best_of", "fixed_games"}
    replaced = ways_to_count if ways_to_count & overrides.keys() else set()
    return {name: options[name] for name in options if name not in replaced} | overrides


def byes_filled(layout: Layout, entry: int) -> Iterator[Opening]:
    for index, line in enumerate(layout):
        if line.count(None) == 1:
            filled = [entry if seated is None else seated for seated in line]
            yield Opening([*layout[:index], [*filled], *layout[index + 1 :]], index)


def as_it_must_be(layout: Layout, typed: Sequence[list[int]]) -> Layout:
    """For a draw that leaves nothing to chance."""
    if [{*entries_in([line])} for line in layout] != [{*line} for line in typed]:
        reason = phrase("The results decide these matches, so they cannot be drawn by hand.")
        raise Refusal("invalid_draw", None, reason)
    return layout
