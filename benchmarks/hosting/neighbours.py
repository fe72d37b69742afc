"""What one organizer feels of all the others."""

import statistics
import time
from collections.abc import Iterator
from functools import partial

from benchmarks.hosting.installation import InPlay, Installation
from benchmarks.measure import Comparison, milliseconds, percentile_95
from benchmarks.serving import TIE, medians
from benchmarks.watching import Watcher, connected, repeating
from tests.components import eventually
from tests.deploy.visitor import Visitor
from tests.server import Server

TURNS, SECONDS_IN_A_TURN = 6, 5
SECONDS_BETWEEN_TIMED_HANDS = 0.23
SECONDS_BETWEEN_OTHER_HANDS = 0.2
FEW = 30


class TimedHands:
    def __init__(self, server: Server) -> None:
        self._server, self._matches = server, server.seated(server.field(64))
        self.times: list[float] = []

    def save_one(self, turn: int) -> None:
        match = self._matches[len(self.times) % len(self._matches)]
        self.times.append(milliseconds(lambda: self._server.send(match, TIE)))


def comparisons(
    crowded: Installation, halls: list[InPlay], alone: Installation
) -> Iterator[Comparison]:
    yield from _saving(crowded.server, halls, alone.server)
    alone.multiply(FEW)
    alone.analyse()
    yield from _listing(crowded, alone)


def _saving(crowded: Server, halls: list[InPlay], alone: Server) -> Iterator[Comparison]:
    lonely, among_others, hands_played = TimedHands(alone), TimedHands(crowded), 0

    def play_elsewhere(turn: int) -> None:
        nonlocal hands_played
        rounds, hall = divmod(hands_played := hands_played + 1, len(halls))
        crowded.send(halls[hall].matches[rounds % len(halls[hall].matches)], TIE)

    others_playing = partial(repeating, SECONDS_BETWEEN_OTHER_HANDS, play_elsewhere)
    with connected(crowded.port, [Watcher(f"/t/{hall.slug}/live/") for hall in halls]):
        time.sleep(SECONDS_IN_A_TURN)
        for _ in range(TURNS):
            with repeating(SECONDS_BETWEEN_TIMED_HANDS, lonely.save_one):
                time.sleep(SECONDS_IN_A_TURN)
            with others_playing(), repeating(SECONDS_BETWEEN_TIMED_HANDS, among_others.save_one):
                time.sleep(SECONDS_IN_A_TURN)
        work = f"Saving a hand with {len(halls)} tournaments in play, against one alone"
        usual = statistics.median(among_others.times)
        yield Comparison(work, usual, statistics.median(lonely.times), "ms", 1.5)

        among_others.times.clear()
        with others_playing(), repeating(SECONDS_BETWEEN_TIMED_HANDS, among_others.save_one):
            _draw_and_print_as_another(crowded)
    work = (
        f"The 95th percentile of {len(among_others.times)} hands while another organizer "
        "enters, draws and prints 4,096, against one alone"
    )
    yield Comparison(work, percentile_95(among_others.times), percentile_95(lonely.times), "ms", 3)


def _draw_and_print_as_another(server: Server) -> None:
    other = server.as_organizer("bia")
    slug = other.field(4096)
    for kind in ("bracket", "called-sheets"):
        status, job = other.api(f"tournaments/{slug}/documents/", {"kind": kind})
        assert status < 300, job
        eventually(partial(_is_done, other, f"tournaments/{slug}/documents/{job['id']}/"), 1200)


def _is_done(server: Server, job: str) -> bool:
    time.sleep(1)  # as its page asks
    state = server.api(job)[1]["state"]
    assert state != "failed"
    return bool(state == "done")


def _listing(many: Installation, few: Installation) -> Iterator[Comparison]:
    strangers = Visitor(many.server.origin), Visitor(few.server.origin)
    for page, visitors in (
        ("The first page", strangers),
        ("An organizer's list", (many.organizer, few.organizer)),
    ):
        work = f"{page} at 3,000 tournaments, against {FEW}"
        slow, quick = medians(100, *(partial(_open_the_first_page, each) for each in visitors))
        yield Comparison(work, slow, quick, "ms", 1.5)
        most, least = (each.get("/queries-of-the-first-page/").json() for each in visitors)
        yield Comparison(work, most, least, "queries", 1)


def _open_the_first_page(visitor: Visitor, turn: int) -> None:
    visitor.get("/").raise_for_status()
