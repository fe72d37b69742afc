from collections.abc import Iterator

from benchmarks.measure import Comparison, best_of_each, milliseconds
from rules.game import Json
from scoring import replay

_CARDS = zip((0, 1, 2, 3) * 2, ("3o", "2o", "6o", "7o", "Ae", "Ke", "6e", "7e"), strict=True)
_CARD_BY_CARD: list[Json] = [
    {"type": "deal", "vira": "4o", "dealer": 3},
    *({"type": "play", "seat": seat, "card": card} for seat, card in _CARDS),
]


def _record(length: int) -> Json:
    """Every depth, with a ruling and an undo in each fifteen events."""
    events: list[Json] = []
    while len(events) < length:
        events += _CARD_BY_CARD
        events += [{"type": "hand", "winner": 1, "points": 3}] * 2
        events += [{"type": "void", "event": len(events) - 1}]
        events += [{"type": "infraction", "code": "saw_deck", "side": 0}]
        events += [{"type": "score", "score": [9, 9]}, {"type": "game", "score": [12, 9]}]
    return {"ruleset": "truco-paulista", "options": {"best_of": 99}, "events": events}


def comparisons() -> Iterator[Comparison]:
    long, short = _record(600), _record(60)
    measured, baseline = best_of_each(
        50, lambda: milliseconds(lambda: replay(long)), lambda: milliseconds(lambda: replay(short))
    )
    yield Comparison("Replaying 600 events, against 60", measured, baseline, "ms", 12)
