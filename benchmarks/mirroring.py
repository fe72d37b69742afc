"""A laptop with a mirror on a second server."""

import time
from collections.abc import Iterator

from benchmarks.measure import MEASURED_SITE, SOURCE, Comparison, milliseconds, percentile_95
from benchmarks.serving import HAND, TIE, medians
from tests.mirror.bad_line import BadLine
from tests.server import Server

HANDS = 20


def comparisons(laptop: Server) -> Iterator[Comparison]:
    for name in ("server", "unmirrored"):
        (laptop.folder / name).mkdir()
    with Server(laptop.folder / "server") as server, BadLine(server) as line:
        sizes = {}
        for entries in (64, 4096):
            slug = laptop.field(entries, tables=32)
            asked = {"server": line.origin, "token": server.token}
            assert laptop.api(f"tournaments/{slug}/mirror/", asked)[0] == 201
            sizes[entries], waits = _hands_through(line, laptop, server, slug)
            work = f"A hand is public on the mirror at {entries:,} entries, at the 95th percentile"
            yield Comparison(work, percentile_95(waits), 3000, "ms", 1)
        work = "Bytes sent for one hand at 4,096 entries, against 64"
        yield Comparison(work, sizes[4096], sizes[64], "bytes", 1.05)

    # Another installation, since the mirror's own thread would slow a neighbour just as much.
    with Server(laptop.folder / "unmirrored", serve=MEASURED_SITE, env=SOURCE) as plain:
        plain.field(64, tables=32)
        mirrored, alone = laptop.seated(slug), plain.seated(plain.field(4096, tables=32))
        unreachable, none = medians(
            600,
            lambda turn: laptop.send(mirrored[turn % 32], TIE),
            lambda turn: plain.send(alone[turn % 32], TIE),
        )
        assert laptop.api(f"tournaments/{slug}/mirror/")[1]["behind"] == 600
        work = "Saving a hand with the mirror unreachable, against no mirror"
        yield Comparison(work, unreachable, none, "ms", 1.2)


def _hands_through(
    line: BadLine, laptop: Server, server: Server, slug: str
) -> tuple[float, list[float]]:
    """The mean size of a hand's request with its headers, and how long each took to be public."""
    waits, sizes = [], []
    for here, there in [*zip(laptop.seated(slug), server.seated(slug), strict=True)][:HANDS]:
        carried = len(line.carried)

        def until_it_is_public(here: int = here, there: int = there) -> None:
            laptop.send(here, HAND)
            while not server.api(f"matches/{there}/")[1]["event_count"]:
                time.sleep(0.02)

        waits.append(milliseconds(until_it_is_public))
        _path, headers, body = max(line.carried[carried:], key=lambda request: len(request[2]))
        sizes.append(len(body) + len(str(headers)))
    return sum(sizes) / len(sizes), waits
