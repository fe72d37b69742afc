"""The public page and its stream, under a crowd."""

import asyncio
import gzip
import re
import statistics
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from urllib.parse import urljoin

import uvloop

from benchmarks.measure import Comparison, milliseconds
from benchmarks.serving import TIE
from tests.components import eventually, free_port, is_listening, running
from tests.server import Server

TURNS, SECONDS, CONNECTIONS, STREAMS, CHANGES = 5, 4, 32, 10_000, 8
GZIP = {"Accept-Encoding": "gzip"}


class Client(asyncio.Protocol):
    """Sends its request on connecting. Light enough to leave the server the bottleneck."""

    def __init__(self, path: str) -> None:
        self.request = (
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n\r\n".encode()
        )

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport: asyncio.Transport = transport  # type: ignore[assignment]
        self.transport.write(self.request)


class Reloader(Client):
    answers, buffer = 0, b""

    def __init__(self, path: str, last_served: dict[bytes, float]) -> None:
        super().__init__(path)
        self.last_served = last_served

    def data_received(self, data: bytes) -> None:
        self.buffer += data
        head, _, body = self.buffer.partition(b"\r\n\r\n")
        length = re.search(rb"content-length: ([0-9]+)", head)
        if body and length and len(body) == int(length[1]):
            assert head.startswith(b"HTTP/1.1 200")
            self.answers, self.buffer, self.last_served[body] = (
                self.answers + 1,
                b"",
                time.monotonic(),
            )
            self.transport.write(self.request)


class Watcher(Client):
    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.seen: dict[int, float] = {}

    def data_received(self, data: bytes) -> None:
        if found := re.search(rb"id: ([0-9]+)\n", data):
            self.seen[int(found[1])] = time.monotonic()


def comparisons(server: Server) -> Iterator[Comparison]:
    for entries in (64, 4096):
        work = f"The first visit to the public page at {entries:,} entries, against its budget"
        yield Comparison(work, _first_visit(server, server.field(entries)) / 1000, 100, "KB", 1)
    yield from _pages(server)
    yield from _streams(server)


def _first_visit(server: Server, slug: str) -> int:
    """The page and all that it loads, headers included."""
    total, paths = 0, [f"/t/{slug}/"]
    for path in paths:
        answer = server.open(path, headers=GZIP)
        body = answer.read()
        total += len(body) + len(answer.headers.as_bytes())
        plain = gzip.decompress(body) if answer.headers["Content-Encoding"] else body
        text = plain.decode(errors="ignore")  # an icon is no text
        found = re.findall(r'"((?:/static/tento|\.\.?)/[\w./-]+)"', text)
        paths += [each for each in {urljoin(path, name) for name in found} if each not in paths]
    return total


@contextmanager
def repeating(seconds: float, work: Callable[[int], None]) -> Iterator[None]:
    stop, began = threading.Event(), time.monotonic()

    def repeat() -> None:
        for turn in count():
            if stop.wait(max(0, began + turn * seconds - time.monotonic())):
                return
            work(turn)

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


@contextmanager
def connected(port: int, clients: Sequence[Client]) -> Iterator[None]:
    """They run in a thread of their own."""
    loop = uvloop.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    try:
        for client in clients:
            opened = loop.create_connection(partial(_same, client), "127.0.0.1", port)
            asyncio.run_coroutine_threadsafe(opened, loop).result()
        yield
        for client in clients:
            loop.call_soon_threadsafe(client.transport.abort)
    finally:
        loop.call_soon_threadsafe(loop.call_later, 0.5, loop.stop)
        thread.join()


def _same(client: Client) -> Client:
    return client


def _pages(server: Server) -> Iterator[Comparison]:
    slug = server.field(64)
    path, matches, saved_at = f"/t/{slug}/", server.seated(slug), dict[int, float]()
    first = server.api(f"tournaments/{slug}/")[1]["version"] + 1

    def play(turn: int) -> None:
        server.send(matches[len(saved_at) % len(matches)], TIE)
        saved_at[first + len(saved_at)] = time.monotonic()

    async def reload(port: int, last_served: dict[bytes, float]) -> float:
        connect = asyncio.get_running_loop().create_connection
        clients = [
            (await connect(lambda: Reloader(path, last_served), "127.0.0.1", port))[1]
            for _ in range(CONNECTIONS)
        ]
        await asyncio.sleep(SECONDS)
        for client in clients:
            assert not client.transport.is_closing(), "a closed connection would measure nothing"
            client.transport.abort()
        return sum(client.answers for client in clients) / SECONDS

    page, port, last_served = server.folder / "page", free_port(), dict[bytes, float]()
    answer = server.open(path, headers=GZIP)
    head = "".join(
        f"{name}: {value}\n"
        for name, value in answer.headers.items()
        if name.lower() not in ("date", "connection")
    )
    page.write_bytes(f"{head}\n".encode() + answer.read())
    with running(sys.executable, "-m", "benchmarks.bare", str(page), str(port)):
        eventually(lambda: is_listening(port))
        bare = ours = 0.0
        for _ in range(TURNS):
            bare += uvloop.run(reload(port, {})) / TURNS
            with repeating(0.2, play):
                ours += uvloop.run(reload(server.port, last_served)) / TURNS
    work = f"A bare ASGI app, against the public page while {len(saved_at)} hands come in"
    yield Comparison(work, bare, ours, "requests/s", 2)
    versions = {_version_of(body): at for body, at in last_served.items()}
    stalest = max(at - saved_at.get(version + 1, at) for version, at in versions.items())
    yield Comparison("The stalest page served meanwhile, against its limit", stalest, 1, "s", 1)


def _version_of(page: bytes) -> int:
    found = re.search(rb'data-version="([0-9]+)"', gzip.decompress(page))
    assert found
    return int(found[1])


def _streams(server: Server) -> Iterator[Comparison]:
    slug = server.field(64)
    matches, elsewhere = server.seated(slug), server.seated(server.field(64))
    sent_at, took = list[float](), list[float]()

    def play(turn: int) -> None:
        sent_at.append(time.monotonic())
        server.send(matches[turn % len(matches)], TIE)

    def save_elsewhere(turn: int) -> None:
        """At moments that fall both during the crowd's messages and between them."""
        took.append(milliseconds(lambda: server.send(elsewhere[turn % len(elsewhere)], TIE)))

    with repeating(0.37, save_elsewhere):
        time.sleep(CHANGES)
    idle, first = statistics.median(took), server.api(f"tournaments/{slug}/")[1]["version"] + 1
    took.clear()

    watchers = [Watcher(f"/t/{slug}/live/") for _ in range(STREAMS)]
    with connected(server.port, watchers):
        time.sleep(3)
        with repeating(2, play), repeating(0.37, save_elsewhere):
            time.sleep(2 * CHANGES - 0.1)

    delays = sorted(
        watcher.seen.get(first + turn, float("inf")) - at
        for watcher in watchers
        for turn, at in enumerate(sent_at)
    )
    crowd = f"{STREAMS:,} streams"
    yield Comparison(
        f"{crowd}: the 99th percentile of a result's delay, against its limit",
        delays[len(delays) * 99 // 100],
        1,
        "s",
        1,
    )
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak = int(re.findall(r"VmHWM:\s*([0-9]+)", status)[0]) / 1024
    yield Comparison(f"{crowd}: the server's peak memory, against its limit", peak, 400, "MB", 1)
    yield Comparison(
        f"{crowd}: saving a hand, against an idle server", statistics.median(took), idle, "ms", 3
    )
