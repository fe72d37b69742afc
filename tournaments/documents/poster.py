"""The poster for the door."""

from django.utils.translation import gettext as _

from tournaments.addresses import wifi_code
from tournaments.documents.canvas import BOLD, PLAIN, SERIF, Sheet
from tournaments.documents.order import Order

_MIDDLE = 105


def poster(order: Order) -> bytes:
    tournament, sheet = order.tournament, Sheet(order, _("Poster"))
    size = 40 if len(tournament.name) <= 45 else 28
    y = sheet.wrapped(_MIDDLE, 30, tournament.name, size, SERIF, 180, 0.5)
    sheet.wrapped(_MIDDLE, y - 4, tournament.details, 13, PLAIN, 180, 0.5)
    call = _("Sign up and find your table") if tournament.takes_signups else _("Find your table")
    sheet.text(_MIDDLE, 88, call, 30, BOLD, anchor=0.5)
    address = order.address("public", tournament.slug)
    side = 105 if tournament.wifi_name else 140
    sheet.qr_code(_MIDDLE - side / 2, 100, side, address)
    sheet.text(_MIDDLE, 112 + side, address.removeprefix("http://"), 18, BOLD, anchor=0.5)
    if tournament.wifi_name:
        sheet.box(20, 227, 170, 54)
        sheet.qr_code(26, 233, 42, wifi_code(tournament.wifi_name, tournament.wifi_password))
        sheet.text(76, 242, _("First, join the hall's Wi-Fi"), 18, BOLD, width=110)
        sheet.text(76, 253, f"{_('Network')}: {tournament.wifi_name}", 14, width=110)
        if tournament.wifi_password:
            sheet.text(76, 261, f"{_('Password')}: {tournament.wifi_password}", 14, width=110)
        sheet.text(
            76, 272, _("If the phone says it has no internet, stay connected."), 11, width=110
        )
    sheet.end_page()
    return sheet.finish()
