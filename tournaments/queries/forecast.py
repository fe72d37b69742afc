"""When the matches to come should be called, by the day's own pace."""

import statistics
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache, partial

from django.utils import timezone

from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import entries_in
from tournaments.formats.planner import (
    CHANGEOVER_MINUTES,
    DRAW_MINUTES,
    games_expected,
    rehearse,
    usual_minutes,
)
from tournaments.formats.timetable import Pending, pending_of, play_through
from tournaments.models import Draw, Side, Tournament
from tournaments.queries.journeys import Journey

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


def forecast_of(tournament: Tournament) -> Forecast | None:
    """None before the draw, after the final, and while calls are held for who knows how long."""
    if not tournament.published or tournament.calls_held:
        return None
    finished = tournament.matches.filter(status=Status.FINISHED).count()
    now = timezone.now().replace(second=0, microsecond=0)
    return _forecast(tournament, (tournament.created_at, tournament.layout_version, finished), now)


def call_expected(tournament: Tournament, journey: Journey) -> datetime | None:
    match = journey.current.card.match if journey.current else None
    forecast = forecast_of(tournament) if match and match.table is None else None
    return forecast.calls.get(match.id) if forecast and match else None


@lru_cache(32)  # every player's page asks after every hand
def _forecast(tournament: Tournament, stamp: object, now: datetime) -> Forecast | None:
    pace, samples = _pace(tournament)
    ids, drawn = _drawn(tournament, now)
    to_draw = _to_draw(tournament)
    if not drawn and not to_draw:
        return None
    tables = tournament.table_count
    if tables is not None:
        tables = max(1, tables - tournament.tables.filter(closed=True, number__lte=tables).count())

    def minutes(match: Pending) -> float:
        return max(_ABOUT_TO_END, usual_minutes(match.options, pace) - (match.seated_for or 0))

    play = partial(play_through, tables=tables, minutes=minutes, rest=tournament.rest_minutes)
    starts, end = play(drawn)
    end += sum(DRAW_MINUTES + play(batch)[1] for batch in to_draw)
    calls = {
        match_id: _about(now, start)
        for match_id, match, start in zip(ids, drawn, starts, strict=True)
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
    for called, left, best_of in timed.values_list(
        "called_at", "left_table_at", "options__best_of"
    ):
        minutes = (left - called).total_seconds() / 60 if left and called else 0
        if _BELIEVABLE_MINUTES[0] <= minutes <= _BELIEVABLE_MINUTES[1]:
            lengths.append(max(1, minutes - CHANGEOVER_MINUTES) / games_expected(best_of))
    if len(lengths) < FEWEST_SAMPLES:
        return tournament.ruleset.minutes_per_game, 0
    return statistics.median(lengths), len(lengths)


def _drawn(tournament: Tournament, now: datetime) -> tuple[list[int], list[Pending]]:
    def minutes_until(moment: datetime | None) -> float:
        return (moment - now).total_seconds() / 60 if moment else 0

    matches = tournament.matches.published().exclude(status__in=[Status.FINISHED, Status.SKIPPED])
    sides = defaultdict(list)
    for match, *side in Side.objects.filter(match__in=matches).values_list(
        "match", "source", "entry"
    ):
        sides[match].append(side)
    fields = ("id", "options", "priority", "not_before", "called_at", "table", "has_begun")
    rows = sorted(
        matches.values_list(*fields, named=True), key=lambda m: not (m.table or m.has_begun)
    )
    # A bye stands between two matches without being one: what follows waits for what fed it.
    passing = Side.objects.filter(match__tournament=tournament, match__status=Status.SKIPPED)
    through = dict(passing.filter(bye=False, entry=None).values_list("match", "source"))
    index: dict[int | None, int] = {}
    latest: dict[int, int] = {}
    pending: list[Pending] = []
    for row in rows:
        after = []
        for source, entry in sides[row.id]:
            while source in through:
                source = through[source]
            after += [n for n in (index.get(source), latest.get(entry or 0)) if n is not None]
            if entry:
                latest[entry] = len(pending)
        index[row.id] = len(pending)
        if row.table or row.has_begun:
            pending.append(Pending(row.options, seated_for=-minutes_until(row.called_at)))
        else:
            earliest = max(0, minutes_until(row.not_before))
            pending.append(Pending(row.options, after, row.priority, earliest))
    return [row.id for row in rows], pending


def _to_draw(tournament: Tournament) -> list[list[Pending]]:
    draws = [*Draw.objects.published_in(tournament)]
    own = [draw for draw in draws if draw.stage_id == draws[-1].stage_id]
    stages = [stage.format for stage in tournament.stages.filter(number__gte=own[0].stage.number)]
    batches = [
        (stage, fixtures)
        for stage, _count, rehearsed in rehearse(stages, len(entries_in(own[0].layout)))
        for fixtures in rehearsed
    ]
    return [
        pending_of(fixtures, partial(stage.match_options, tournament.ruleset))
        for stage, fixtures in batches[len(own) :]
    ]
