"""The meld options in words."""

from rules.counted.articles import MELDS, PLAY
from rules.game import Clause, HouseRule
from rules.melds.options import MELD_RULES, MeldOptions
from rules.phrases import phrase


def stated(rule: HouseRule, options: MeldOptions, article: str) -> Clause:
    answer = rule.answers[getattr(options, rule.option)]
    return Clause(article, phrase("{question}: {answer}.", question=rule.question, answer=answer))


def meld_clauses(options: MeldOptions) -> list[Clause]:
    shapes = {
        "any": phrase("A set is three or more cards of one rank."),
        "A4K": phrase("A set is three or more aces, fours or kings."),
        "none": phrase("This game has runs only."),
    }
    run = phrase(
        "A run is three or more cards in sequence in one suit, and does not wrap past the ace."
    )
    about_sets = {"wilds_in_sets", "set_suits"} if options.sets == "none" else set()
    return [
        Clause(MELDS, run),
        Clause(MELDS, shapes[options.sets]),
        *(
            stated(rule, options, PLAY if "pile" in rule.option else MELDS)
            for rule in MELD_RULES
            if rule.option not in about_sets
        ),
    ]
