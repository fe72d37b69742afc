"""The house rules of melds, on which no two tables agree."""

from typing import Literal

from rules.counted.options import CountedOptions
from rules.counted.ruleset import YES_OR_NO
from rules.game import HouseRule
from rules.phrases import phrase


class MeldOptions(CountedOptions):
    jokers: bool = True
    wilds_per_meld: Literal[0, 1, 2, "any"] = 1
    wilds_in_sets: bool = True
    wild_at_end: Literal["allowed", "going_out"] = "allowed"
    natural_two: bool = True
    sets: Literal["any", "none", "A4K"] = "any"
    set_suits: Literal["three", "different", "any"] = "any"
    ace: Literal["low", "low_or_high"] = "low_or_high"
    taking_pile: Literal["free", "melded"] = "free"
    wild_locks_pile: bool = False
    moving_cards: Literal["never", "joker"] = "never"


JOKERS = HouseRule("jokers", phrase("The four jokers are in the game"), YES_OR_NO)
MELD_RULES = (
    HouseRule(
        "wilds_per_meld",
        phrase("Wilds in one meld"),
        {0: phrase("None"), 1: phrase("One"), 2: phrase("Two"), "any": phrase("Any number")},
    ),
    HouseRule("wilds_in_sets", phrase("A wild may go in a set"), YES_OR_NO),
    HouseRule(
        "set_suits",
        phrase("The suits of a set"),
        {
            "any": phrase("Any suits"),
            "three": phrase("Three different ones, and further cards repeat those"),
            "different": phrase("All different"),
        },
    ),
    HouseRule(
        "ace",
        phrase("The ace in a run"),
        {"low_or_high": phrase("Before the 2 or after the K"), "low": phrase("Only before the 2")},
    ),
    HouseRule(
        "wild_at_end",
        phrase("A wild at the end of a run"),
        {"allowed": phrase("Allowed"), "going_out": phrase("Only when going out")},
    ),
    HouseRule(
        "taking_pile",
        phrase("Taking from the discard pile"),
        {"free": phrase("Always allowed"), "melded": phrase("Only to meld its top card at once")},
    ),
    HouseRule("wild_locks_pile", phrase("A discarded wild locks the pile"), YES_OR_NO),
    HouseRule(
        "moving_cards",
        phrase("Moving a tabled card"),
        {"never": phrase("Never"), "joker": phrase("Only a joker, for the card that it stood for")},
    ),
)
