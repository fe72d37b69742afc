"""Free places, and who of the waiting list is next for them."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from django.db.models import Q

from rules.refusal import Refusal
from tournaments.formats.fixtures import entries_in
from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.models import Draw, Entry, LogEntry, Tournament
from tournaments.models.entry import EntryQuerySet
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.entries.capacity import Capacity


class Obstacle(Enum):
    """Why a sign-up goes on the waiting list."""

    FULL = auto()
    DRAFT = auto()
    """A stranger must not undo the draw that the organizer is looking at."""
    QUEUE = auto()
    """There is a place for it too, but others asked first."""


def obstacles_to_signing_up(
    tournament: Tournament, categories: Sequence[str]
) -> dict[str, Obstacle | None]:
    """For each of those categories. In a tournament that has none, any name will do."""
    places, first_stages = Capacity(tournament), FirstStages(tournament)
    in_line = [*_in_line(tournament).values_list("category", flat=True)]
    undrawn = {category for category in {*in_line} if not first_stages.is_drawn_for(category)}
    for category in (each for each in in_line if each in undrawn):
        places.take(category)
    drafted = {*Draw.objects.standing_in(tournament).values_list("stage__number", flat=True)}

    def obstacle(category: str) -> Obstacle | None:
        if places.free_in(category) == 0:
            return Obstacle.FULL
        if drafted and drafted.intersection(first_stages.line_for(category)):
            return Obstacle.DRAFT
        has_a_queue = category in in_line if tournament.categories else bool(in_line)
        return Obstacle.QUEUE if has_a_queue else None

    return {category: obstacle(category) for category in categories}


def next_for_a_place(tournament: Tournament) -> list[Entry]:
    """Those who wait and can be given a place now. A full category holds up no other."""
    in_line = [*_in_line(tournament)]
    if not in_line:
        return []
    places, first_stages = Capacity(tournament), FirstStages(tournament)
    is_apart = tournament.is_divided
    unlimited = [entry for entry in in_line if places.free_in(entry.category) is None]
    # Each of these is by the draw that an entry would go into.
    given_up: dict[str, int] = {}
    seats: dict[str, int] = {}
    given: Counter[str] = Counter()
    found = []
    for entry in in_line:
        draw, free = entry.category if is_apart else "", places.free_in(entry.category)
        if free is None and draw not in given_up:
            waiting = [each for each in unlimited if not is_apart or each.category == draw]
            given_up[draw] = _free_with_no_limit(first_stages, waiting)
        if free == 0 or (free is None and given[draw] >= given_up[draw]):
            continue
        if draw not in seats:
            seats[draw] = _seats_for(first_stages, entry)
        if given[draw] < seats[draw]:
            given[draw] += 1
            places.take(entry.category)
            found.append(entry)
    return found


def _free_with_no_limit(first_stages: FirstStages, waiting: Sequence[Entry]) -> int:
    held_up = sum(entry.waiting_reason == Entry.WaitingReason.DRAFT for entry in waiting)
    return held_up + _places_given_up(first_stages, waiting[0])


def _seats_for(first_stages: FirstStages, first: Entry) -> int:
    """Each late entry changes the draw, so only the first one's opening is known."""
    tournament = first_stages.tournament
    if not first_stages.is_drawn_for(first.category):
        return MAX_ENTRANTS
    return len(vacancies_in(tournament, first.category)) or _has_an_opening(tournament, first)


def vacancies_in(tournament: Tournament, category: str) -> list[Entry]:
    """Withdrawn entries whose place in the first draw another can still take."""
    line = FirstStages(tournament).line_for(category)
    draws = [*Draw.objects.published_in(tournament).of_stages(line)[:2]]
    if len(draws) != 1:
        return []
    begun = draws[0].matches.begun()
    withdrawn = tournament.entries.signed_up().exclude(withdrawn_after=None)
    return [
        entry
        for entry in withdrawn.filter(id__in=entries_in(draws[0].layout))
        if not begun.filter(Q(sides__entry=entry) | Q(sides__source__sides__entry=entry)).exists()
    ]


def draw_open_to_latecomers(tournament: Tournament, category: str) -> Draw | None:
    """The latest of the stage in which that category begins, until another is drawn from it."""
    line = FirstStages(tournament).line_for(category)
    draws = Draw.objects.published_in(tournament)
    return None if draws.of_stages(line[1:]).exists() else draws.of_stages(line).last()


def _in_line(tournament: Tournament) -> EntryQuerySet:
    """One that was set aside as absent is back in line once it arrives."""
    waiting = tournament.entries.waiting_list()
    return waiting.exclude(waiting_reason=Entry.WaitingReason.SET_ASIDE, present=False)


def _places_given_up(first_stages: FirstStages, first: Entry) -> int:
    """With no limit set, a place is free if someone left after the first in line signed up."""
    tournament = first_stages.tournament
    rivals = {*first_stages.rivals_for(first.category).values_list("id", flat=True)}
    kinds = (LogEntry.Kind.ENTRY_REMOVED, LogEntry.Kind.WITHDRAWAL, LogEntry.Kind.ATTENDANCE)
    never_placed = {*tournament.entries.filter(waiting=True).values_list("id", flat=True)}
    free = 0
    signed_up = tournament.log.filter(kind=LogEntry.Kind.ENTRY, data__entry=first.id).first()
    for row in tournament.log.filter(kind__in=kinds, id__gt=signed_up.id if signed_up else 0):
        if row.data["entry"] not in rivals:
            continue
        if row.kind == LogEntry.Kind.ENTRY_REMOVED:
            free += row.data["entry"] not in never_placed
        elif (has_left := row.data.get("withdrawn", row.data.get("waiting"))) is not None:
            free = free + 1 if has_left else max(0, free - 1)
    return free


def _has_an_opening(tournament: Tournament, entry: Entry) -> bool:
    latest = draw_open_to_latecomers(tournament, entry.category)
    if latest is None:
        return False
    stage, history = stage_histories_of(tournament)[latest.stage.number - 1]
    if stage.is_over(history) or history.has_a_playoff:
        return False
    try:
        openings = [*stage.openings(history, entry.id)]
    except Refusal:  # the stage is as large as its format allows
        return False
    by_line = [*latest.matches.values_list("id", flat=True)]
    played_on = latest.matches.filter(Q(has_begun=True) | Q(feeds__match__has_begun=True))
    closed = {*played_on.values_list("id", flat=True)}
    return any(
        each.filled_line is None or by_line[each.filled_line] not in closed for each in openings
    )
