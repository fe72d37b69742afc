"""The event that the console's form stands for."""

from collections.abc import Mapping, Sequence

from rules.counted.events import first_typed, typed_number
from rules.game import Json
from rules.gauderio import calls
from rules.phrases import phrase
from rules.refusal import Refusal

REFUSED, ACHICO = "refused", "achico"


def plain_hand(winner: int) -> Json:
    return {"type": "hand", "truco": {"winner": winner}}


def hand_as_typed(event: Json, typed: Mapping[str, Sequence[str]]) -> Json:
    """The button says who took the tricks, if they count, and its form says the rest."""
    if event not in ({"type": "hand"}, *map(plain_hand, (0, 1))):
        return event
    hand = dict(event)
    if "truco" in event and (said := first_typed(typed, "truco")):
        accepted = first_typed(typed, "truco_answer") != REFUSED
        hand["truco"] = {"calls": said.split("+"), "accepted": accepted, **event["truco"]}
    if (said := first_typed(typed, "flor")) == ACHICO:
        hand["flor"] = _part(calls.LONE_FLOR, False, typed, "flor_winner")
    elif said:
        accepted = first_typed(typed, "flor_answer") != REFUSED
        part = _part(said.split("+"), accepted, typed, "flor_winner")
        hand["flor"] = part | {"flores": typed_number(first_typed(typed, "flores"))}
    if "envido" in typed:
        accepted = first_typed(typed, "envido_answer") != REFUSED
        hand["envido"] = _part(typed["envido"], accepted, typed, "envido_winner")
    return hand


def _part(
    said: Sequence[str], accepted: bool, typed: Mapping[str, Sequence[str]], winner: str
) -> Json:
    if not first_typed(typed, winner):
        raise Refusal("invalid_event", None, phrase("Say who won the envido or the flor."))
    return {
        "calls": [*said],
        "accepted": accepted,
        "winner": typed_number(first_typed(typed, winner)),
    }
