"""The routes about the hall."""

from django.urls import path

from tournaments.web.hall import dashboard, laptop, phone_test, printing, tables, tv, venue
from tournaments.web.hall import public as public_views
from tournaments.web.hall import referee as referee_views

anywhere = [
    path("hello/", phone_test.phone_test, name="phone-test"),
]
public = [
    path("tables/", public_views.tables, name="public-tables"),
    path("tv/", tv.tv, name="tv"),
]
referee = [
    path("", referee_views.hall, name="referee-hall"),
    path("calls/<int:call_id>/claim/", referee_views.claim_call, name="claim-call"),
    path("calls/<int:call_id>/resolution/", referee_views.resolve_call, name="resolve-call"),
]
organizer = [
    path("", dashboard.dashboard, name="dashboard"),
    path("tables/", tables.tables, name="organizer-tables"),
    path("tables/clocks/<slug:action>/", tables.change_clocks, name="organizer-clocks"),
    path("tables/calls/", tables.hold_calls, name="organizer-hold-calls"),
    path("tables/<int:table>/closure/", tables.close_table, name="organizer-close-table"),
    path("tables/move/", tables.move_match, name="organizer-move-match"),
    path("tables/round-start/", tables.set_round_start, name="organizer-round-start"),
    path("hall/", venue.venue, name="organizer-venue"),
    path("hall/address/", laptop.save_address, name="organizer-address"),
    path("hall/wifi/", venue.save_wifi, name="organizer-wifi"),
    path("hall/announcements/", venue.save_announcements, name="organizer-announcements"),
    path("print/", printing.papers, name="organizer-print"),
    path("print/new/", printing.make_document, name="organizer-make-document"),
    path("print/<int:number>/", printing.job, name="organizer-job"),
    path("print/<int:number>/file/", printing.file, name="organizer-file"),
]
