"""Private pages and consoles, at the start of a round."""

import asyncio
import json
import random
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from benchmarks.measure import Comparison, milliseconds, percentile_95
from benchmarks.serving import TIE
from benchmarks.watching import Client, connected, repeating
from rules.game import Json
from tests.components import eventually
from tests.phones import Phone, dupla_phone, official_phone
from tests.server import Server

PAGES, CONSOLES = 1000, 30
SECONDS_BETWEEN_HANDS = 0.2
GROUPS_OF_FOUR = {"format": "round-robin", "groups": PAGES // 4, "options": {"time_limit": 3600}}


class Follower(Client):
    """Does what the page's script does: it shows what comes, and asks again when told to."""

    def __init__(self, phone: Phone, asking: ThreadPoolExecutor) -> None:
        super().__init__(phone.stream)
        self.phone, self.asking, self.unread = phone, asking, b""
        self.fingerprint = phone.attribute("data-fingerprint")
        self.current_at: dict[int, float] = {}
        """By the version that the page then showed."""

    def data_received(self, data: bytes) -> None:
        *lines, self.unread = (self.unread + data).split(b"\n")
        for line in lines:
            if line.startswith(b"data: "):
                self._receive(json.loads(line.removeprefix(b"data: ")))

    def _receive(self, message: dict[str, int]) -> None:
        if message["fingerprint"] == self.fingerprint:
            self.current_at[message["version"]] = time.monotonic()
        else:
            ask_later = asyncio.get_running_loop().call_later
            ask_later(message["ask_after_ms"] / 1000, self.asking.submit, self._ask)

    def _ask(self) -> None:
        version = int(self.phone.refresh().attribute("data-version"))
        self.fingerprint = self.phone.attribute("data-fingerprint")
        self.current_at[version] = time.monotonic()

    def shows_since(self, version: int) -> float:
        moments = (at for shown, at in [*self.current_at.items()] if shown >= version)
        return min(moments, default=float("inf"))


class Hall:
    """Times the pages after a change, and the hands that another tournament saves meanwhile."""

    def __init__(self, server: Server) -> None:
        self.server, self._elsewhere = server, server.seated(server.field(64))
        self.slug = server.tournament(PAGES, GROUPS_OF_FOUR, publish=False)
        self.hand_times: list[float] = []

    def set(self, **settings: object) -> None:
        assert self.server.api(f"tournaments/{self.slug}/", settings, method="PATCH")[0] == 200

    def save_a_hand(self, turn: int) -> None:
        time.sleep(random.uniform(0, SECONDS_BETWEEN_HANDS / 2))
        match = self._elsewhere[turn % len(self._elsewhere)]
        self.hand_times.append(milliseconds(lambda: self.server.send(match, TIE)))

    def seconds_until_current(self, change: Callable[[], object], pages: list[Follower]) -> float:
        time.sleep(1)
        change()
        began = time.monotonic()
        version = self.server.api(f"tournaments/{self.slug}/")[1]["version"]
        with repeating(SECONDS_BETWEEN_HANDS, self.save_a_hand):
            _wait_until_current(pages, version)
        return max(page.shows_since(version) for page in pages) - began


def comparisons(server: Server) -> Iterator[Comparison]:
    hall = Hall(server)
    slug, duplas = hall.slug, _duplas(server, hall.slug)
    with repeating(SECONDS_BETWEEN_HANDS, hall.save_a_hand):
        time.sleep(20)
    idle = percentile_95(hall.hand_times)
    hall.hand_times.clear()

    with _following(server, duplas) as pages:
        publish = partial(server.api, f"tournaments/{slug}/draw/", {"publish": True})
        delays = {"a round is called": [hall.seconds_until_current(publish, pages)]}

    hall.set(table_scoring="result")
    organizer = official_phone(server, slug, "Bia", "organizer")
    phones = [*(phone.open() for phone in duplas), *_consoles(server, slug)]
    with _following(server, phones) as pages:
        clocks = f"/o/{slug}/tables/clocks"
        delays["all clocks start, pause or resume"] = [
            hall.seconds_until_current(partial(organizer.post, f"{clocks}/{action}/"), pages)
            for action in ("start", *["pause", "resume"] * 3)
        ]
        delays["an announcement"] = [
            hall.seconds_until_current(partial(hall.set, announcements=[text]), pages[:PAGES])
            for text in ("Almoço", "Café", "Janta")
        ]

    crowd = f"{PAGES:,} private pages and {CONSOLES} consoles"
    for change, seconds in delays.items():
        work = f"{crowd}: the last to be current after {change}, against its limit"
        yield Comparison(work, max(seconds), 2, "s", 1)
    work = f"{crowd}: the 95th percentile of {len(hall.hand_times)} hands meanwhile, against idle"
    yield Comparison(work, percentile_95(hall.hand_times), idle, "ms", 5)


def _wait_until_current(followers: list[Follower], version: int) -> None:
    """One at a time, so that waiting takes nothing from the hands that are being timed."""
    given_up_at = time.monotonic() + 20
    for follower in followers:
        while follower.shows_since(version) > time.monotonic() < given_up_at:
            time.sleep(0.02)


def _duplas(server: Server, slug: str) -> list[Phone]:
    address, entries = f"/api/v1/tournaments/{slug}/entries/", list[Json]()
    while address:
        page = server.call(address.removeprefix(server.origin))[1]
        address, entries = page["next"], entries + page["results"]
    return [dupla_phone(server, slug, entry["id"]) for entry in entries]


def _consoles(server: Server, slug: str) -> list[Phone]:
    numbers = [match["number"] for match in server.matches(slug) if match["table"]]
    return [
        official_phone(server, slug, f"Juca {number}").open(f"/r/{slug}/{number}/")
        for number in numbers[:CONSOLES]
    ]


@contextmanager
def _following(server: Server, phones: list[Phone]) -> Iterator[list[Follower]]:
    with ThreadPoolExecutor(CONSOLES) as asking:
        followers = [Follower(phone, asking) for phone in phones]
        with connected(server.port, followers):
            eventually(lambda: all(follower.current_at for follower in followers))
            yield followers
