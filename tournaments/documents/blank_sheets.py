"""Súmulas to fill in at the table: half a page where tentos are crossed out, or a whole one."""

from collections.abc import Sequence

from rules.phrases import Voice
from tournaments.documents.canvas import GREY, MARGIN, PdfCanvas
from tournaments.documents.lettering import BOLD, SERIF
from tournaments.documents.request import DocumentRequest
from tournaments.formats.advancement import Status
from tournaments.models.match import MatchQuerySet
from tournaments.queries.draws.titles import spell_terms
from tournaments.queries.matches.summaries import MatchSummary, SideSummary
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

_HALF = 143
_RIGHT = 210 - MARGIN
_MOST_GAMES = 15
_BOXES_IN_A_ROW, _ROWS_OF_BOXES = 15, 5
_HANDS = 32
_HANDS_ACROSS, _BANDS = 5, 4
_CLOSING_OF_A_PAGE = 255
_LETTERS_IN_A_LINE = 90


def matches_called(request: DocumentRequest) -> MatchQuerySet:
    return matches_to_play(request).occupying().order_by("table", "number")


def matches_to_play(request: DocumentRequest) -> MatchQuerySet:
    matches = request.tournament.matches.published().without_skipped()
    if request.number is not None:
        return matches.filter(number=request.number)
    return matches.exclude(status=Status.FINISHED)


def blank_sheets(request: DocumentRequest, matches: MatchQuerySet) -> bytes:
    canvas = PdfCanvas(request, _("Blank score sheets"))
    summaries = [*map(MatchSummary, matches.with_sides().prefetch_related("sides__entry__players"))]
    if request.tournament.ruleset.is_tallied:
        _half_pages(canvas, request, summaries)
    else:
        _whole_pages(canvas, request, summaries)
    return canvas.finish()


def _games_of(summary: MatchSummary) -> range:
    return range(1, min(summary.match.length.most_games, _MOST_GAMES) + 1)


def _hands_of(summary: MatchSummary, room: int) -> list[str]:
    """As many as a game has or the sheet holds, with a spare one where level sides play on."""
    length = summary.match.length
    hands = [f"{n + 1}ª" for n in range(min(length.fixed_hands or room, room))]
    return (hands if length.has_level_games else [*hands, "+"])[:room]


def _boxes_of(summary: MatchSummary) -> list[str]:
    """One for each tento to cross out or, with no target, for each hand's tentos."""
    if summary.match.length.fixed_hands:
        return _hands_of(summary, _BOXES_IN_A_ROW * _ROWS_OF_BOXES)
    return [str(point + 1) for point in range(summary.match.state["target"] or 1)]


