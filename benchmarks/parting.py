"""Draws that keep clubs apart."""

import random
from collections.abc import Callable, Iterator

from django.db import transaction

from benchmarks.fields import CLUBS, FIELDS, STAGES
from benchmarks.measure import Comparison, best_of_each, processor_milliseconds
from benchmarks.saving import signed_up
from tournaments.formats.format import Format
from tournaments.formats.history import History
from tournaments.models import Entry, Tournament
from tournaments.queries.accounts.roles import Actor
from tournaments.services.draws.drawing import draw
from tournaments.services.setup.tournaments import change_settings

SIZES = [(640, 64), (4096, 410)]


def _laying_out(
    stage: Format, shapes: list[str], count: int, fields: int = 1
) -> Callable[[], float]:
    """The mean over so many fields of each shape."""
    chance = random.Random(1)
    histories = [History(FIELDS[shape](count, chance)) for shape in shapes * fields]
    return lambda: processor_milliseconds(lambda: [stage.draw(h, 1) for h in histories]) / fields


def _hardest_clubs(stage: Format, count: int) -> str:
    return max(CLUBS, key=lambda shape: _laying_out(stage, [shape], count)())


def _drawing(
    tournament: Tournament, actor: Actor, stage: Format, shape: str
) -> Callable[[], float]:
    change_settings(tournament.id, actor, stages=[stage.model_dump(mode="json")])
    entries = [*tournament.entries.all()]
    for entry, made_up in zip(entries, CLUBS[shape](len(entries), random.Random(1)), strict=True):
        entry.club, entry.seed = made_up.club, made_up.seed
    Entry.objects.bulk_update(entries, ["club", "seed"], batch_size=200)

    def draw_and_publish() -> float:
        with transaction.atomic():
            took = processor_milliseconds(lambda: draw(tournament.id, actor, seed=1, publish=True))
            transaction.set_rollback(True)
        return took

    return draw_and_publish


def comparisons() -> Iterator[Comparison]:
    for large, small in SIZES:
        sizes = f"{large:,} against {small}"
        both = [signed_up(count, {"format": "single-elimination"}) for count in (large, small)]
        for name in ("knockout", "double elimination", "side bracket", "groups"):
            stage = STAGES[name]
            shape = _hardest_clubs(stage, large)
            measured, baseline = best_of_each(3, *(_drawing(*each, stage, shape) for each in both))
            work = f"Drawing and publishing, {name}, {shape}, {sizes}"
            yield Comparison(work, measured, baseline, "ms", 15)
        for name in ("knockout", "groups"):
            # Runs of equal length, or only the short one would fit between two busy moments.
            measured, baseline = best_of_each(
                5,
                _laying_out(STAGES[name], [*FIELDS], large),
                _laying_out(STAGES[name], [*FIELDS], small, fields=10),
            )
            work = f"The layout alone, {name}, every shape of field, {sizes}"
            yield Comparison(work, measured, baseline, "ms", 15)
