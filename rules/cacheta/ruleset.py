"""Cacheta, Cachetão and Pife. Sources disagree, so none is official and all can be edited."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from rules.cacheta.checker import questions
from rules.cacheta.game import Cacheta, Pife
from rules.cacheta.going_out import Batida
from rules.cacheta.options import CACHETA_RULES, PIFE_RULES, CachetaOptions, PifeOptions
from rules.counted.articles import CARDS, COUNT, PLAY, VICTORY
from rules.counted.events import events_with
from rules.counted.game import Counted
from rules.counted.ruleset import COMMON_OFFENCES, CountedRuleset, offence
from rules.events import Event
from rules.game import Chapter, Clause, HouseRule, Options
from rules.melds.regulation import meld_clauses
from rules.phrases import Phrase, phrase, translatable
from rules.questions import Question
from rules.sanctions import Offence, Sanction


class CachetaRuleset(CountedRuleset):
    game_type: ClassVar[type[Counted[Any]]] = Cacheta
    events: ClassVar[Mapping[str, type[Event]]] = events_with(Batida)
    options_model: ClassVar[type[Options]] = CachetaOptions
    house_rules: ClassVar[Sequence[HouseRule]] = CACHETA_RULES
    most_sides: ClassVar[int] = 9
    usual_advance: ClassVar[int | None] = 2
    unit: ClassVar[Phrase] = phrase("lives")
    wording: ClassVar[Sequence[str]] = ("lives", "points")

    game: str = "cacheta"
    minutes_per_game: int = 45
    offences: tuple[Offence, ...] = (
        offence("false_batida", translatable("Went out without the melds"), Sanction.POINTS),
        offence(
            "wrong_card_count",
            translatable("Played with too many or too few cards"),
            Sanction.POINTS,
        ),
        *COMMON_OFFENCES,
    )

    def questions(self, options: Options) -> Sequence[Question]:
        assert isinstance(options, CachetaOptions)
        return questions(options)

    def chapters(self, options: Options) -> Sequence[Chapter]:
        assert isinstance(options, CachetaOptions)
        return [
            (phrase("The play"), [*_play(options)]),
            (phrase("The melds"), meld_clauses(options)),
            (phrase("The count"), [*self.scoring(options)]),
        ]

    def scoring(self, options: CachetaOptions) -> Iterator[Clause]:
        yield Clause(COUNT, phrase("Each player begins with {n} lives.", n=options.target))
        if options.folding:
            said = phrase(
                "Folding costs 1 life; playing and losing costs 2. On one life, one must play."
            )
        elif options.going_out == "nine":
            said = phrase("A batida costs every opponent 1 life.")
        else:
            said = phrase("A batida with nine costs every opponent 1 life; with ten, 2.")
        yield Clause(COUNT, said)
        yield Clause(
            VICTORY,
            phrase(
                "With no life left a player is out, and the last one left wins. Of those who fall "
                "in one hand, whoever had more lives before it ranks higher."
            ),
        )


class PifeRuleset(CachetaRuleset):
    game_type: ClassVar[type[Counted[Any]]] = Pife
    options_model: ClassVar[type[Options]] = PifeOptions
    house_rules: ClassVar[Sequence[HouseRule]] = PIFE_RULES
    usual_advance: ClassVar[int | None] = 1  # one batida leaves all the others level
    unit: ClassVar[Phrase] = phrase("batidas")
    wording: ClassVar[Sequence[str]] = ("batidas", "points")

    game: str = "pife"
    minutes_per_game: int = 10

    def scoring(self, options: CachetaOptions) -> Iterator[Clause]:
        if options.fixed_hands:
            yield Clause(VICTORY, phrase("Hands in a game: {n}.", n=options.fixed_hands))
        else:
            yield Clause(VICTORY, phrase("Batidas that win a game: {n}.", n=options.target))


def _play(options: CachetaOptions) -> Iterator[Clause]:
    yield Clause(
        CARDS, phrase("Two packs of 52. Each gets nine cards, and the rest are a face-down stock.")
    )
    wilds = {
        "colour": phrase("The wilds are the rank after the vira, in its colour."),
        "suit": phrase("The wilds are the rank after the vira, in its suit."),
    }
    if options.vira_wilds in wilds:
        yield Clause(CARDS, wilds[options.vira_wilds])
    if options.jokers:
        yield Clause(CARDS, phrase("Four jokers are added, as wilds."))
    yield Clause(PLAY, phrase("Going out is nine cards in melds, and a discard."))
    if options.going_out == "nine_or_ten":
        yield Clause(PLAY, phrase("All ten in melds also goes out."))


RULESETS = (
    CachetaRuleset(name="cacheta", title="Cacheta", defaults={"target": 10}),
    CachetaRuleset(name="cachetao", title="Cachetão", defaults={"target": 10, "folding": True}),
    PifeRuleset(name="pife", title="Pife", defaults={"target": 1, "vira_wilds": "none"}),
)
