"""Saving through the API of a real server."""

import statistics
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.measure import Comparison, milliseconds
from rules.game import Json
from tests.server import Server

HAND: Json = {"type": "hand", "winner": 0, "points": 1}
GAME: Json = {"type": "game", "score": [12, 0]}
TIE: Json = {"type": "hand", "winner": None}


def medians(turns: int, *works: Callable[[int], object]) -> list[float]:
    """In turns, so that a busy moment costs all of them alike."""
    times = [[milliseconds(partial(work, turn)) for work in works] for turn in range(turns)]
    return [statistics.median(each) for each in zip(*times, strict=True)]


def comparisons(server: Server) -> Iterator[Comparison]:
    def post(matches: list[int], event: Json) -> Callable[[int], object]:
        return lambda turn: server.send(matches[turn % len(matches)], event)

    small = server.seated(server.field(64))
    hand, bare = medians(300, post(small, HAND), lambda turn: server.call("/bare/1/", {}))
    yield Comparison("Saving a hand through the API, against a bare view", hand, bare, "ms", 4)

    for tables in (None, 32):
        small, large = (server.seated(server.field(n, tables=tables))[:32] for n in (64, 4096))
        hall = f"{tables} tables" if tables else "a table for all"
        for work, turns, event in (("Saving a hand", 160, HAND), ("Finishing a match", 32, GAME)):
            slow, quick = medians(turns, post(large, event), post(small, event))
            yield Comparison(
                f"{work} at 4,096 entries, against 64 ({hall})", slow, quick, "ms", 1.5
            )

    matches = server.seated(server.field(64, options={"best_of": 999}))
    for long, short in zip(matches[:16], matches[16:], strict=True):
        for match, length in ((long, 599), (short, 9)):
            server.send(match, *_history(length - 1))
            server.send(match, TIE)  # as in play, the one before came in a request of its own
    figures = medians(16, post(matches[:16], TIE), post(matches[16:], TIE))
    yield Comparison(
        "The 600th event of a match, against the 10th", figures[0], figures[1], "ms", 8
    )


def _history(length: int) -> list[Json]:
    return [HAND | {"winner": n % 3 % 2, "points": 3 if n % 3 else 6} for n in range(length)]
