"""The routes about matches."""

from django.urls import path

from tournaments.web.matches import (
    adjustments,
    appeals,
    checker,
    conduct,
    console,
    infractions,
    pad,
    sheets,
    taps,
)
from tournaments.web.matches import committee as committee_views
from tournaments.web.matches import public as public_views

anywhere = [
    path("checker/", checker.any_game, name="any-checker"),
]
public = [
    path("checker/", checker.by_house_rules, name="checker"),
    path("matches/<int:number>/", public_views.match, name="public-match"),
]
referee = [
    path("seated/", pad.seated_matches, name="seated-matches"),
    path("conduct/", conduct.conduct, name="conduct"),
    path("<int:number>/", console.console, name="console"),
    path("<int:number>/taps/", taps.referees_tap, name="taps"),
    path("<int:number>/infraction/", infractions.infraction, name="infraction"),
    path("<int:number>/adjust/", adjustments.adjust, name="adjust"),
    path("<int:number>/order/", adjustments.order, name="order"),
    path("<int:number>/appeal/", appeals.appeal, name="appeal"),
]
committee = [
    path("", committee_views.queue, name="committee"),
    path("<int:number>/", committee_views.verdict, name="verdict"),
    path("rulings/<int:conduct_id>/annulment/", committee_views.annul_ruling, name="annul-ruling"),
]
organizer = [
    path("sheets/", sheets.sheets, name="organizer-sheets"),
    path("sheets/<int:number>/", sheets.sheet, name="organizer-sheet"),
    path(
        "sheets/<int:number>/winner/<int:side>/",
        sheets.name_the_winner,
        name="organizer-sheet-winner",
    ),
    path("sheets/<int:number>/draw/", sheets.call_it_a_draw, name="organizer-sheet-draw"),
    path(
        "sheets/<int:number>/walkover/undo/", sheets.undo_walkover, name="organizer-undo-walkover"
    ),
    path("sheets/<int:number>/clearing/", sheets.clear, name="organizer-clear-sheet"),
    path("sheets/<int:number>/walkover/", sheets.give_walkover, name="organizer-sheet-walkover"),
    path(
        "sheets/<int:number>/walkover/<int:side>/",
        sheets.give_walkover,
        name="organizer-sheet-walkover",
    ),
]
