"""What an organizer may choose about a Truco match."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from rules.game import HouseRule, Options
from rules.phrases import phrase
from rules.sanctions import Sanction

HOUSE_RULES = (
    HouseRule("target", phrase("Tentos that win a game. Empty: 12")),
    HouseRule(
        "ladder",
        phrase("What a hand is worth, raise by raise"),
        {
            None: phrase("As usual in this Truco"),
            **{
                steps: phrase("{steps}", steps=[*steps])
                for steps in ((1, 3, 6, 9, 12), (2, 4, 6, 10, 12), (2, 4, 6, 8, 12))
            },
        },
    ),
    HouseRule(
        "blind_iron_hand",
        phrase("The mão de ferro"),
        {False: phrase("Each sees their own cards"), True: phrase("Is played blind")},
    ),
    HouseRule(
        "answer_timeout",
        phrase("A raise with no answer in 30 seconds, card by card"),
        {
            "confirm": phrase("The referee confirms the loss with a tap"),
            "automatic": phrase("The loss is recorded by itself"),
        },
    ),
    HouseRule(
        "raise_at_eleven",
        phrase("Whoever calls truco with a side one hand from winning"),
        {
            sanction.value: sanction.label
            for sanction in (Sanction.HAND, Sanction.POINT, Sanction.GAME)
        },
    ),
)


def _rising(steps: list[int]) -> list[int]:
    if steps != sorted(set(steps)) or steps[0] < 1:
        raise ValueError("each step is worth more than the one before")
    return steps


Ladder = Annotated[list[int], Field(min_length=2, max_length=5), AfterValidator(_rising)]


class TrucoOptions(Options):
    raise_at_eleven: Literal["hand", "point", "game"] = "hand"
    answer_timeout: Literal["confirm", "automatic"] = "confirm"
    """Whether the card-by-card console waits for a tap once the 30 seconds are over."""
    blind_iron_hand: bool = False
    """The mão de ferro is played unseen. Only what the screen says depends on it."""
    # Where they are not the ruleset's own:
    target: Annotated[int, Field(ge=3, le=99)] | None = None
    ladder: Ladder | None = None
