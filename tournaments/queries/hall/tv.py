"""What the hall's TV shows in turn. It reads no more than its slides can hold."""

from dataclasses import dataclass

from django.db.models import Exists, Min, OuterRef, Q

from tournaments.formats.advancement import Status
from tournaments.formats.graph import Graph
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.models import Draw, Match, Side, Tournament
from tournaments.models.match import MatchQuerySet
from tournaments.queries.draws.brackets import Round, rounds_of
from tournaments.queries.draws.clubs import ClubRow, latest_club_tables_of
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.meetings import ClubMeeting, meetings_in
from tournaments.queries.draws.placings import Title, latest_results_of
from tournaments.queries.draws.stages import stages_on_show
from tournaments.queries.draws.standings import Standings, standings_by_stage
from tournaments.queries.hall.status import HallStatus, first_of
from tournaments.queries.matches.summaries import MatchSummary

MOST_CALLS = 256
MOST_IN_PLAY = 128
MOST_IN_ROUNDS = 256
"""With more of each, the slides would take longer than a match to come round."""
NEXT_SHOWN = 3


@dataclass(frozen=True, slots=True)
class StageOnTv:
    number: int
    rounds: list[Round]
    standings: list[Standings]
    clubs: list[ClubRow]
    """In a league of teams; and so are the meetings, of the round in play."""
    meetings: list[ClubMeeting]


@dataclass(frozen=True, slots=True)
class OnTv:
    called: list[MatchSummary]
    called_count: int
    next_up: list[MatchSummary]
    in_play: list[MatchSummary]
    graph: Graph
    stages: list[StageOnTv]
    titles: list[Title]
    """Those that are decided."""
    club_ranking: list[ClubRow]


def on_tv(tournament: Tournament) -> OnTv:
    hall, graph = HallStatus(tournament), graph_in(tournament)
    latest_draws = dict(Draw.objects.published_in(tournament).values_list("stage__number", "id"))
    shown = stages_on_show(graph, latest_draws.keys())
    at_tables = hall.at_tables.prefetch_related("sides__entry__players")
    called = at_tables.filter(status=Status.READY)
    matches = {number: Match.objects.filter(draw=latest_draws[number]) for number in shown}
    may_have_ended = any(not each.unfinished().exists() for each in matches.values())
    titles = latest_results_of(tournament).titles if may_have_ended else []
    has_a_ranking = bool(shown and tournament.club_ranking)
    return OnTv(
        called=first_of(called, MOST_CALLS),
        called_count=called.count(),
        next_up=first_of(hall.queue, NEXT_SHOWN),
        in_play=first_of(at_tables.filter(status=Status.PLAYING), MOST_IN_PLAY),
        graph=graph,
        stages=[
            _stage(tournament, graph, number, matches[number], MOST_IN_ROUNDS // len(shown))
            for number in shown
        ],
        titles=[title for title in titles if title.is_over and title.placings],
        club_ranking=latest_club_tables_of(tournament)[None] if has_a_ranking else [],
    )


def _stage(
    tournament: Tournament, graph: Graph, number: int, matches: MatchQuerySet, most: int
) -> StageOnTv:
    """`matches` are those of its latest draw."""
    standings = [] if matches.eliminating().exists() else standings_by_stage(tournament)[number]
    if not standings:
        return StageOnTv(number, _open_rounds(matches, most), [], [], [])
    if not isinstance(graph[number], TeamLeague):
        return StageOnTv(number, [], standings, [], [])
    clubs = latest_club_tables_of(tournament).get(number, [])
    current = matches.unfinished().aggregate(first=Min("round"))["first"]
    size = len(clubs[0].entries) if clubs else 0
    whole_meetings = max(1, most // size) * size if size else 0
    in_play = first_of(matches.filter(round=current or 0).with_sides(), whole_meetings)
    return StageOnTv(
        number, [], standings, clubs, meetings_in(in_play, clubs, standings[0].annulled)
    )


def _open_rounds(matches: MatchQuerySet, most: int) -> list[Round]:
    """Those in which a side is known and a match is left, without their byes."""
    has_a_side = Exists(Side.objects.filter(match=OuterRef("id"), entry__isnull=False))
    known = matches.without_skipped().filter(has_a_side)
    left = known.exclude(status=Status.FINISHED).order_by().values_list("section", "round")
    in_one_of_them = Q(id=0)
    for section, number in left.distinct():
        in_one_of_them |= Q(section=section, round=number)
    shown = known.filter(in_one_of_them).with_sides().prefetch_related("sides__entry__players")
    return rounds_of(shown.order_by("round", "number")[:most])
