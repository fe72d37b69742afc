"""A tournament at one moment, reduced to what someone could be surprised by."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.utils import timezone

from scoring.state import Reason
from tournaments.formats.advancement import BYE, Occupant, Status
from tournaments.formats.fixtures import entries_in
from tournaments.formats.graph import Graph
from tournaments.formats.stage_histories import graph_of, members_of
from tournaments.models import Draw, LogEntry, Side, Tournament
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.placings import results_of
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.money.fees import reentry_fees_paid
from tournaments.queries.remembered import once_per_result


class MatchFacts(NamedTuple):
    id: int
    draw: int
    number: int
    status: str
    table: int | None
    sheet: int
    has_begun: bool
    finishers: list[Occupant]
    scores: list[list[int]]
    loser_returns: bool
    reason: str | None
    scheduled_at: datetime | None
    """On the wall clock, which a change of time zone leaves as it was."""
    is_moved: bool
    venue: str
    occupants: list[Occupant]

    @property
    def is_over(self) -> bool:
        return self.status == Status.FINISHED

    @property
    def is_drawn(self) -> bool:
        return self.reason == Reason.DRAW

    @property
    def result(self) -> object:
        return self.finishers, self.scores, self.is_drawn

    @property
    def call(self) -> tuple[int, list[Occupant]] | None:
        """Who was told to go to which table."""
        is_on = self.status in (Status.READY, Status.PLAYING)
        return (self.table, self.occupants) if self.table and is_on else None


class EntryFacts(NamedTuple):
    id: int
    name: str
    is_withdrawn: bool
    amount_paid: int
    owes: bool
    is_ticked: bool
    """As paid, or a share of it, where no fee is set."""


class Outcomes(NamedTuple):
    places: dict[int, int]
    disqualified: frozenset[int]
    qualified: dict[int, frozenset[int]]
    """By the number of each stage for which that is settled: who comes to it from another."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    matches: dict[int, MatchFacts]
    entries: dict[int, EntryFacts]
    published: dict[int, Draw]
    drafted: frozenset[int]
    """The ids of the stages that have a draft."""
    graph: Graph
    kept_draws: frozenset[int]
    outcomes: Outcomes
    reentries_paid: dict[int, int]
    """By entry, in centavos. It is empty while nobody is marked to return."""

    def drawn_in(self, draw_ids: Iterable[int]) -> set[int]:
        return {entry for each in draw_ids for entry in entries_in(self.published[each].layout)}


def snapshot_before(tournament: Tournament) -> Snapshot:
    """Nothing has been written yet, so the standings that pages share will do."""
    return _snapshot(tournament, _latest_outcomes(tournament))


def snapshot_after(tournament: Tournament) -> Snapshot:
    return _snapshot(tournament, _outcomes(tournament))


def _snapshot(tournament: Tournament, outcomes: Outcomes) -> Snapshot:
    draws = [*Draw.objects.standing_in(tournament).select_related("stage")]
    kept = tournament.log.filter(kind=LogEntry.Kind.DRAW_KEPT).values_list("data", flat=True)
    matches = _matches(tournament)
    has_reentries = any(each.loser_returns for each in matches.values())
    return Snapshot(
        matches=matches,
        entries=_entries(tournament),
        published={draw.id: draw for draw in draws if not draw.is_draft},
        drafted=frozenset(draw.stage_id for draw in draws if draw.is_draft),
        graph=graph_in(tournament),
        kept_draws=frozenset(data["draw"] for data in kept),
        outcomes=outcomes,
        reentries_paid=reentry_fees_paid(tournament) if has_reentries else {},
    )


def _matches(tournament: Tournament) -> dict[int, MatchFacts]:
    matches = tournament.matches.published()
    occupants: dict[int, list[Occupant]] = defaultdict(list)
    sides = Side.objects.filter(match__in=matches).values_list("match", "entry", "bye")
    for match_id, entry_id, is_bye in sides:
        occupants[match_id].append(BYE if is_bye else entry_id)
    about_its_place = "id", "draw", "number", "status", "table"
    about_its_record = "sheet", "has_begun", "finishers", "state__scores", "loser_returns"
    about_its_date = "scheduled_at", "is_moved", "venue"
    zone = ZoneInfo(tournament.time_zone)
    rows = matches.values_list(
        *about_its_place, *about_its_record, "state__reason", *about_its_date
    )
    found = (MatchFacts._make([*row, occupants[row[0]]]) for row in rows)
    return {each.id: _on_the_wall_clock(each, zone) for each in found}


def _on_the_wall_clock(match: MatchFacts, zone: ZoneInfo) -> MatchFacts:
    moment = match.scheduled_at
    return match._replace(scheduled_at=timezone.make_naive(moment, zone)) if moment else match


def _entries(tournament: Tournament) -> dict[int, EntryFacts]:
    columns = "id", "name", "withdrawn_after", "amount_paid", "is_charged", "paid", "paid_by"
    rows = tournament.entries.listed().values_list(*columns)
    return {
        entry_id: EntryFacts(
            entry_id,
            name,
            is_withdrawn=withdrawn_after is not None,
            amount_paid=amount,
            owes=is_charged and not paid,
            is_ticked=not is_charged and (paid or bool(shares)),
        )
        for entry_id, name, withdrawn_after, amount, is_charged, paid, shares in rows
    }


def _outcomes(tournament: Tournament) -> Outcomes:
    if not tournament.published:
        return Outcomes({}, frozenset(), {})
    histories = stage_histories_of(tournament)
    results = results_of(tournament, histories)
    return Outcomes(
        places={placing.entry.id: placing.place for placing in results.placings},
        disqualified=frozenset(entry.id for entry in results.disqualified),
        qualified={
            number: members_of(histories[number - 1][1])
            for number, source in graph_of(histories).sources.items()
            if source.stage and not histories[number - 1][1].is_awaited
        },
    )


_latest_outcomes = once_per_result(_outcomes)
