"""What tells Buraco's kinds, Canastra and Tranca apart, and what a house may change."""

from typing import Annotated, Literal

from pydantic import Field

from rules.cards import Card, Suit
from rules.counted.ruleset import PENALTY, YES_OR_NO
from rules.game import HouseRule
from rules.melds.melder import Melder
from rules.melds.options import JOKERS, MELD_RULES, MeldOptions
from rules.phrases import phrase

Minimum = Annotated[int, Field(ge=0, le=999)]


class BuracoOptions(MeldOptions):
    wilds_in_canastra: Literal[1, 2] = 1
    going_out: Literal["limpa", "any"] = "any"
    card_values: Literal["graded", "ten"] = "graded"
    long_canastras: bool = True
    special_threes: bool = False
    """Tranca's: never melded, the black ones lock the pile and the red ones are a bonus."""
    vulnerable: bool = True
    opening_minimum: Minimum = 75
    second_opening_minimum: Minimum = 90

    @property
    def melder(self) -> Melder:
        twos = frozenset(Card("2", suit) for suit in Suit)
        return Melder(self, twos, barred_rank="3" if self.special_threes else None)

    @property
    def least_value(self) -> int:
        """Every card and every bonus is worth a multiple of it."""
        return 10 if self.card_values == "ten" else 5

    def is_vulnerable(self, score: int) -> bool:
        return self.vulnerable and self.target is not None and 2 * score >= self.target


HOUSE_RULES = (
    HouseRule("target", phrase("Points that win a game")),
    HouseRule(
        "going_out",
        phrase("Going out takes the morto and"),
        {"limpa": phrase("A canastra limpa"), "any": phrase("Any canastra")},
    ),
    HouseRule(
        "sets",
        phrase("Sets"),
        {"any": phrase("Of any rank"), "A4K": phrase("Only of A, 4 and K"), "none": phrase("None")},
    ),
    JOKERS,
    *MELD_RULES,
    HouseRule("natural_two", phrase("A 2 in its own suit and place is no wild"), YES_OR_NO),
    HouseRule(
        "wilds_in_canastra", phrase("Wilds in a canastra"), {1: phrase("One"), 2: phrase("Two")}
    ),
    HouseRule(
        "card_values",
        phrase("What the cards are worth"),
        {"graded": phrase("From 5 to 20, by rank"), "ten": phrase("10 each")},
    ),
    HouseRule("long_canastras", phrase("Canastras of 500 and 1,000"), YES_OR_NO),
    HouseRule("vulnerable", phrase("Half the target makes a side vulnerável"), YES_OR_NO),
    HouseRule("opening_minimum", phrase("A vulnerável side's first lay-down is worth at least")),
    HouseRule("second_opening_minimum", phrase("And after an attempt that fell short")),
    PENALTY,
)
