"""The routes about circuits."""

from django.urls import path

from tournaments.web.circuits import aliases, editing, namesakes, qualifiers, ranking

anywhere = [
    path("circuits/", editing.edit, name="new-circuit"),
    path("circuits/<slug:name>/", ranking.ranking, name="circuit"),
    path("circuits/<slug:name>/edit/", editing.edit, name="edit-circuit"),
    path("circuits/<slug:name>/people/", namesakes.namesakes, name="circuit-people"),
    path("circuits/<slug:name>/aliases/", aliases.aliases, name="circuit-aliases"),
    path("circuits/<slug:name>/aliases/removal/", aliases.part, name="circuit-part-alias"),
]
organizer = [
    path("entries/qualifiers/", qualifiers.preview, name="organizer-qualifiers"),
    path("entries/qualifiers/save/", qualifiers.save, name="organizer-save-qualifiers"),
]