def _rows_in_a_game(summary: MatchSummary) -> int:
    return -(-len(_boxes_of(summary)) // _BOXES_IN_A_ROW)


def _half_pages(
    canvas: PdfCanvas, request: DocumentRequest, summaries: Sequence[MatchSummary]
) -> None:
    """A match whose games do not fit on one half goes on to the next."""
    halves = []
    for summary in summaries:
        games, at_once = _games_of(summary), max(1, _ROWS_OF_BOXES // _rows_in_a_game(summary))
        halves += [(summary, games[n : n + at_once]) for n in range(0, len(games), at_once)]
    for n, (summary, games) in enumerate(request.counting(halves)):
        top = MARGIN + n % 2 * _HALF
        _heading(canvas, request, summary, top)
        _sides(canvas, summary, top + 26)
        _tentos(canvas, summary, games, top + 45)
        _closing(canvas, summary, summary.sides, top + 104)
        if n % 2 or n == len(halves) - 1:
            canvas.line((0, 148.5), (210, 148.5), is_cut=True)
            canvas.end_page()


def _whole_pages(
    canvas: PdfCanvas, request: DocumentRequest, summaries: Sequence[MatchSummary]
) -> None:
    """One for each game."""
    terms = request.tournament.terms
    rows = [Voice(_).say(row) for row in terms.ruleset.sheet_rows(terms.options)]
    for summary in request.counting(summaries):
        for game in (games := _games_of(summary)):
            _heading(canvas, request, summary, MARGIN)
            if len(games) > 1:
                canvas.text(170, MARGIN + 22, _("Game {n}").format(n=game), 11, BOLD, anchor=1)
            if rows:
                _sides(canvas, summary, MARGIN + 26)
                hands = _hands_of(summary, _BANDS * _HANDS_ACROSS)
                for band, first in enumerate(range(0, len(hands), _HANDS_ACROSS)):
                    _counts(canvas, MARGIN + 42 + band * 50, rows, hands[first:][:_HANDS_ACROSS])
            else:
                _hands(canvas, summary, MARGIN + 26)
            _closing(canvas, summary, summary.sides if rows else [], _CLOSING_OF_A_PAGE)
            canvas.end_page()


def _heading(
    canvas: PdfCanvas, request: DocumentRequest, summary: MatchSummary, top: float
) -> None:
    match = summary.match
    canvas.box(MARGIN, top, 24, 22)
    canvas.text(MARGIN + 12, top + 5, _("Table"), 9, anchor=0.5)
    canvas.text(MARGIN + 12, top + 18, str(match.table or ""), 32, BOLD, width=22, anchor=0.5)
    canvas.text(40, top + 6, _("Score sheet of match {n}").format(n=match.number), 18, SERIF)
    name, terms = request.tournament.name, spell_terms(match.options)
    lines = name, f"{summary.title} · {terms}"
    if len(lines[1]) > _LETTERS_IN_A_LINE:  # the footer has the tournament's name too
        lines = f"{summary.title} · {name}", terms
    for n, line in enumerate(lines):
        canvas.text(40, top + 12 + 5 * n, line, 10, width=130)
    canvas.text(40, top + 22, _("Start ____:____    End ____:____"), 9, grey=GREY)
    canvas.qr_code(
        _RIGHT - 22, top, 22, request.address("match", request.tournament.slug, match.number)
    )


def _sides(canvas: PdfCanvas, summary: MatchSummary, top: float) -> None:
    width = (_RIGHT - MARGIN) / len(summary.sides)
    for side in summary.sides:
        left = MARGIN + side.index * width
        canvas.box(left, top, width, 15)
        if side.entry:
            canvas.text(left + 2, top + 6.5, side.numbered, 13, BOLD, width=width - 4)
        canvas.text(left + 2, top + 12.5, _under(side), 9, width=width - 4, grey=GREY)


def _under(side: SideSummary) -> str:
    return dotted(side.entry.lineup, side.club) if side.entry else side.name


def _tentos(canvas: PdfCanvas, summary: MatchSummary, games: range, top: float) -> None:
    """Boxes to cross out for each game, under each side."""
    is_by_hands = bool(summary.match.length.fixed_hands)
    boxes, rows = _boxes_of(summary), _rows_in_a_game(summary)
    width, height = (_RIGHT - MARGIN) / len(summary.sides), min(18 * rows, 56 / len(games))
    across, tall = -(-len(boxes) // rows), (height - 5) / rows
    cell = (width - 16) / across
    for n, game in enumerate(games):
        y = top + n * height
        title = _("Game {n}: write each hand's tentos") if is_by_hands else _("Game {n}")
        canvas.text(MARGIN, y + 2.5, title.format(n=game), 8, grey=GREY)
        for side in summary.sides:
            left = MARGIN + side.index * width
            for point, label in enumerate(boxes):
                x, under = left + point % across * cell, y + 3.5 + point // across * tall
                canvas.box(x, under, cell, tall)
                if is_by_hands:
                    canvas.text(x + 0.5, under + 2.2, label, 5.5, width=cell, grey=0.55)
                else:
                    middle = x + cell / 2, under + 1 + tall / 2
                    canvas.text(*middle, label, 8, width=cell, anchor=0.5, grey=0.55)
            canvas.box(left + width - 14.5, y + 3.5, 12, tall * rows)
            canvas.text(left + width - 8.5, y + 2.5, _("Total"), 7, anchor=0.5, grey=GREY)


def _counts(canvas: PdfCanvas, top: float, rows: list[str], hands: list[str]) -> None:
    """Under each side, the lines of its count, hand by hand."""
    width, height = (_RIGHT - MARGIN) / 2, 45 / len(rows)
    for left in (MARGIN, MARGIN + width):
        for column, hand in enumerate(hands):
            x = left + 23 + column * 13.6
            canvas.text(x + 6.8, top + 2.5, hand, 7, anchor=0.5, grey=GREY)
            for n in range(len(rows)):
                canvas.box(x, top + 3.5 + n * height, 13.6, height)
        for n, row in enumerate(rows):
            canvas.text(left + 0.5, top + 4.5 + (n + 0.5) * height, row, 7, width=22)


def _hands(canvas: PdfCanvas, summary: MatchSummary, top: float) -> None:
    """A column for each side: its score after each hand, its place and its signature."""
    left = MARGIN + 16
    width = (_RIGHT - left) / len(summary.sides)
    for side in summary.sides:
        x = left + side.index * width
        canvas.box(x, top, width, 11)
        if side.entry:
            canvas.text(x + 1, top + 4.5, f"nº {side.entry.number}", 10, BOLD, width=width - 2)
            canvas.text(x + 1, top - 0.8, side.club, 6.5, width=width - 2, grey=GREY)
            canvas.text(x + 1, top + 9, side.short_name, 9, width=width - 2)
    lines = [(hand, 5.6) for hand in _hands_of(summary, _HANDS)]
    y = top + 11
    for title, height in [*lines, (_("Total"), 7), (_("Place"), 7), (_("Signature"), 11)]:
        canvas.text(left - 1, y + height / 2 + 1, title, 7.5, width=15, anchor=1, grey=GREY)
        for side in summary.sides:
            canvas.box(left + side.index * width, y, width, height)
        y += height


def _closing(
    canvas: PdfCanvas, summary: MatchSummary, signing: list[SideSummary], top: float
) -> None:
    def blank(left: float, right: float, y: float, label: str) -> None:
        canvas.line((left, y), (right, y))
        canvas.text(left, y + 3.2, label, 7.5, width=right - left, grey=GREY)

    winner = _("Who won (number and name)")
    if summary.match.length.may_be_drawn:
        winner = _("Who won (number and name), or a draw")
    blank(MARGIN, 70, top + 6, winner)
    blank(74, _RIGHT, top + 6, _("Infractions and remarks, with the article"))
    signers = [side.numbered if side.entry else "" for side in signing] + [_("The referee")]
    width = (_RIGHT - MARGIN + 4) / max(3, len(signers))
    for n, name in enumerate(signers):
        left = MARGIN + n * width
        blank(left, left + width - 4, top + 20, f"{_('Signature')}: {name}")
