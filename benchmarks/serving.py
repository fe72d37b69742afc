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
CATEGORIES = 8


def medians(turns: int, *works: Callable[[int], object]) -> list[float]:
    """In turns, so that a busy moment costs all of them alike."""
    times = [[milliseconds(partial(work, turn)) for work in works] for turn in range(turns)]
    return [statistics.median(each) for each in zip(*times, strict=True)]


def comparisons(server: Server) -> Iterator[Comparison]:
    def post(matches: list[int], event: Json) -> Callable[[int], object]:
        return lambda turn: server.send(matches[turn % len(matches)], event)

    small = server.seated(server.field(64))
    hand, bare = medians(300, post(small, HAND), lambda turn: server.call("/bare/1/", {}))
    yield Comparison("Saving a hand through the API, against a bare view", hand, bare, "ms", 6)

    for tables in (None, 32):
        small, large = (server.seated(server.field(n, tables=tables))[:32] for n in (64, 4096))
        divided = server.seated(_in_categories(server, 4096, tables))[:32]
        hall = f"{tables} tables" if tables else "a table for all"
        for work, turns, event in (("Saving a hand", 160, HAND), ("Finishing a match", 32, GAME)):
            quick, *slow = medians(turns, *(post(each, event) for each in (small, large, divided)))
            for field, figure in zip(("", f" in {CATEGORIES} categories"), slow, strict=True):
                said = f"{work} at 4,096 entries{field}, against 64 ({hall})"
                yield Comparison(said, figure, quick, "ms", 1.5)

    matches = server.seated(server.field(64, options={"best_of": 999}))
    for long, short in zip(matches[:16], matches[16:], strict=True):
        for match, length in ((long, 599), (short, 9)):
            server.send(match, *_history(length - 1))
            server.send(match, TIE)  # as in play, the one before came in a request of its own
    figures = medians(16, post(matches[:16], TIE), post(matches[16:], TIE))
    yield Comparison(
        "The 600th event of a match, against the 10th", figures[0], figures[1], "ms", 8
    )


def _in_categories(server: Server, entries: int, tables: int | None) -> str:
    """All of them drawn. In one entry of every eight, a player also plays the next category."""
    names, size = [f"Categoria {n}" for n in range(CATEGORIES)], entries // CATEGORIES
    stages = [{"format": "single-elimination", "from": {"category": name}} for name in names]
    slug = server.api("tournaments/", {"name": "Copa", "stages": stages, "tables": tables})[1][
        "slug"
    ]
    rows = "".join(
        f"Ana {n};João {n if n % 8 else f'{n % size} de {n // size // 2}'};{names[n // size]}\n"
        for n in range(entries)
    )
    listed = f"Jogador 1;Jogador 2;Categoria\n{rows}"
    assert server.upload(f"tournaments/{slug}/entries/import/", listed)[0] == 201
    for _stage in stages:
        assert server.api(f"tournaments/{slug}/draw/", {"publish": True})[0] == 201
    return str(slug)


def _history(length: int) -> list[Json]:
    return [HAND | {"winner": n % 3 % 2, "points": 3 if n % 3 else 6} for n in range(length)]
