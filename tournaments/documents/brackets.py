"""A bracket on A4, in as many pages as keep it legible, to be carried on by pen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from tournaments.documents.canvas import BOLD, GREY, MARGIN, PLAIN, SERIF, Sheet
from tournaments.documents.order import Order
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import WINNER, Phase
from tournaments.models import Match, Side
from tournaments.models.match import MatchQuerySet
from tournaments.queries.brackets import Lane, Round, lanes_of
from tournaments.queries.cards import MatchCard
from tournaments.queries.titles import distinct_title

_COLUMNS, _ROWS = 4, 16
_TOP, _SPAN, _GAP, _SIDE = 28, 257, 4, 6
Column = tuple[str, Sequence[MatchCard]]


def bracket_matches(order: Order) -> MatchQuerySet:
    return order.tournament.matches.published().eliminating()


def brackets(order: Order) -> bytes:
    sheet, pages = Sheet(order, _("Bracket")), []
    onward: dict[int, list[str]] = defaultdict(list)
    for stage in order.tournament.stages.all():
        matches = [*bracket_matches(order).filter(stage=stage).with_sides()]
        _look_through_byes(matches)
        for match in (match for match in matches if match.status != Status.SKIPPED):
            for side in (side for side in match.side_rows if side.source_id):
                goes = _("wins → {n}") if side.source_rank == WINNER else _("loses → {n}")
                onward[side.source_id or 0].append(goes.format(n=match.number))
        for lane in lanes_of(matches):
            title = " · ".join(filter(None, [distinct_title(stage), lane.title]))
            pages += [(title, columns, lane.third_place) for columns in _pages(lane)]
    for title, columns, third in order.counting(pages):
        sheet.text(MARGIN, MARGIN + 4, f"{order.tournament.name} · {title}", 15, SERIF, width=186)
        _draw(sheet, columns, onward)
        if third and columns[-1][1][-1].match.phase == Phase.FINAL:
            _third_place(sheet, third, columns)
        sheet.end_page()
    return sheet.finish()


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
    rounds = [(each.title, each.cards) for each in lane.rounds]
    while rounds:
        parts = -(-len(rounds[0][1]) // _ROWS)
        taken = _COLUMNS + (parts == 1 and len(rounds) == _COLUMNS + 1)
        band, rounds = rounds[:taken], rounds[taken:]
        parts = -(-max(len(cards) for _, cards in band) // _ROWS)
        for part in range(parts):
            yield [
                (title, cards[len(cards) * part // parts : len(cards) * (part + 1) // parts])
                for title, cards in band
            ]


def _third_place(sheet: Sheet, third: Round, columns: list[Column]) -> None:
    step = _step(sheet, columns)
    x, y = MARGIN + (len(columns) - 1) * step, _TOP + _span(columns) / 2 + 38
    sheet.text(x, y - 11, third.title, 10, BOLD, width=step - _GAP)
    _match(sheet, third.cards[0], x, y, step - _GAP, [])


def _step(sheet: Sheet, columns: list[Column]) -> float:
    return (sheet.width - 2 * MARGIN + _GAP) / max(3, len(columns))


def _span(columns: list[Column]) -> float:
    return min(_SPAN, 32 * max(len(cards) for _, cards in columns))


def _draw(sheet: Sheet, columns: list[Column], onward: dict[int, list[str]]) -> None:
    step, span = _step(sheet, columns), _span(columns)
    exits: dict[int | None, tuple[float, float]] = {}
    for n, (title, cards) in enumerate(columns):
        x, width = MARGIN + n * step, step - _GAP
        sheet.text(x, _TOP - 3, title, 10, BOLD, width=width)
        for row, card in enumerate(cards):
            y = _TOP + (row + 0.5) * span / len(cards) + 1.5
            for side in card.match.side_rows:
                if side.source_rank == WINNER and (start := exits.get(side.source_id)):
                    bend = x - _GAP / 2
                    sheet.line(start, (bend, start[1]), (bend, y), (x, y))
            _match(sheet, card, x, y, width, sorted(onward[card.match.id], reverse=True))
            exits[card.match.id] = (x + width, y)


def _match(
    sheet: Sheet, card: MatchCard, x: float, y: float, width: float, onward: list[str]
) -> None:
    match = card.match
    label = [_("Match {n}").format(n=match.number)]
    if match.is_on and match.table:
        label.append(_("Table {n}").format(n=match.table))
    sheet.text(x, y - _SIDE - 0.8, " · ".join([*label, *onward]), 6.5, width=width, grey=GREY)
    for side in card.sides:
        top = y + (side.index - 1) * _SIDE
        sheet.box(x, top, width - 6, _SIDE)
        sheet.box(x + width - 6, top, 6, _SIDE)
        if side.entry:
            font = BOLD if side.is_winner else PLAIN
            sheet.text(
                x + 1,
                top + 4.2,
                f"{side.entry.number} · {side.short_name}",
                9,
                font,
                width=width - 7.5,
            )
        else:
            sheet.text(x + 1, top + 2.2, side.name, 5.5, width=width - 8, grey=0.5)
        if match.status == Status.FINISHED:
            figure = "W.O." if side.is_absent else "" if side.figure is None else str(side.figure)
            sheet.text(
                x + width - 3,
                top + 4.2,
                figure,
                7 if side.is_absent else 9,
                BOLD,
                width=5.6,
                anchor=0.5,
            )
