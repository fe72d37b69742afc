"""Sanctions, and the offences that earn them."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict

from rules.phrases import Phrase, phrase


class Sanction(StrEnum):
    NOTE = "note"
    WARNING = "warning"
    PASS_DEAL = "pass_deal"
    POINT = "point"
    HAND = "hand"
    GAME = "game"
    MATCH = "match"
    DISQUALIFY = "disqualify"

    @property
    def label(self) -> Phrase:
        return _LABELS[self]

    @property
    def ends_hand(self) -> bool:
        return self not in (Sanction.NOTE, Sanction.WARNING)

    @property
    def ends_match(self) -> bool:
        return self in (Sanction.MATCH, Sanction.DISQUALIFY)


_LABELS = {
    Sanction.NOTE: phrase("Noted on the score sheet"),
    Sanction.WARNING: phrase("Warning"),
    Sanction.PASS_DEAL: phrase("The deal passes, no tento"),
    Sanction.POINT: phrase("Loses the point and the deal"),
    Sanction.HAND: phrase("Loses the hand"),
    Sanction.GAME: phrase("Loses the game"),
    Sanction.MATCH: phrase("Loses the match"),
    Sanction.DISQUALIFY: phrase("Disqualification"),
}


class Offence(BaseModel):
    """One line of a regulation's list of infractions."""

    model_config = ConfigDict(frozen=True)

    code: str
    article: str
    title: str
    sanction: Sanction | None = None
    """None where the regulation leaves the choice to the referee."""
    needs_note: bool = False
    frequent: bool = False
