"""Nap's ruleset."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from rules.counted.game import Counted
from rules.counted.ruleset import COMMON_OFFENCES, PENALTY, CountedRuleset, offence
from rules.events import Event
from rules.game import Chapter, HouseRule, Json, Options
from rules.nap.checker import questions
from rules.nap.events import EVENTS, NapOptions
from rules.nap.game import Nap
from rules.nap.regulation import SCORING, chapters_of
from rules.phrases import phrase, translatable
from rules.questions import Question
from rules.sanctions import Sanction


class NapRuleset(CountedRuleset):
    game_type: ClassVar[type[Counted[Any]]] = Nap
    events: ClassVar[Mapping[str, type[Event]]] = EVENTS
    options_model: ClassVar[type[Options]] = NapOptions
    house_rules: ClassVar[Sequence[HouseRule]] = (
        SCORING,
        HouseRule("deals", phrase("Hands in a game. Empty: two per player")),
        PENALTY,
    )
    most_sides: ClassVar[int] = 6
    usual_advance: ClassVar[int | None] = 2
    needs_target: ClassVar[bool] = False
    is_kept_by_card: ClassVar[bool] = True

    game: str = "nap"

    def questions(self, options: Options) -> Sequence[Question]:
        return questions()

    def chapters(self, options: Options) -> Sequence[Chapter]:
        assert isinstance(options, NapOptions)
        return chapters_of(options)

    def conceal(self, event: Json) -> Json:
        return {field: value for field, value in event.items() if field != "hands"}


NAP = NapRuleset(
    name="nap",
    title="Nap",
    minutes_per_game=30,
    defaults={"penalty": 3},
    offences=(
        offence("revoke", translatable("Did not follow suit, though able to"), Sanction.POINTS),
        *COMMON_OFFENCES,
    ),
)
