"""What an organizer may choose about a Truco match."""

from typing import Annotated, Literal

from pydantic import Field

from rules.game import HouseRule, Options
from rules.phrases import phrase
from rules.sanctions import Sanction

HOUSE_RULES = (
    HouseRule(
        "raise_at_eleven",
        phrase("Whoever calls truco on 11"),
        {sanction: sanction.label for sanction in (Sanction.HAND, Sanction.POINT, Sanction.GAME)},
    ),
)


class TrucoOptions(Options):
    raise_at_eleven: Literal["hand", "point", "game"] = "hand"
    target: Annotated[int, Field(ge=3, le=99)] | None = None
    """The tentos that win a game, where it is not the ruleset's figure."""
