"""The house rules of Cacheta and Pife."""

from typing import Literal

from rules.cards import RANKS, Card, Suit
from rules.counted.ruleset import PENALTY, YES_OR_NO
from rules.game import HouseRule
from rules.melds.melder import Melder
from rules.melds.options import JOKERS, MELD_RULES, MeldOptions
from rules.phrases import phrase


class CachetaOptions(MeldOptions):
    jokers: bool = False
    set_suits: Literal["three", "different", "any"] = "three"
    vira_wilds: Literal["colour", "suit", "none"] = "colour"
    going_out: Literal["nine_or_ten", "nine"] = "nine_or_ten"
    folding: bool = False

    def melder(self, vira: Card | None) -> Melder:
        wilds: list[Card] = []
        if vira and vira.suit and self.vira_wilds != "none":
            rank = RANKS[(RANKS.index(vira.rank) + 1) % len(RANKS)]
            same_colour = [s for s in Suit if Card(rank, s).is_red == vira.is_red]
            wilds = [
                Card(rank, s) for s in (same_colour if self.vira_wilds == "colour" else [vira.suit])
            ]
        return Melder(self, frozenset(wilds), are_also_plain=True)


class PifeOptions(CachetaOptions):
    folding: Literal[False] = False


_GOING_OUT = HouseRule(
    "going_out",
    phrase("Going out"),
    {
        "nine_or_ten": phrase("With nine cards and a discard, or with all ten"),
        "nine": phrase("Only with nine cards and a discard"),
    },
)
CACHETA_RULES = (
    HouseRule("target", phrase("Lives for each player")),
    HouseRule(
        "vira_wilds",
        phrase("The wild is the rank after the vira"),
        {
            "colour": phrase("In the same colour"),
            "suit": phrase("In the same suit"),
            "none": phrase("No wild"),
        },
    ),
    HouseRule("folding", phrase("A player may fold, as in Cachetão"), YES_OR_NO),
    _GOING_OUT,
    *MELD_RULES,
    PENALTY,
)
PIFE_RULES = (
    HouseRule("target", phrase("Batidas that win a game")),
    JOKERS,
    _GOING_OUT,
    *MELD_RULES,
    PENALTY,
)
