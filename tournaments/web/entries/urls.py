"""The routes about entries."""

from django.urls import path

from tournaments.web.entries import (
    categories,
    desk,
    editing,
    imports,
    links,
    listing,
    questions,
    signup,
    signup_settings,
    substitutions,
    waiting_list,
)
from tournaments.web.entries import public as public_views

anywhere = [
    path("s/<slug:slug>/", signup.signup, name="signup"),
]
public = [
    path("entries/", public_views.search, name="public-entries"),
    path("entries/<int:number>/", public_views.journey, name="public-entry"),
]
referee = [
    path(
        "entries/<int:number>/substitution/", substitutions.ask_on_its_behalf, name="substitution"
    ),
]
organizer = [
    path("entries/", listing.entries, name="organizer-entries"),
    path("entries/<int:number>/", editing.edit, name="organizer-entry"),
    path("entries/<int:number>/removal/", editing.remove, name="organizer-remove-entry"),
    path("entries/<int:number>/withdrawal/", editing.record_withdrawal, name="organizer-withdraw"),
    path("entries/<int:number>/return/", editing.undo_withdrawal, name="organizer-undo-withdrawal"),
    path("entries/<int:number>/link/", links.entry_link, name="organizer-entry-link"),
    path("entries/<int:number>/link/<int:staff_id>/", links.renew, name="organizer-renew-link"),
    path("entries/import/", imports.upload, name="organizer-import"),
    path("entries/import/<int:number>/", imports.preview, name="organizer-preview"),
    path("entries/import/<int:number>/corrections/", imports.correct, name="organizer-correct"),
    path("entries/import/<int:number>/text/", imports.edit_text, name="organizer-edit-list"),
    path("entries/import/<int:number>/save/", imports.save, name="organizer-save-list"),
    path("entries/signup/", signup_settings.signup_settings, name="organizer-signup"),
    path("entries/signup/categories/", categories.categories, name="organizer-categories"),
    path("entries/signup/categories/removal/", categories.remove, name="organizer-remove-category"),
    path("entries/signup/questions/", questions.questions, name="organizer-questions"),
    path("entries/signup/questions/removal/", questions.remove, name="organizer-remove-question"),
    path("entries/signup/questions/order/", questions.move_up, name="organizer-move-question"),
    path("entries/desk/", desk.desk, name="organizer-desk"),
    path("entries/desk/<int:entry_id>/", desk.mark_entry, name="organizer-mark"),
    path("entries/desk/check-in/", desk.switch_check_in, name="organizer-check-in"),
    path("entries/places/", waiting_list.give, name="organizer-give-places"),
    path(
        "substitutions/<int:substitution_id>/approval/",
        substitutions.approve,
        name="organizer-approve-substitution",
    ),
    path(
        "substitutions/<int:substitution_id>/refusal/",
        substitutions.refuse,
        name="organizer-refuse-substitution",
    ),
]
