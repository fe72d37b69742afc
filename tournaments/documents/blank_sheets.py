"""Súmulas to fill in at the table, two to a page."""

from django.utils.translation import gettext as _

from rules.phrases import Voice
from tournaments.documents.canvas import BOLD, GREY, MARGIN, SERIF, Sheet
from tournaments.documents.order import Order
from tournaments.formats.advancement import Status
from tournaments.models.match import MatchQuerySet
from tournaments.queries.cards import MatchCard, SideCard
from tournaments.queries.titles import spell_terms

_HALF = 143
_RIGHT = 210 - MARGIN
_MOST_GAMES = 5


def matches_called(order: Order) -> MatchQuerySet:
    return matches_to_play(order).occupying().order_by("table", "number")


def matches_to_play(order: Order) -> MatchQuerySet:
    matches = order.tournament.matches.published().exclude(status=Status.SKIPPED)
    if order.number is not None:
        return matches.filter(number=order.number)
    return matches.exclude(status=Status.FINISHED)


def blank_sheets(order: Order, matches: MatchQuerySet) -> bytes:
    sheet = Sheet(order, _("Blank score sheets"))
    cards = [*map(MatchCard, matches.with_sides().prefetch_related("sides__entry__players"))]
    ruleset = order.tournament.ruleset
    rows = ruleset.sheet_rows(order.tournament.terms.options)
    for n, card in enumerate(order.counting(cards)):
        top = MARGIN + n % 2 * _HALF
        _heading(sheet, order, card, top)
        if ruleset.is_tallied:
            _sides(sheet, card, top + 26)
            _tentos(sheet, card, top + 45)
        elif rows:
            _sides(sheet, card, top + 26)
            _counts(sheet, card, top + 43, [Voice(_).say(row) for row in rows])
        else:
            _hands(sheet, card, top + 26)
        _closing(sheet, card.sides if rows or ruleset.is_tallied else [], top + 104)
        if n % 2 or card is cards[-1]:
            sheet.line((0, 148.5), (210, 148.5), is_cut=True)
            sheet.end_page()
    return sheet.finish()


def _heading(sheet: Sheet, order: Order, card: MatchCard, top: float) -> None:
    match = card.match
    sheet.box(MARGIN, top, 24, 22)
    sheet.text(MARGIN + 12, top + 5, _("Table"), 9, anchor=0.5)
    sheet.text(MARGIN + 12, top + 18, str(match.table or ""), 32, BOLD, width=22, anchor=0.5)
    sheet.text(40, top + 6, _("Score sheet of match {n}").format(n=match.number), 18, SERIF)
    sheet.text(40, top + 12, order.tournament.name, 10, width=130)
    sheet.text(40, top + 17, f"{card.title} · {spell_terms(match.options)}", 10, width=130)
    sheet.text(40, top + 22, _("Start ____:____    End ____:____"), 9, grey=GREY)
    sheet.qr_code(_RIGHT - 22, top, 22, order.address("match", order.tournament.slug, match.number))


def _sides(sheet: Sheet, card: MatchCard, top: float) -> None:
    width = (_RIGHT - MARGIN) / len(card.sides)
    for side in card.sides:
        left = MARGIN + side.index * width
        sheet.box(left, top, width, 15)
        if side.entry:
            sheet.text(left + 2, top + 6.5, side.numbered, 13, BOLD, width=width - 4)
        sheet.text(left + 2, top + 12.5, _under(side), 9, width=width - 4, grey=GREY)


def _under(side: SideCard) -> str:
    return side.entry.lineup if side.entry else side.name


def _tentos(sheet: Sheet, card: MatchCard, top: float) -> None:
    """A row of boxes to cross out for each game, under each side."""
    games, target = min(card.match.options["best_of"], _MOST_GAMES), card.match.state["target"]
    width, height = (_RIGHT - MARGIN) / len(card.sides), min(18, 56 / games)
    cell = (width - 16) / target
    for game in range(games):
        y = top + game * height
        sheet.text(MARGIN, y + 2.5, _("Game {n}").format(n=game + 1), 8, grey=GREY)
        for side in card.sides:
            left, tall = MARGIN + side.index * width, height - 5
            for point in range(target):
                sheet.box(left + point * cell, y + 3.5, cell, tall)
                middle = left + (point + 0.5) * cell, y + 4.5 + tall / 2
                sheet.text(*middle, str(point + 1), 8, width=cell, anchor=0.5, grey=0.55)
            sheet.box(left + width - 14.5, y + 3.5, 12, tall)
            sheet.text(left + width - 8.5, y + 2.5, _("Total"), 7, anchor=0.5, grey=GREY)


def _counts(sheet: Sheet, card: MatchCard, top: float, rows: list[str]) -> None:
    """Under each side, the lines of its count, hand by hand."""
    width, height = (_RIGHT - MARGIN) / 2, 56 / len(rows)
    for left in (MARGIN, MARGIN + width):
        for hand in range(5):
            sheet.text(
                left + 29.5 + hand * 13.6, top + 2.5, f"{hand + 1}ª", 7, anchor=0.5, grey=GREY
            )
            for n in range(len(rows)):
                sheet.box(left + 23 + hand * 13.6, top + 3.5 + n * height, 13.6, height)
        for n, row in enumerate(rows):
            sheet.text(left + 0.5, top + 4.5 + (n + 0.5) * height, row, 7, width=22)


def _hands(sheet: Sheet, card: MatchCard, top: float) -> None:
    """A line for each side: its score after each hand, its place and its signature."""
    height, cells = min(15, 72 / len(card.sides)), [*[8.0] * 10, 12.0, 12.0, 30.0]
    titles = [*(f"{n + 1}ª" for n in range(10)), _("Total"), _("Place"), _("Signature")]
    left = MARGIN + 52.0
    for title, width in zip(titles, cells, strict=True):
        sheet.text(left + width / 2, top + 2.5, title, 7, width=width, anchor=0.5, grey=GREY)
        for side in card.sides:
            sheet.box(left, top + 3.5 + side.index * height, width, height)
        left += width
    for side in card.sides:
        y = top + 3.5 + side.index * height
        sheet.box(MARGIN, y, 52, height)
        if side.entry:
            sheet.text(MARGIN + 1.5, y + height / 2 + 1.2, side.numbered, 10, BOLD, width=49)


def _closing(sheet: Sheet, signing: list[SideCard], top: float) -> None:
    def blank(left: float, right: float, y: float, label: str) -> None:
        sheet.line((left, y), (right, y))
        sheet.text(left, y + 3.2, label, 7.5, width=right - left, grey=GREY)

    blank(MARGIN, 70, top + 6, _("Who won (number and name)"))
    blank(74, _RIGHT, top + 6, _("Infractions and remarks, with the article"))
    signers = [side.numbered if side.entry else "" for side in signing] + [_("The referee")]
    width = (_RIGHT - MARGIN + 4) / max(3, len(signers))
    for n, name in enumerate(signers):
        left = MARGIN + n * width
        blank(left, left + width - 4, top + 20, f"{_('Signature')}: {name}")
