"""Each group's standings and matches, with room for the results to come."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import groupby

from reportlab.platypus import Flowable, KeepTogether, Spacer

from rules.phrases import spell_score
from scoring.state import Reason
from tournaments.documents.clubs import club_table
from tournaments.documents.flow import BODY, HEADING, SOFT, STRONG, TITLE, build, grid, grids, say
from tournaments.documents.request import DocumentRequest
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import Phase
from tournaments.formats.graph import Graph
from tournaments.formats.stage_histories import graph_of
from tournaments.models import Entry
from tournaments.models.match import MatchQuerySet
from tournaments.queries.draws.club_columns import team_table
from tournaments.queries.draws.clubs import ClubRow, team_tables_of
from tournaments.queries.draws.meetings import meetings_in
from tournaments.queries.draws.onward import destination_names, names_its_stages, where_they_go
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.draws.standings import Standings, standings_of
from tournaments.queries.draws.titles import distinct_title, group_title, stage_title, stage_titles
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _


def group_matches(request: DocumentRequest) -> MatchQuerySet:
    matches = request.tournament.matches.published()
    return matches.exclude(id__in=matches.eliminating())


def groups(request: DocumentRequest) -> bytes:
    tournament, histories = request.tournament, stage_histories_of(request.tournament)
    graph, teams = graph_of(histories), team_tables_of(tournament, histories)
    story: list[Flowable] = [say(tournament.name, TITLE)]
    for stage in tournament.stages.all():
        by_group = defaultdict(list)
        for match in group_matches(request).filter(stage=stage).with_sides():
            by_group[match.group or 1].append(MatchSummary(match))
        tables = standings_of(tournament, histories, stage.number)
        clubs = teams.get(stage.number, [])
        if by_group and not tables:
            rows = [_match_row(each, frozenset()) for each in by_group[1]]
            story += [say(distinct_title(stage), HEADING), *_match_tables(rows)]
        for standings in tables:
            title = _title(graph, stage.number, standings.group if len(tables) > 1 else None)
            legend = dotted(*(" ".join(column) for column in standings.columns))
            first, *rest = _match_tables([*_rows(by_group[standings.group], standings, clubs)])
            block = [
                *(club_table(team_table(clubs, title)) if clubs else []),
                say(_("Dupla by dupla") if clubs else title, HEADING),
                _standings(standings, destination_names(graph, stage.number)),
                say(legend, SOFT),
                say(" ".join(where_they_go(graph, stage.number)), SOFT),
                *(say(warning, STRONG) for warning in standings.warnings),
                say(standings.how_to_check_the_lot, SOFT),
                Spacer(0, 6),
                first,
            ]
            story += [KeepTogether(block), *rest] if len(tables) > 1 else [*block, *rest]
    return build(request, _("Groups"), story)


def _title(graph: Graph, number: int, group: int | None) -> str:
    within = group_title(group) if group else ""
    if names_its_stages(graph):
        return dotted(stage_titles(graph)[number], within)
    return _("Stage {n}: {title}").format(n=number, title=within or stage_title(graph[number]))


def _rows(
    summaries: Sequence[MatchSummary], standings: Standings, clubs: Sequence[ClubRow]
) -> Iterator[list[object]]:
    """In a league of teams, each meeting heads its matches."""
    annulled = standings.annulled
    if not clubs:
        yield from (_match_row(each, annulled) for each in summaries)
        return
    for number, one_round in groupby(summaries, lambda each: each.match.round):
        for meeting in meetings_in(one_round, clubs, annulled):
            score = spell_score(meeting.score) if meeting.score and meeting.is_over else ""
            yield ["", number, "", say(" × ".join(meeting.clubs), STRONG), say(score, STRONG)]
            yield from (_match_row(each, annulled) for each in meeting.summaries)


def _match_tables(rows: list[list[object]]) -> list[Flowable]:
    heading = [_("Match"), _("Round"), _("Table"), "", _("Score")]
    return grids([12, 14, 12, 88, 56], rows, heading)


def _standings(standings: Standings, destinations: Mapping[int, str]) -> Flowable:
    """With no figures until there is a result, so that they can be written in."""
    rows = []
    for line in standings.ranked:
        is_through = line.qualifies and standings.has_results
        name = say(_named(line.entry), STRONG if is_through else BODY)
        figures: list[object] = [line.position, *line.figures]
        position, *rest = figures if standings.has_results else [""] * len(figures)
        goes_to = is_through and destinations.get(line.goes_to or 0)
        said = [f"→ {goes_to}" if goes_to else "", line.status, line.remark]
        remark = say(dotted(*said), SOFT)
        rows.append([position, name, remark, *rest])
    heading = ["", _("Dupla"), "", *(short for short, _long in standings.columns)]
    count = len(standings.columns)
    figure, remarks = (14, 40) if count <= 5 else (11.5, 26)
    return grid([10, 172 - remarks - figure * count, remarks, *[figure] * count], rows, heading)


def _named(entry: Entry) -> str:
    return f"{entry.number} · {entry.name}" + f" ({entry.club})" * bool(entry.club)


def _match_row(summary: MatchSummary, annulled: Set[int]) -> list[object]:
    match = summary.match
    names = " × ".join(side.numbered for side in summary.sides)
    said = [
        _("Play-off") if match.phase == Phase.PLAYOFF else "",
        _result(summary),
        _("Does not count") if summary.is_annulled_by(annulled) else "",
    ]
    result = say(dotted(*said), SOFT)
    return [match.number, match.round, match.table or "", names, result]


def _result(summary: MatchSummary) -> str:
    """The score goes in the order of the names beside it."""
    if summary.match.status != Status.FINISHED:
        return ""
    if summary.has_many_sides:
        return dotted(summary.scores, summary.places)
    if summary.scores and summary.match.state["reason"] == Reason.SCORE:
        return summary.scores
    return dotted(summary.scores, summary.outcome)
