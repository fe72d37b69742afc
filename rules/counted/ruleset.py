"""What the rulesets of counted games share."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from rules.counted.articles import ARTICLES, INFRACTIONS
from rules.counted.game import Counted
from rules.counted.options import SANCTIONS, CountedOptions
from rules.game import Articles, HouseRule, Options, Ruleset
from rules.phrases import Phrase, phrase, translatable
from rules.questions import Question, check
from rules.sanctions import Offence, Sanction

YES_OR_NO: Mapping[object, Phrase] = {True: phrase("Yes"), False: phrase("No")}


def offence(
    code: str, title: str, sanction: Sanction | None = None, *, frequent: bool = True
) -> Offence:
    return Offence(
        code=code, article=INFRACTIONS, title=title, sanction=sanction, frequent=frequent
    )


COMMON_OFFENCES = (
    offence("out_of_turn", translatable("Played out of turn"), Sanction.WARNING),
    offence("misdeal", translatable("Dealt the cards wrong"), Sanction.VOID_HAND),
    offence(
        "saw_cards", translatable("Looked at another's cards, or at the stock"), Sanction.POINTS
    ),
    offence("left_table", translatable("Left the table"), Sanction.MATCH, frequent=False),
    offence("marked_cards", translatable("Marked the cards"), Sanction.DISQUALIFY, frequent=False),
    offence("misconduct", translatable("Taunted too far, or touched an opponent"), frequent=False),
    Offence(
        code="other",
        article=ARTICLES.unforeseen,
        title=translatable("Another case, with a note"),
        needs_note=True,
    ),
)
PENALTY = HouseRule("penalty", phrase("What an infraction takes away, unless it says otherwise"))


class CountedRuleset(Ruleset):
    game_type: ClassVar[type[Counted[Any]]]
    sanctions: ClassVar[Sequence[Sanction]] = SANCTIONS
    needs_target: ClassVar[bool] = True
    takes_draws: ClassVar[bool] = True
    wording: ClassVar[Sequence[str]] = ("points",)

    version: int = 1
    side_size: int = 1
    elimination_time_limit: int | None = None
    articles: Articles = ARTICLES

    def questions(self, options: Options) -> Sequence[Question]:
        """For the shared checker."""
        return ()

    def first_game(self, options: Options) -> Counted[Any]:
        return self.game_type.opening(self, options)

    def offences_under(self, options: Options) -> Sequence[Offence]:
        assert isinstance(options, CountedOptions)
        return self.offences if options.offences is None else options.offences

    def checker(self, options: Options, asked: Mapping[str, str]) -> object:
        return check(self.questions(options), asked)
