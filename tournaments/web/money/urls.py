"""The routes about the cash book."""

from django.urls import path

from tournaments.web.money import closing, taking

organizer = [
    path("entries/cash/", closing.closing, name="organizer-cash"),
    path("entries/cash/lines/", closing.enter_line, name="organizer-enter-line"),
    path("entries/cash/lines/<int:line_id>/reversal/", closing.reverse, name="organizer-reverse"),
    path("entries/cash/shares/", closing.save_shares, name="organizer-prize-shares"),
    path("entries/desk/<int:entry_id>/fee/", taking.take, name="organizer-take-fee"),
]
