"""The meld options in words."""

from rules.counted.articles import MELDS, PLAY
from rules.game import Clause, HouseRule
from rules.melds.options import MELD_RULES, MeldOptions
from rules.phrases import phrase

_SENTENCES = {
    ("wilds_in_sets", True): phrase("A wild may go in a set."),
    ("wilds_in_sets", False): phrase("A wild goes in runs only."),
    ("set_suits", "any"): phrase("A set may have any suits."),
    ("wild_locks_pile", True): phrase("A discarded wild locks the pile."),
    ("wild_locks_pile", False): phrase("A discarded wild does not lock the pile."),
}


def stated(rule: HouseRule, options: MeldOptions, article: str) -> Clause:
    value = getattr(options, rule.option)
    if said := _SENTENCES.get((rule.option, value)):
        return Clause(article, said)
    answer = rule.answers[value]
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
