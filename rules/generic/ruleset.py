"""A game that Tento does not know, kept by its result or by the table's own points."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from rules.counted.articles import PLAY, VICTORY
from rules.counted.events import Hand, events_with
from rules.counted.game import Counted
from rules.counted.options import CountedOptions
from rules.counted.ruleset import COMMON_OFFENCES, PENALTY, CountedRuleset
from rules.events import Event
from rules.game import Chapter, Clause, HouseRule, Json, Options
from rules.phrases import Phrase, phrase, translatable
from rules.questions import Question
from rules.refusal import missing_field


class Generic(Counted[CountedOptions]):
    def count(self, hand: Hand) -> tuple[Sequence[int], Phrase]:
        raise missing_field("points")

    def moves(self) -> Iterator[Json]:
        return ({"type": "result", "winner": side} for side in range(self.size.sides))


class GenericRuleset(CountedRuleset):
    game_type: ClassVar[type[Counted[Any]]] = Generic
    events: ClassVar[Mapping[str, type[Event]]] = events_with(Hand)
    options_model: ClassVar[type[Options]] = CountedOptions
    house_rules: ClassVar[Sequence[HouseRule]] = (
        HouseRule("target", phrase("Points that win a game. Empty: the table says who won")),
        PENALTY,
    )
    most_sides: ClassVar[int] = 10
    side_sizes: ClassVar[Sequence[int]] = (1, 2, 3)
    needs_target: ClassVar[bool] = False
    is_named_by_organizer: ClassVar[bool] = True

    game: str = "generic"

    def questions(self, options: Options) -> Sequence[Question]:
        return ()

    def chapters(self, options: Options) -> Sequence[Chapter]:
        clauses = [
            Clause(PLAY, phrase("The game is played by the rules that the organization announces."))
        ]
        if options.target:
            clauses.append(
                Clause(VICTORY, phrase("The first to reach {n} points wins.", n=options.target))
            )
        return [(phrase("The play"), clauses)]


GENERIC = GenericRuleset(
    name="generic",
    title=translatable("Another game"),
    side_size=2,
    minutes_per_game=30,
    offences=COMMON_OFFENCES,
)
