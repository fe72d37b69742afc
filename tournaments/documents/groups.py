"""Each group's standings and matches, with room for the results to come."""

from collections import defaultdict

from django.utils.translation import gettext as _
from reportlab.platypus import Flowable, KeepTogether, Spacer

from tournaments.documents.flow import BODY, HEADING, SOFT, STRONG, TITLE, build, say, table
from tournaments.documents.order import Order
from tournaments.formats.advancement import Status
from tournaments.models.match import MatchQuerySet
from tournaments.queries.cards import MatchCard
from tournaments.queries.course import course_of
from tournaments.queries.standings import StandingsTable, tables_of
from tournaments.queries.titles import distinct_title, group_title, stage_title

_ROWS_PER_TABLE = 400


def group_matches(order: Order) -> MatchQuerySet:
    matches = order.tournament.matches.published()
    return matches.exclude(id__in=matches.eliminating())


def groups(order: Order) -> bytes:
    tournament, course = order.tournament, course_of(order.tournament)
    story: list[Flowable] = [say(tournament.name, TITLE)]
    for stage in tournament.stages.all():
        rows = defaultdict(list)
        for match in group_matches(order).filter(stage=stage).with_sides():
            rows[match.group or 1].append(_match_row(MatchCard(match)))
        tables = tables_of(tournament, course, stage.number)
        if rows and not tables:
            story += [say(distinct_title(stage), HEADING), *_match_tables(rows[1])]
        for standings in tables:
            title = group_title(standings.group) if len(tables) > 1 else stage_title(stage.format)
            title = _("Stage {n}: {title}").format(n=stage.number, title=title)
            legend = " · ".join(" ".join(column) for column in standings.columns)
            first, *rest = _match_tables(rows[standings.group])
            block = [
                say(title, HEADING),
                _standings(standings),
                say(legend, SOFT),
                Spacer(0, 6),
                first,
            ]
            story += [KeepTogether(block), *rest] if len(tables) > 1 else [*block, *rest]
    return build(order, _("Groups"), story)


def _match_tables(rows: list[list[object]]) -> list[Flowable]:
    heading = [_("Match"), _("Round"), _("Table"), "", _("Score")]
    return [
        table([12, 14, 12, 108, 36], rows[n : n + _ROWS_PER_TABLE], heading)
        for n in range(0, len(rows), _ROWS_PER_TABLE)
    ]


def _standings(standings: StandingsTable) -> Flowable:
    """With no figures until there is a result, so that they can be written in."""
    rows = []
    for line in standings.lines:
        is_through = line.qualifies and standings.has_results
        name = say(f"{line.entry.number} · {line.entry.name}", STRONG if is_through else BODY)
        figures: list[object] = [line.position, *line.figures]
        position, *rest = figures if standings.has_results else [""] * len(figures)
        rows.append([position, name, *rest])
    heading = ["", _("Dupla"), *(short for short, _long in standings.columns)]
    count = len(standings.columns)
    return table([10, 172 - 14 * count, *[14] * count], rows, heading)


def _match_row(card: MatchCard) -> list[object]:
    match = card.match
    result = card.scores or card.outcome if match.status == Status.FINISHED else ""
    names = " × ".join(side.numbered for side in card.sides)
    return [match.number, match.round, match.table or "", names, say(result, SOFT)]
