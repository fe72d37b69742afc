"""Each entry's card, with its private link. Eight to a page."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from tournaments.documents.canvas import BOLD, GREY, MARGIN, PLAIN, SERIF, Sheet
from tournaments.documents.order import Order
from tournaments.models import Staff

_WIDTH, _HEIGHT, _PER_PAGE = 93, 67, 8


def links_of_entries(order: Order) -> QuerySet[Staff]:
    links = order.tournament.staff.filter(revoked=False, entry__waiting=False)
    return links if order.number is None else links.filter(entry__number=order.number)


def entry_cards(order: Order) -> bytes:
    sheet = Sheet(order, _("The duplas' cards"))
    links = [*links_of_entries(order).order_by("entry__number").prefetch_related("entry__players")]
    for n, link in enumerate(order.counting(links)):
        assert link.entry is not None
        row, column = divmod(n % _PER_PAGE, 2)
        x, y = MARGIN + column * _WIDTH + 5, MARGIN + row * _HEIGHT
        sheet.box(x - 5, y, _WIDTH, _HEIGHT, is_cut=True)
        sheet.text(x, y + 7, order.tournament.name, 8, width=83, grey=GREY)
        sheet.text(x, y + 14, f"{link.entry.number} · {link.entry.name}", 16, SERIF, width=83)
        sheet.text(x, y + 19.5, link.entry.lineup, 9, width=83)
        sheet.qr_code(x, y + 24.5, 34, order.address("join", link.token))
        hint = _("Point your camera to see your table and call a referee. Or open")
        sheet.wrapped(x + 39, y + 27.5, hint, 8, PLAIN, 44)
        sheet.text(x + 39, y + 40, order.origin.removeprefix("http://"), 10, BOLD, width=46)
        sheet.text(x + 39, y + 45, _("and type the code"), 8)
        sheet.text(x + 39, y + 53, link.spaced_code, 19, "Courier-Bold")
        sheet.text(x, y + 63.5, _("This card is yours alone. Do not lend it."), 7, grey=GREY)
        if n % _PER_PAGE == _PER_PAGE - 1 or link is links[-1]:
            sheet.end_page()
    return sheet.finish()
