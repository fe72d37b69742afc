"""The events worth trying at a Truco table."""

from collections.abc import Iterator
from itertools import product, starmap

from rules.cards import deck_of
from rules.game import Json
from rules.truco.state import TrucoState


def hand_event(winner: int | None, points: int | None = None, ending: str | None = None) -> Json:
    extras = {"points": points, "ending": ending}
    return {"type": "hand", "winner": winner} | {k: v for k, v in extras.items() if v is not None}


def moves(table: TrucoState) -> Iterator[Json]:
    yield hand_event(None)
    yield from starmap(hand_event, product((0, 1), table.ladder, (None, "run", "three_ties")))
    if table.turn is None:
        yield {"type": "deal"}
        yield from ({"type": "deal", "vira": card} for card in deck_of(table.ranks))
        return
    yield from ({"type": "play", "seat": table.turn, "card": card} for card in deck_of(table.ranks))
    yield {"type": "play", "seat": table.turn, "covered": True}
    for seat in range(table.seats):
        yield from ({"type": kind, "seat": seat} for kind in ("raise", "accept", "run"))
    yield {"type": "timeout"}
    yield from ({"type": "show", "side": side} for side in (0, 1))
