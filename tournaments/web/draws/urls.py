"""The routes about draws and places."""

from django.urls import path

from tournaments.web.draws import drawing, explained, podium
from tournaments.web.draws import public as public_views

public = [
    path("", public_views.stage, name="public"),
    path("draws/", explained.draws, name="public-draws"),
    path("places/", public_views.final_places, name="public-places"),
    path("clubs/", public_views.clubs, name="public-clubs"),
]
organizer = [
    path("draw/", drawing.draw, name="organizer-draw"),
    path("draw/by-lot/", drawing.draw_by_lot, name="organizer-draw-by-lot"),
    path("draw/by-hand/", drawing.draw_by_hand, name="organizer-draw-by-hand"),
    path("draw/swap/", drawing.swap, name="organizer-swap"),
    path("draw/absent/", drawing.set_aside, name="organizer-set-aside"),
    path("draw/<int:draw_id>/publication/", drawing.publish, name="organizer-publish"),
    path("draw/<int:draw_id>/removal/", drawing.drop_draft, name="organizer-drop-draft"),
    path("draw/<int:draw_id>/retraction/", drawing.retract, name="organizer-retract"),
    path("draw/reentries/<int:match_id>/", drawing.reenter_loser, name="organizer-reenter"),
    path(
        "draw/reentries/<int:match_id>/undo/", drawing.undo_reentry, name="organizer-undo-reentry"
    ),
    path("podium/", podium.podium, name="organizer-podium"),
    path("podium/prizes/", podium.save_prizes, name="organizer-prizes"),
    path("podium/copy/", podium.copy, name="organizer-copy"),
    path("podium/contacts/", podium.erase, name="organizer-erase-contacts"),
]
