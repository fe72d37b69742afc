"""The walkovers that an entry's absence has cost."""

from django.db.models import Q
from django.utils import timezone

from scoring.state import Reason
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import WITH_STANDINGS, Section
from tournaments.models import Draw, Entry, Match, Tournament
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.placings import latest_results_of


def past_walkovers_of(entry: Entry) -> list[Match]:
    """Those of its withdrawal whose turn has come. The others are still to play."""
    finished = entry.tournament.matches.published().filter(status=Status.FINISHED)
    theirs = finished.filter(sides__entry=entry, state__reason=Reason.WALKOVER).with_sides()
    latest = _latest_draws(entry.tournament)
    return [
        match
        for match in theirs
        if _is_for_a_withdrawal(match) and (match.draw_id not in latest or _has_had_its_turn(match))
    ]


def _latest_draws(tournament: Tournament) -> set[int]:
    """The ids of the last one of each stage that is still in play."""
    graph, draws = graph_in(tournament), Draw.objects.published_in(tournament)
    latest = dict(draws.values_list("stage__number", "id"))
    return {latest[n] for n in latest if latest.keys().isdisjoint(graph.closing(n))}


def _is_for_a_withdrawal(match: Match) -> bool:
    last = match.events.filter(sheet=match.sheet).last()
    return last is not None and last.body.get("cause") == "withdrawal"


def _has_had_its_turn(match: Match) -> bool:
    if match.table is not None or match.has_begun:
        return True
    if match.scheduled_at:
        return match.scheduled_at <= timezone.now()
    after_it = match.draw.matches.filter(sides__source=match)
    if match.section in WITH_STANDINGS:
        after_it = match.draw.matches.filter(group=match.group, round__gte=match.round)
    return after_it.filter(Q(has_begun=True) | Q(table__isnull=False)).exists()


def no_shows_in(tournament: Tournament) -> list[Entry]:
    """Those that did not come to their last match, and would be called to another."""
    finished = tournament.matches.published().filter(status=Status.FINISHED)
    missed_at = {
        match.entry_ids[side]: match.version
        for match in finished.filter(state__absent__0__isnull=False)
        .order_by("version")
        .with_sides()
        for side in match.state["absent"]
    }
    latest, no_shows = _latest_draws(tournament) if missed_at else set(), []
    goes_on = bool(missed_at) and not latest_results_of(tournament).is_over
    for entry in tournament.entries.holding_places().filter(id__in=missed_at):
        theirs = tournament.matches.published().filter(sides__entry=entry)
        came_since = theirs.begun().filter(version__gt=missed_at[entry.id]).exists()
        is_due = theirs.filter(status__in=[Status.READY, Status.WAITING]).exists()
        is_paired_again = theirs.filter(draw__in=latest, section=Section.SWISS).exists() and goes_on
        if not came_since and (is_due or is_paired_again):
            no_shows.append(entry)
    return no_shows
