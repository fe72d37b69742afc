"""Building the TV and the pages of tables, after a hand."""

from collections.abc import Callable, Iterator
from functools import partial

from django.contrib.auth.models import User
from django.test import Client

from benchmarks.measure import Comparison, best_of_each, processor_milliseconds
from benchmarks.saving import signed_up
from tournaments.services.draws.drawing import draw
from tournaments.services.matches.events import Submission, submit

PAGES = {
    "the TV": "/t/{}/tv/",
    "the public tables": "/t/{}/tables/",
    "the organizer's tables": "/o/{}/tables/",
    "the referees' hall": "/r/{}/",
}
FILLS_EVERY_PAGE = 512
"""Entries: each of these pages then shows as much as it ever does."""


def _building(entries: int) -> Callable[[str], float]:
    tournament, actor = signed_up(entries, {"format": "single-elimination"})
    draw(tournament.id, actor, seed=1, publish=True)
    match = tournament.matches.get(number=1)
    client = Client(headers={"Host": "localhost"})
    client.force_login(User.objects.get(), "django.contrib.auth.backends.ModelBackend")

    def get(path: str) -> None:
        assert client.get(path.format(tournament.slug)).status_code == 200

    def after_a_hand(path: str) -> float:
        submit(tournament.id, actor, match.id, Submission([{"type": "hand", "winner": None}]))
        return processor_milliseconds(partial(get, path))

    return after_a_hand


def comparisons() -> Iterator[Comparison]:
    large, small = _building(4096), _building(FILLS_EVERY_PAGE)
    for name, path in PAGES.items():
        measured, baseline = best_of_each(7, partial(large, path), partial(small, path))
        work = f"Building {name} at 4,096 entries, against {FILLS_EVERY_PAGE}"
        yield Comparison(work, measured, baseline, "ms", 2)
