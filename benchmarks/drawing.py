import random
import statistics
import threading
import time
from collections.abc import Callable, Iterator
from itertools import pairwise

import rustworkx
from django.db import transaction

from benchmarks.measure import Comparison, best_of_each, milliseconds
from benchmarks.saving import signed_up
from tournaments.formats.advancement import Status
from tournaments.formats.leagues.pairing import pairing_graph
from tournaments.formats.leagues.swiss import Swiss
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.services.draws.drawing import draw
from tournaments.services.matches.events import Submission, submit

SWISS_ROUNDS_PLAYED = 3


def _knockout(entries: int) -> Callable[[], float]:
    tournament, actor = signed_up(entries, {"format": "single-elimination"})

    def draw_and_publish() -> float:
        with transaction.atomic():
            took = milliseconds(lambda: draw(tournament.id, actor, seed=1, publish=True))
            transaction.set_rollback(True)
        return took

    return draw_and_publish


def _saving_a_hand() -> Callable[[], object]:
    """In a tournament of its own, spread over its matches so that no record grows long."""
    tournament, actor = signed_up(256, {"format": "single-elimination"})
    draw(tournament.id, actor, seed=1, publish=True)
    matches = list(tournament.matches.filter(status=Status.READY).values_list("id", flat=True))
    tie = Submission([{"type": "hand", "winner": None}])
    return lambda: submit(tournament.id, actor, random.choice(matches), tie)


def _longest_gap_between_saves(work: Callable[[], object], save: Callable[[], object]) -> float:
    """While the work runs on another thread, as another request's would."""
    working = threading.Thread(target=work)
    moments = [time.perf_counter()]
    working.start()
    while len(moments) == 1 or working.is_alive():
        save()
        moments.append(time.perf_counter())
    return 1000 * max(later - earlier for earlier, later in pairwise(moments))


def _swiss() -> Iterator[Comparison]:
    tournament, actor = signed_up(1024, {"format": "swiss"})
    chance = random.Random(1)
    for _ in range(SWISS_ROUNDS_PLAYED):
        made = draw(tournament.id, actor, seed=1, publish=True)
        with transaction.atomic():
            for match in made.matches.values_list("id", flat=True):
                result = {"type": "result", "winner": chance.randrange(2)}
                submit(tournament.id, actor, match, Submission([result]))
    ((stage, history),) = stage_histories_of(tournament)
    assert isinstance(stage, Swiss)
    graph = pairing_graph(stage.field(history, 1)[1])

    def bare() -> object:
        return rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)

    def pairing() -> object:
        return stage.draw(history, 1)

    measured, baseline = best_of_each(5, lambda: milliseconds(pairing), lambda: milliseconds(bare))
    yield Comparison(
        "Pairing 1,024 for a Swiss round, against bare rustworkx", measured, baseline, "ms", 3
    )

    save = _saving_a_hand()
    beside, behind = (
        statistics.median(_longest_gap_between_saves(work, save) for _ in range(5))
        for work in (pairing, bare)
    )
    yield Comparison(
        "The longest wait between hands meanwhile, against beside the bare call",
        beside,
        behind,
        "ms",
        1,
    )


def comparisons() -> Iterator[Comparison]:
    yield from _swiss()
    measured, baseline = best_of_each(5, _knockout(4096), _knockout(410))
    yield Comparison(
        "Drawing and publishing a knockout of 4,096, against 410", measured, baseline, "ms", 12
    )
