"""Sanctions, and the offences that earn them."""

from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from rules.phrases import Phrase, phrase


class Sanction(StrEnum):
    NOTE = "note"
    WARNING = "warning"
    PASS_DEAL = "pass_deal"
    POINT = "point"
    HAND = "hand"
    GAME = "game"
    POINTS = "points"
    AWARD = "award"
    FORFEIT = "forfeit"
    TAKE_BACK = "take_back"
    VOID_HAND = "void_hand"
    MATCH = "match"
    DISQUALIFY = "disqualify"

    @property
    def label(self) -> Phrase:
        return _LABELS[self]

    @property
    def ends_hand(self) -> bool:
        return self.touches_score and self not in _LET_THE_HAND_GO_ON

    @property
    def touches_score(self) -> bool:
        return self not in (Sanction.NOTE, Sanction.WARNING)

    @property
    def has_a_figure(self) -> bool:
        """Its offence's own, or the option `penalty`."""
        return self in (Sanction.POINTS, Sanction.AWARD)

    @property
    def ends_match(self) -> bool:
        return self in (Sanction.MATCH, Sanction.DISQUALIFY)


_LET_THE_HAND_GO_ON = (Sanction.POINTS, Sanction.AWARD, Sanction.FORFEIT, Sanction.TAKE_BACK)
_LABELS = {
    Sanction.NOTE: phrase("Noted on the score sheet"),
    Sanction.WARNING: phrase("Warning"),
    Sanction.PASS_DEAL: phrase("The deal passes, no tento"),
    Sanction.POINT: phrase("Loses the point and the deal"),
    Sanction.HAND: phrase("Loses the hand"),
    Sanction.GAME: phrase("Loses the game"),
    Sanction.POINTS: phrase("Loses {unit}", unit=phrase("tentos")),
    Sanction.AWARD: phrase("Tentos to the opponents"),
    Sanction.FORFEIT: phrase("The envido or the flor goes to the opponents"),
    Sanction.TAKE_BACK: phrase("The last hand's envido or flor goes to the opponents"),
    Sanction.VOID_HAND: phrase("The hand is void"),
    Sanction.MATCH: phrase("Loses the match"),
    Sanction.DISQUALIFY: phrase("Disqualification"),
}


_Line = Annotated[str, Field(pattern=r"^[^\x00-\x1f]+$")]


class Offence(BaseModel):
    """One line of a regulation's list of infractions."""

    model_config = ConfigDict(frozen=True)

    code: Annotated[str, Field(pattern=r"^[a-z0-9_]{1,40}$")]
    article: Annotated[_Line, Field(max_length=12)]
    title: Annotated[_Line, Field(max_length=120)]
    sanction: Annotated[Sanction, Field(strict=False)] | None = None
    """None where the regulation leaves the choice to the referee."""
    points: Annotated[int, Field(ge=1, le=9999)] | None = None
    """For a sanction in points or lives."""
    needs_note: bool = False
    frequent: bool = False
