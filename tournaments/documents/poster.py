"""The poster for the door."""

from tournaments.documents.canvas import PdfCanvas
from tournaments.documents.lettering import BOLD, PLAIN, SERIF
from tournaments.documents.request import DocumentRequest
from tournaments.installation.addresses import wifi_code
from tournaments.installation.laptop import links_stay_in_the_hall
from tournaments.text.wording import gettext as _

_MIDDLE = 105


def poster(request: DocumentRequest) -> bytes:
    tournament, canvas = request.tournament, PdfCanvas(request, _("Poster"))
    logo, sponsors = canvas.logos.event, canvas.logos.sponsors
    above, below = 20 if logo else 0, 20 if sponsors else 0
    if logo:
        canvas.logo_row(_MIDDLE - 40, 10, 80, 26, [logo])
    size = 40 if len(tournament.name) <= 45 else 28
    y = canvas.wrapped(_MIDDLE, 30 + above, tournament.name, size, SERIF, 180, 0.5)
    canvas.wrapped(_MIDDLE, y - 4, tournament.details, 13, PLAIN, 180, 0.5)
    call = _("Sign up and find your table") if tournament.takes_signups else _("Find your table")
    canvas.text(_MIDDLE, 88 + above, call, 30, BOLD, anchor=0.5)
    address = request.address("public", tournament.slug)
    bottom = 205 - below if tournament.wifi_name else 240
    side = bottom - 100 - above
    canvas.qr_code(_MIDDLE - side / 2, 100 + above, side, address)
    canvas.text(_MIDDLE, bottom + 12, address.removeprefix("http://"), 18, BOLD, anchor=0.5)
    canvas.logo_row(15, bottom + 19, 180, 18, sponsors)
    if tournament.wifi_name:
        canvas.box(20, 227, 170, 54)
        canvas.qr_code(26, 233, 42, wifi_code(tournament.wifi_name, tournament.wifi_password))
        is_needed = links_stay_in_the_hall()
        heading = _("First, join the hall's Wi-Fi") if is_needed else _("The hall's Wi-Fi")
        canvas.text(76, 242, heading, 18, BOLD, width=110)
        canvas.text(76, 253, f"{_('Network')}: {tournament.wifi_name}", 14, width=110)
        if tournament.wifi_password:
            canvas.text(76, 261, f"{_('Password')}: {tournament.wifi_password}", 14, width=110)
        if is_needed:
            advice = _("If the phone says it has no internet, stay connected.")
            canvas.text(76, 272, advice, 11, width=110)
    canvas.end_page(shows_its_logos=True)
    return canvas.finish()
