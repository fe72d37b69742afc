"""UNO: quick entry, and the check on a +4."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from rules.counted.articles import COUNT, PLAY, VICTORY
from rules.counted.events import Hand, events_with, first_typed, typed_or_zero
from rules.counted.game import Counted
from rules.counted.options import CountedOptions
from rules.counted.ruleset import COMMON_OFFENCES, PENALTY, CountedRuleset, offence
from rules.events import Event
from rules.game import Chapter, Clause, HouseRule, Json, Options
from rules.phrases import Phrase, phrase, translatable
from rules.questions import Asked, Blank, Finding, Question
from rules.refusal import Refusal, missing_field
from rules.sanctions import Sanction

ACTION, WILD = 20, 50
WHOLE_DECK = 4 * 2 * sum(range(10)) + 24 * ACTION + 8 * WILD
_COLOURS = {
    "red": phrase("Red"),
    "yellow": phrase("Yellow"),
    "green": phrase("Green"),
    "blue": phrase("Blue"),
}


class Uno(Counted[CountedOptions]):
    def count(self, hand: Hand) -> tuple[Sequence[int], Phrase]:
        raise missing_field("points")

    def check_points(self, points: Sequence[int]) -> Sequence[int]:
        if min(points) < 0 or sum(map(bool, points)) > 1 or max(points) > WHOLE_DECK:
            reason = phrase(
                "Only a hand's winner scores, and at most the {n} of the whole deck.", n=WHOLE_DECK
            )
            raise Refusal("invalid_points", COUNT, reason)
        return points

    def check_score(self, score: Sequence[int]) -> None:
        if self.target and sum(points >= self.target for points in score) > 1:
            reason = phrase("The game ends when one player reaches {n}.", n=self.target)
            raise Refusal("invalid_score", VICTORY, reason)

    def moves(self) -> Iterator[Json]:
        """One per winner, for the console to multiply by what the others held."""
        sides = range(self.size.sides)
        return ({"type": "hand", "points": [int(each == side) for each in sides]} for side in sides)

    def side_named_by(self, move: Json) -> int:
        return int(move["points"].index(1))

    def with_typed(self, event: Json, typed: Mapping[str, Sequence[str]]) -> Json:
        if "numbers" not in typed or event not in self.moves():
            return super().with_typed(event, typed)
        held = [first_typed(typed, name) for name in ("numbers", "actions", "wilds")]
        if not any(held):
            raise Refusal("invalid_event", None, phrase("First count what the others hold."))
        numbers, actions, wilds = map(typed_or_zero, held)
        total = numbers + ACTION * actions + WILD * wilds
        return event | {"points": [total * won for won in event["points"]]}


class UnoRuleset(CountedRuleset):
    game_type: ClassVar[type[Counted[Any]]] = Uno
    events: ClassVar[Mapping[str, type[Event]]] = events_with(Hand)
    options_model: ClassVar[type[Options]] = CountedOptions
    house_rules: ClassVar[Sequence[HouseRule]] = (
        HouseRule("target", phrase("Points that win a game")),
        PENALTY,
    )
    most_sides: ClassVar[int] = 10
    usual_advance: ClassVar[int | None] = 2

    game: str = "uno"

    def questions(self, options: Options) -> Sequence[Question]:
        blanks = [
            Blank("colour", phrase("The colour in play"), "choice", _COLOURS),
            *(
                Blank(name, phrase("In hand: {colour}", colour=said), "flag")
                for name, said in _COLOURS.items()
            ),
            Blank("challenged", phrase("It was challenged"), "flag"),
        ]
        return [Question("plus-four", phrase("Was that +4 legal?"), blanks, _plus_four)]

    def chapters(self, options: Options) -> Sequence[Chapter]:
        clauses = [
            Clause(PLAY, phrase("A +4 is legal only with no card of the colour in play in hand.")),
            Clause(PLAY, _PLAYED),
            Clause(
                PLAY,
                phrase(
                    "Challenged, an illegal one costs its player 4 cards, and a legal one the "
                    "challenger 6."
                ),
            ),
            Clause(
                COUNT,
                phrase(
                    "A hand's winner scores what the others hold: numbers at face value, action "
                    "cards 20, wilds 50."
                ),
            ),
        ]
        if not options.fixed_hands:
            wins = phrase("The first to reach {n} points wins.", n=options.target)
            clauses.append(Clause(VICTORY, wins))
        return [(phrase("The play"), clauses)]


_PLAYED = phrase("Its player picks the colour, and the next draws four and is skipped.")


def _plus_four(asked: Asked) -> Finding:
    colour = asked.typed.get("colour", "")
    if colour not in _COLOURS:
        return Finding(None, phrase("Choose the colour in play."), None)
    is_legal = colour not in asked.typed
    why = (
        phrase("No card of that colour was in hand.")
        if is_legal
        else phrase("A card of that colour was in hand.")
    )
    outcome = _PLAYED
    if "challenged" in asked.typed:
        outcome = (
            phrase("The challenger draws 6, and is skipped.")
            if is_legal
            else phrase("Its player draws 4.")
        )
    return Finding(is_legal, phrase("{why} {outcome}", why=why, outcome=outcome), PLAY)


UNO = UnoRuleset(
    name="uno",
    title="UNO",
    minutes_per_game=45,
    defaults={"target": 500, "penalty": 20},
    offences=(
        offence(
            "illegal_plus_four", translatable("Played an illegal +4, and drew 4"), Sanction.NOTE
        ),
        *COMMON_OFFENCES,
    ),
)
