"""Truco gaudério as a plug."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from rules.counted.game import Counted
from rules.counted.ruleset import COMMON_OFFENCES, CountedRuleset, offence
from rules.events import Event
from rules.game import Chapter, HouseRule, Options
from rules.gauderio.checker import Checked, check_cards
from rules.gauderio.events import EVENTS
from rules.gauderio.game import Gauderio
from rules.gauderio.options import HOUSE_RULES, GauderioOptions
from rules.gauderio.regulation import chapters_of
from rules.phrases import Phrase, phrase, translatable
from rules.refusal import Refusal
from rules.sanctions import Offence, Sanction

_FLOR_NOT_ANNOUNCED = "flor_not_announced"


class GauderioRuleset(CountedRuleset):
    game_type: ClassVar[type[Counted[Any]]] = Gauderio
    events: ClassVar[Mapping[str, type[Event]]] = EVENTS
    options_model: ClassVar[type[Options]] = GauderioOptions
    house_rules: ClassVar[Sequence[HouseRule]] = HOUSE_RULES
    sanctions: ClassVar[Sequence[Sanction]] = GauderioOptions.sanctions
    pad_options: ClassVar[Sequence[str]] = (
        "side_size",
        "fixed_hands",
        *(each.option for each in HOUSE_RULES),
    )
    side_sizes: ClassVar[Sequence[int]] = (1, 2, 3)
    unit: ClassVar[Phrase] = phrase("tentos")
    wording: ClassVar[Sequence[str]] = ()
    is_tallied: ClassVar[bool] = True
    needs_target: ClassVar[bool] = False
    takes_draws: ClassVar[bool] = False

    game: str = "gauderio"

    @property
    def replays_the_leaders_foul(self) -> bool:
        return True

    def first_game(self, options: Options) -> Gauderio:
        assert isinstance(options, GauderioOptions)
        if [*options.ladder] != sorted({*options.ladder}):
            reason = phrase("Truco, retruco and vale quatro must each be worth more than the last.")
            raise Refusal("invalid_options", None, reason)
        return Gauderio.opening(self, options)

    def phase_in(self, summary: Mapping[str, Any]) -> int:
        return int(summary["testa"])

    def is_under_a_ruling(self, summary: Mapping[str, Any]) -> bool:
        return bool(summary["forfeits"])

    def offences_under(self, options: Options) -> Sequence[Offence]:
        """A flor that was not announced costs a flor, unless its infraction names a figure."""
        assert isinstance(options, GauderioOptions)
        offences = []
        for each in super().offences_under(options):
            if each.code != _FLOR_NOT_ANNOUNCED:
                offences.append(each)
            elif options.flor:
                figure = options.each_flor if each.sanction is Sanction.AWARD else None
                offences.append(each.model_copy(update={"points": each.points or figure}))
        return offences

    def chapters(self, options: Options) -> Sequence[Chapter]:
        return chapters_of(self.first_game(options))

    def checker(self, options: Options, asked: Mapping[str, str]) -> Checked:
        return check_cards(self.first_game(options).options, asked)


GAUDERIO = GauderioRuleset(
    name="truco-gauderio",
    title="Truco Gaudério",
    side_size=2,
    minutes_per_game=30,
    offences=(
        offence(
            "cards_not_shown",
            translatable("Did not show the envido or the flor, in a hand not yet entered"),
            Sanction.FORFEIT,
        ),
        offence(
            "last_cards_not_shown",
            translatable("Did not show the envido or the flor, in the last hand entered"),
            Sanction.TAKE_BACK,
        ),
        offence(
            _FLOR_NOT_ANNOUNCED,
            translatable("Had a flor, and did not announce it"),
            Sanction.AWARD,
        ),
        offence(
            "outside_help", translatable("Signs or speech from outside the table"), Sanction.HAND
        ),
        *(each for each in COMMON_OFFENCES if each.code in ("left_table", "misconduct", "other")),
    ),
)
