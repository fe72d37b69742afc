"""A bracket on A4, in as many pages as keep it legible, to be carried on by pen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tournaments.documents.canvas import GREY, MARGIN, PdfCanvas
from tournaments.documents.lettering import BOLD, PLAIN, SERIF
from tournaments.documents.request import DocumentRequest
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import WINNER, Phase
from tournaments.formats.graph import Graph
from tournaments.formats.knockouts.hat import KnockoutFromAHat
from tournaments.models import Match, Side
from tournaments.models.match import MatchQuerySet
from tournaments.queries.draws.brackets import Lane, Round, lanes_of
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.onward import where_they_go
from tournaments.queries.draws.titles import distinct_title
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

_COLUMNS, _ROWS = 4, 16
_TOP, _SPAN, _GAP, _SIDE = 28, 257, 4, 6
Column = tuple[str, Sequence[MatchSummary]]


def bracket_matches(request: DocumentRequest) -> MatchQuerySet:
    return request.tournament.matches.published().eliminating()


def brackets(request: DocumentRequest) -> bytes:
    canvas, pages = PdfCanvas(request, _("Bracket")), []
    onward: dict[int, list[str]] = defaultdict(list)
    graph = graph_in(request.tournament)
    for stage in request.tournament.stages.all():
        note = " ".join(_notes(graph, stage.number))
        matches = [*bracket_matches(request).filter(stage=stage).with_sides()]
        _look_through_byes(matches)
        for match in (match for match in matches if match.status != Status.SKIPPED):
            for side in (side for side in match.side_rows if side.source_id):
                goes = _("wins → {n}") if side.source_rank == WINNER else _("loses → {n}")
                onward[side.source_id or 0].append(goes.format(n=match.number))
        for lane in lanes_of(matches):
            title = dotted(distinct_title(stage), lane.title)
            pages += [(title, note, columns, lane.third_place) for columns in _pages(lane)]
    for title, note, columns, third in request.counting(pages):
        canvas.text(
            MARGIN, MARGIN + 4, f"{request.tournament.name} · {title}", 15, SERIF, width=186
        )
        canvas.text(MARGIN, MARGIN + 8.5, note, 8, width=186, grey=GREY)
        _draw(canvas, columns, onward)
        if third and any(each.match.phase == Phase.FINAL for each in columns[-1][1]):
            _third_place(canvas, third, columns)
        canvas.end_page()
    return canvas.finish()


def _notes(graph: Graph, number: int) -> Iterator[str]:
    """What the columns do not show."""
    if isinstance(graph[number], KnockoutFromAHat):
        yield _("Each round is a fresh draw among those left.")
    yield from where_they_go(graph, number)


def _look_through_byes(matches: list[Match]) -> None:
    """Paper passes nobody along, so a side to come names the real match that it comes from."""
    passing: dict[int | None, Side] = {}
    for match in matches:
        for side in match.side_rows:
            if side.occupant is None and (real := passing.get(side.source_id)):
                side.source_id, side.source_number = real.source_id, real.source_number
                side.source_rank = real.source_rank
            if match.status == Status.SKIPPED and side.occupant is None:
                passing[match.id] = side


def _pages(lane: Lane) -> Iterator[list[Column]]:
    """Four rounds at a time, each cut into as many parts as the first of them needs."""
    rounds = [(each.title, each.summaries) for each in lane.rounds]
    while rounds:
        parts = -(-len(rounds[0][1]) // _ROWS)
        taken = _COLUMNS + (parts == 1 and len(rounds) == _COLUMNS + 1)
        band, rounds = rounds[:taken], rounds[taken:]
        sizes = [len(summaries) for _title, summaries in band]
        # Cutting between the last round's matches keeps each on the page of those that feed it.
        is_a_tree = all(size % sizes[-1] == 0 for size in sizes) and max(sizes) <= _ROWS * sizes[-1]
        units = sizes[-1] if is_a_tree else -(-max(sizes) // _ROWS)
        parts = -(-units // (_ROWS * units // max(sizes)))
        for part in range(parts):
            first, last = (units * edge // parts for edge in (part, part + 1))
            yield [
                (title, summaries[len(summaries) * first // units : len(summaries) * last // units])
                for title, summaries in band
            ]


def _third_place(canvas: PdfCanvas, third: Round, columns: list[Column]) -> None:
    step = _step(canvas, columns)
    x, y = MARGIN + (len(columns) - 1) * step, _TOP + _span(columns) / 2 + 38
    canvas.text(x, y - 11, third.title, 10, BOLD, width=step - _GAP)
    _match(canvas, third.summaries[0], x, y, step - _GAP, [])


def _step(canvas: PdfCanvas, columns: list[Column]) -> float:
    return (canvas.width - 2 * MARGIN + _GAP) / max(3, len(columns))


def _span(columns: list[Column]) -> float:
    return min(_SPAN, 32 * max(len(summaries) for _, summaries in columns))


def _draw(canvas: PdfCanvas, columns: list[Column], onward: dict[int, list[str]]) -> None:
    step, span = _step(canvas, columns), _span(columns)
    exits: dict[int | None, tuple[float, float]] = {}
    for n, (title, summaries) in enumerate(columns):
        x, width = MARGIN + n * step, step - _GAP
        canvas.text(x, _TOP - 3, title, 10, BOLD, width=width)
        for row, summary in enumerate(summaries):
            y = _TOP + (row + 0.5) * span / len(summaries) + 1.5
            for side in summary.match.side_rows:
                if side.source_rank == WINNER and (start := exits.get(side.source_id)):
                    bend = x - _GAP / 2
                    canvas.line(start, (bend, start[1]), (bend, y), (x, y))
            _match(canvas, summary, x, y, width, sorted(onward[summary.match.id], reverse=True))
            exits[summary.match.id] = (x + width, y)


def _match(
    canvas: PdfCanvas, summary: MatchSummary, x: float, y: float, width: float, onward: list[str]
) -> None:
    match = summary.match
    label = [_("Match {n}").format(n=match.number)]
    if match.is_on and match.table:
        label.append(_("Table {n}").format(n=match.table))
    if summary.is_unneeded:
        label.append(_("Not needed"))
    label += [side.mishap for side in summary.sides if side.mishap and not side.is_absent]
    canvas.text(x, y - _SIDE - 0.8, dotted(*label, *onward), 6.5, width=width, grey=GREY)
    for side in summary.sides:
        top = y + (side.index - 1) * _SIDE
        canvas.box(x, top, width - 6, _SIDE)
        canvas.box(x + width - 6, top, 6, _SIDE)
        if side.entry:
            font = BOLD if side.is_winner else PLAIN
            name = f"{side.entry.number} · {side.short_name}"
            down, size = (3, 8) if side.club else (4.2, 9)
            canvas.text(x + 1, top + down, name, size, font, width=width - 7.5)
            canvas.text(x + 1, top + 5.4, side.club, 5.5, width=width - 7.5, grey=GREY)
        else:
            canvas.text(x + 1, top + 2.2, side.name, 5.5, width=width - 8, grey=0.5)
        if match.status == Status.FINISHED:
            figure = "W.O." if side.is_absent else "" if side.figure is None else str(side.figure)
            canvas.text(
                x + width - 3,
                top + 4.2,
                figure,
                7 if side.is_absent else 9,
                BOLD,
                width=5.6,
                anchor=0.5,
            )
