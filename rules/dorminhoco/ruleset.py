"""Dorminhoco: the last to lay their cards down loses a life."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from rules.counted.articles import COUNT, PLAY, VICTORY
from rules.counted.events import Hand, events_with
from rules.counted.game import Counted
from rules.counted.lives import Lives
from rules.counted.options import CountedOptions
from rules.counted.ruleset import COMMON_OFFENCES, PENALTY, CountedRuleset, offence
from rules.events import Event, Side
from rules.game import Chapter, Clause, HouseRule, Json, Options
from rules.phrases import Phrase, SideName, phrase, translatable
from rules.refusal import Refusal, missing_field
from rules.sanctions import Sanction


class Slept(Hand):
    loser: Side | None = None


class Dorminhoco(Lives[CountedOptions]):
    def count(self, hand: Hand) -> tuple[Sequence[int], Phrase]:
        assert isinstance(hand, Slept)
        if hand.loser is None:
            raise missing_field("loser")
        self.refuse_if_out(hand.loser)
        lost = [-(side == hand.loser) for side in range(self.size.sides)]
        return lost, phrase("{side} was the last to lay down", side=SideName(hand.loser))

    def check_points(self, points: Sequence[int]) -> Sequence[int]:
        if sum(map(abs, points)) != 1:
            raise Refusal("invalid_points", COUNT, phrase("A hand costs one player one life."))
        return super().check_points(points)

    def moves(self) -> Iterator[Json]:
        return ({"type": "hand", "loser": side} for side in range(self.size.sides))

    def side_named_by(self, move: Json) -> int:
        return int(move["loser"])


class DorminhocoRuleset(CountedRuleset):
    game_type: ClassVar[type[Counted[Any]]] = Dorminhoco
    events: ClassVar[Mapping[str, type[Event]]] = events_with(Slept)
    options_model: ClassVar[type[Options]] = CountedOptions
    house_rules: ClassVar[Sequence[HouseRule]] = (
        HouseRule("target", phrase("Lives for each player")),
        PENALTY,
    )
    most_sides: ClassVar[int] = 10
    usual_advance: ClassVar[int | None] = 2
    unit: ClassVar[Phrase] = phrase("lives")
    wording: ClassVar[Sequence[str]] = ("lives", "points")

    game: str = "dorminhoco"

    def chapters(self, options: Options) -> Sequence[Chapter]:
        clauses = [
            Clause(
                PLAY,
                phrase(
                    "Cards are passed face down. The joker is held for a round before it is "
                    "passed on."
                ),
            ),
            Clause(COUNT, phrase("Each player begins with {n} lives.", n=options.target)),
            Clause(COUNT, phrase("The last to lay their cards down loses a life.")),
            Clause(VICTORY, phrase("The last one left wins.")),
        ]
        return [(phrase("The play"), clauses)]


DORMINHOCO = DorminhocoRuleset(
    name="dorminhoco",
    title="Dorminhoco",
    minutes_per_game=15,
    defaults={"target": 3},
    offences=(
        offence(
            "early_joker",
            translatable("Passed the joker before holding it for a round"),
            Sanction.POINTS,
        ),
        offence("showed_card", translatable("Showed the card being passed"), Sanction.POINTS),
        *COMMON_OFFENCES,
    ),
)
