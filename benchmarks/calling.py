"""The largest league that a stage holds, with a table for every match."""

import random
import statistics
from collections.abc import Iterator

from django.db import transaction

from benchmarks.measure import Comparison, best_of_each, processor_milliseconds
from benchmarks.saving import signed_up
from tournaments.models import Tournament
from tournaments.queries.accounts.roles import Actor
from tournaments.services.draws.drawing import draw
from tournaments.services.matches.events import Submission, submit

LEAGUE = {"format": "round-robin"}
RESULTS = 200


def _drawing_per_match(tournament: Tournament, actor: Actor) -> float:
    with transaction.atomic():
        took = processor_milliseconds(lambda: draw(tournament.id, actor, seed=1, publish=True))
        matches = tournament.matches.count()
        transaction.set_rollback(True)
    return took / matches


def _a_result(tournament: Tournament, actor: Actor, chance: random.Random) -> float:
    match = chance.choice([*tournament.matches.occupying().values_list("id", flat=True)])
    result = Submission([{"type": "result", "winner": 0}])
    return processor_milliseconds(lambda: submit(tournament.id, actor, match, result))


def comparisons() -> Iterator[Comparison]:
    large, small = signed_up(141, LEAGUE), signed_up(45, LEAGUE)
    measured, baseline = best_of_each(
        3, lambda: _drawing_per_match(*large), lambda: _drawing_per_match(*small)
    )
    work = "Drawing and publishing a league of 141, against 45"
    yield Comparison(work, measured, baseline, "ms a match", 1.5)

    for tournament, actor in (large, small):
        draw(tournament.id, actor, seed=1, publish=True)
    chance = random.Random(1)
    turns = [(_a_result(*large, chance), _a_result(*small, chance)) for _ in range(RESULTS)]
    measured, baseline = map(statistics.median, zip(*turns, strict=True))
    yield Comparison("A result in a league of 141, against 45", measured, baseline, "ms", 1.5)
