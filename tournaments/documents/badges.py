"""Each entry's badge, with its private link. Eight to a page."""

from django.db.models import QuerySet

from tournaments.documents.canvas import GREY, MARGIN, PdfCanvas
from tournaments.documents.lettering import BOLD, PLAIN, SERIF
from tournaments.documents.request import DocumentRequest
from tournaments.models import Staff
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

_WIDTH, _HEIGHT, _PER_PAGE = 93, 67, 8


def links_of_entries(request: DocumentRequest) -> QuerySet[Staff]:
    links = request.tournament.staff.filter(revoked=False, entry__waiting=False)
    return links if request.number is None else links.filter(entry__number=request.number)


def badges(request: DocumentRequest) -> bytes:
    canvas = PdfCanvas(request, _("The duplas' cards"))
    links = [
        *links_of_entries(request).order_by("entry__number").prefetch_related("entry__players")
    ]
    for n, link in enumerate(request.counting(links)):
        assert link.entry is not None
        row, column = divmod(n % _PER_PAGE, 2)
        x, y = MARGIN + column * _WIDTH + 5, MARGIN + row * _HEIGHT
        canvas.box(x - 5, y, _WIDTH, _HEIGHT, is_cut=True)
        canvas.text(x, y + 7, request.tournament.name, 8, width=83, grey=GREY)
        canvas.text(x, y + 14, f"{link.entry.number} · {link.entry.name}", 16, SERIF, width=83)
        canvas.text(x, y + 19.5, link.entry.lineup, 9, width=83)
        canvas.qr_code(x, y + 24.5, 34, request.address("join", link.token))
        hint = _("Point your camera to see your table and call a referee. Or open")
        canvas.wrapped(x + 39, y + 27.5, hint, 8, PLAIN, 44)
        canvas.text(x + 39, y + 40, request.origin.removeprefix("http://"), 10, BOLD, width=46)
        canvas.text(x + 39, y + 45, _("and type the code"), 8)
        canvas.text(x + 39, y + 53, link.spaced_code, 19, BOLD, width=46)
        belongs_to = dotted(link.entry.category, link.entry.club)
        canvas.text(x + 39, y + 58.5, belongs_to, 8, BOLD, width=46)
        canvas.text(x, y + 63.5, _("This card is yours alone. Do not lend it."), 7, grey=GREY)
        if n % _PER_PAGE == _PER_PAGE - 1 or link is links[-1]:
            canvas.end_page()
    return canvas.finish()
