"""When the matches to come should be called, by the day's own pace."""

import statistics
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from django.utils import timezone

from rules.length import Length
from rules.refusal import Refusal
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import entries_in
from tournaments.formats.planning.planner import (
    CHANGEOVER_MINUTES,
    Schedule,
    games_expected,
    rehearse,
    usual_minutes,
)
from tournaments.formats.planning.timetable import Pending, play_through
from tournaments.models import Draw, Side, Tournament
from tournaments.models.entry import sharing_a_player
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.remembered import Memory

FEWEST_SAMPLES = 3
MOST_SAMPLES = 100
_BELIEVABLE_MINUTES = (3, 300)
"""Outside these a súmula was typed in ahead of play, or the day after."""
_ABOUT_TO_END = 3
_ROUNDED_TO = timedelta(minutes=5)


@dataclass(frozen=True, slots=True)
class Forecast:
    calls: dict[int, datetime]
    """By match id, for those not yet at a table."""
    finish: datetime
    minutes_per_game: int
    samples: int
    """How many of the day's matches that figure comes from; 0 while it is only assumed."""


_FORECASTS: Memory[Forecast | None] = Memory(32)  # every player's page asks after every hand


def forecast_of(tournament: Tournament) -> Forecast | None:
    """None before the draw, after the final, and while calls are held for who knows how long."""
    if not tournament.published or tournament.calls_held or tournament.is_a_season:
        return None
    finished = tournament.matches.filter(status=Status.FINISHED).count()
    now = timezone.now().replace(second=0, microsecond=0)
    stamp = tournament.layout_version, finished, now
    return _FORECASTS.recall(tournament, stamp, partial(_forecast, tournament, now))


def _forecast(tournament: Tournament, now: datetime) -> Forecast | None:
    pace, samples = _pace(tournament)
    first_stages = FirstStages(tournament)
    schedule = Schedule(tournament.ruleset, first_stages.graph)
    ids = _add_what_is_drawn(schedule, tournament, now)
    _add_what_is_to_draw(schedule, first_stages)
    if not schedule.pending:
        return None
    tables = tournament.table_count
    if tables is not None:
        tables = max(1, tables - tournament.tables.filter(closed=True, number__lte=tables).count())

    def minutes(match: Pending) -> float:
        return max(_ABOUT_TO_END, usual_minutes(match.options, pace) - (match.seated_for or 0))

    starts, end = play_through(schedule.pending, tables, minutes, tournament.rest_minutes)
    calls = {
        match_id: _about(now, start)
        for match_id, match, start in zip(ids, schedule.pending, starts, strict=False)
        if match.seated_for is None
    }
    return Forecast(calls, _about(now, end), round(pace), samples)


def _about(now: datetime, minutes: float) -> datetime:
    moment = now + timedelta(minutes=minutes)
    return moment + (now.replace(minute=0) - moment) % _ROUNDED_TO


def _pace(tournament: Tournament) -> tuple[float, int]:
    played = tournament.matches.published().filter(status=Status.FINISHED).order_by("-version")
    timed = played.exclude(called_at=None).exclude(left_table_at=None)[:MOST_SAMPLES]
    lengths = []
    for called, left, options in timed.values_list("called_at", "left_table_at", "options"):
        minutes = (left - called).total_seconds() / 60 if left and called else 0
        if _BELIEVABLE_MINUTES[0] <= minutes <= _BELIEVABLE_MINUTES[1]:
            lengths.append(
                max(1, minutes - CHANGEOVER_MINUTES) / games_expected(Length.of(options))
            )
    if len(lengths) < FEWEST_SAMPLES:
        return tournament.ruleset.minutes_per_game, 0
    return statistics.median(lengths), len(lengths)


def _add_what_is_drawn(schedule: Schedule, tournament: Tournament, now: datetime) -> list[int]:
    """Gives the matches' ids, in the schedule's order."""

    def minutes_until(moment: datetime | None) -> float:
        return (moment - now).total_seconds() / 60 if moment else 0

    matches = tournament.matches.published().unfinished()
    sides = defaultdict(list)
    for match, *side in Side.objects.filter(match__in=matches).values_list(
        "match", "source", "entry"
    ):
        sides[match].append(side)
    fields = ("id", "options", "priority", "not_before", "called_at", "table", "has_begun")
    rows = [*matches.values_list(*fields, "stage__number", "round", named=True)]
    rows.sort(key=lambda m: not (m.table or m.has_begun))
    # A bye stands between two matches without being one: what follows waits for what fed it.
    passing = Side.objects.filter(match__tournament=tournament, match__status=Status.SKIPPED)
    through = dict(passing.filter(bye=False, entry=None).values_list("match", "source"))
    shared = sharing_a_player(tournament, {e for own in sides.values() for _source, e in own if e})
    index: dict[int | None, int] = {}
    latest: dict[int, int] = {}
    for position, row in enumerate(rows):
        after = []
        for source, entry in sides[row.id]:
            while source in through:
                source = through[source]
            after += [n for n in (index.get(source), latest.get(entry or 0)) if n is not None]
            after += [latest[other] for other in shared.get(entry, ()) if other in latest]
            if entry:
                latest[entry] = position
        index[row.id] = position
        if row.table or row.has_begun:
            pending = Pending(row.options, seated_for=-minutes_until(row.called_at))
        else:
            pending = Pending(
                row.options, after, row.priority, max(0, minutes_until(row.not_before))
            )
        schedule.add_drawn(row.stage__number, row.round, pending)
    return [row.id for row in rows]


def _add_what_is_to_draw(schedule: Schedule, first_stages: FirstStages) -> None:
    tournament, graph = first_stages.tournament, first_stages.graph
    layouts = defaultdict(list)
    for draw in Draw.objects.published_in(tournament):
        layouts[draw.stage.number].append(draw.layout)
    counts = {number: len(entries_in(own[0])) for number, own in layouts.items()}
    for number in first_stages.undrawn:
        counts[number] = first_stages.entries_of(number).holding_places().count()
    all_drawn = [
        number
        for number in layouts
        if not graph[number].has_later_draws or layouts.keys() & graph.closing(number)
    ]
    with suppress(Refusal):  # a stage that cannot be played takes no time
        for stage in rehearse(graph, counts, but=all_drawn):
            schedule.add(stage.number, stage.draws[len(layouts[stage.number]) :], is_due=True)
