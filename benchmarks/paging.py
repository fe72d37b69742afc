"""Reading the standings through the API, page by page."""

from collections.abc import Callable, Iterator

from django.db import transaction
from django.test import Client

from benchmarks.measure import Comparison, best_of_each, processor_milliseconds
from benchmarks.saving import signed_up
from rules.game import Json
from tournaments.services.draws.drawing import draw
from tournaments.services.matches.events import Submission, submit

STAGES: dict[str, Json] = {
    "groups": {"format": "round-robin", "groups": None},
    "Swiss": {"format": "swiss"},
}


def _reading_every_page(entries: int, stage: Json) -> Callable[[], float]:
    tournament, actor = signed_up(entries, stage)
    draw(tournament.id, actor, seed=1, publish=True)
    *played, last = tournament.matches.occupying().values_list("id", flat=True)
    with transaction.atomic():
        for match in played:
            submit(tournament.id, actor, match, Submission([{"type": "result", "winner": 0}]))
    client = Client(headers={"Host": "localhost"})

    def read() -> None:
        address, rows = f"/api/v1/tournaments/{tournament.slug}/standings/", 0
        while address:
            page = client.get(address).json()
            address, rows = page["next"], rows + len(page["results"])
        assert rows == entries

    def after_a_write() -> float:
        """So that nothing is left from the run before."""
        submit(tournament.id, actor, last, Submission([{"type": "hand", "winner": None}]))
        return processor_milliseconds(read)

    return after_a_write


def comparisons() -> Iterator[Comparison]:
    for name, stage in STAGES.items():
        measured, baseline = best_of_each(7, *(_reading_every_page(n, stage) for n in (640, 64)))
        work = f"Reading every page of the standings, {name}, 640 against 64"
        yield Comparison(work, measured, baseline, "ms", 15)
