"""The five rulesets. Sources disagree, so none is official and all can be edited."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from rules.buraco.checker import questions
from rules.buraco.events import BuracoHand
from rules.buraco.game import Buraco
from rules.buraco.options import HOUSE_RULES, BuracoOptions
from rules.buraco.regulation import chapters_of
from rules.counted.events import events_with
from rules.counted.game import Counted
from rules.counted.ruleset import COMMON_OFFENCES, CountedRuleset, offence
from rules.events import Event
from rules.game import Chapter, HouseRule, Options
from rules.phrases import Phrase, phrase, translatable
from rules.questions import Question
from rules.sanctions import Offence, Sanction


class BuracoRuleset(CountedRuleset):
    game_type: ClassVar[type[Counted[Any]]] = Buraco
    events: ClassVar[Mapping[str, type[Event]]] = events_with(BuracoHand)
    options_model: ClassVar[type[Options]] = BuracoOptions
    house_rules: ClassVar[Sequence[HouseRule]] = HOUSE_RULES
    side_sizes: ClassVar[Sequence[int]] = (1, 2)

    game: str = "buraco"
    side_size: int = 2
    minutes_per_game: int = 60
    offences: tuple[Offence, ...] = (
        offence("illegal_meld", translatable("Tabled an illegal meld"), Sanction.WARNING),
        offence("illegal_pile", translatable("Took the pile when not allowed"), Sanction.POINTS),
        offence(
            "second_draw", translatable("Drew twice, not being the first to play"), Sanction.POINTS
        ),
        offence("moved_card", translatable("Moved a tabled card"), Sanction.WARNING),
        offence("short_opening", translatable("Opened under the minimum"), Sanction.NOTE),
        offence("signals", translatable("Signalled to the partner"), Sanction.POINTS),
        *COMMON_OFFENCES,
    )

    def questions(self, options: Options) -> Sequence[Question]:
        assert isinstance(options, BuracoOptions)
        return questions(options)

    def chapters(self, options: Options) -> Sequence[Chapter]:
        assert isinstance(options, BuracoOptions)
        return chapters_of(options)

    def sheet_rows(self, options: Options) -> Sequence[Phrase]:
        assert isinstance(options, BuracoOptions)
        return [
            phrase("Canastras"),
            *[phrase("Threes")] * options.special_threes,
            phrase("Tabled cards"),
            phrase("Going out, morto"),
            phrase("Cards in hand"),
            phrase("The hand"),
            phrase("Total"),
        ]


def _ruleset(name: str, title: str, **options: object) -> BuracoRuleset:
    return BuracoRuleset(
        name=name, title=title, defaults={"target": 3000, "penalty": 100, **options}
    )


RULESETS = (
    _ruleset("buraco-aberto", "Buraco aberto", sets="none", going_out="limpa"),
    _ruleset("buraco-fechado", "Buraco fechado", taking_pile="melded"),
    _ruleset("buraco-stbl", "Buraco STBL", sets="none", taking_pile="melded", going_out="limpa"),
    _ruleset(
        "canastra",
        "Canastra",
        sets="none",
        taking_pile="melded",
        wilds_per_meld="any",
        wilds_in_canastra=2,
    ),
    _ruleset(
        "tranca",
        "Tranca",
        taking_pile="melded",
        natural_two=False,
        jokers=False,
        card_values="ten",
        long_canastras=False,
        special_threes=True,
        vulnerable=False,
    ),
)
