"""Inviting referees by link or QR code."""

from django import forms
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from tournaments.models import Role
from tournaments.services.problems import Problem
from tournaments.services.staff import invite_referee, revoke_referee
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import Form, number_in


class RefereeForm(Form):
    name = forms.CharField(
        label=_("The referee's name"), widget=forms.TextInput({"autofocus": True})
    )


@organizer_page
def referees(visit: Visit) -> HttpResponse:
    tournament = visit.tournament
    if revoked := number_in(visit.request.POST, "revoke"):
        revoke_referee(tournament.id, visit.actor, revoked)
        return visit.go_to("organizer-referees", saying=str(_("The link no longer works.")))
    form = RefereeForm(visit.request.POST or None)
    if form.is_valid():
        try:
            invite_referee(tournament.id, visit.actor, form.cleaned_data["name"])
        except Problem as problem:
            form.explain(problem)
        else:
            return visit.go_to("organizer-referees")
    invited = tournament.staff.filter(role=Role.REFEREE, revoked=False).reverse()
    origin = visit.origin
    links = [(referee, origin + reverse("join", args=[referee.token])) for referee in invited]
    return visit.render("organizer/referees.html", form=form, links=links)
