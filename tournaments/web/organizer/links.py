"""Private links: for the staff, and for each dupla."""

import re

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournaments.models import Role, Staff
from tournaments.queries.roles import managed_by
from tournaments.services.entries import renew_link
from tournaments.services.problems import Malformed
from tournaments.services.staff import invite_official, limit_referee, revoke_official
from tournaments.services.tournaments import MAX_TABLES
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import Form, number_in

_RANGE = re.compile(r"([0-9]{1,4})(?:\s*(?:-|–|a|até|ate|to)\s*([0-9]{1,4}))?", re.IGNORECASE)


class TablesForm(Form):
    tables = forms.CharField(
        label=_("Only these tables"),
        help_text=_("As 1-10, or 3, 5, 8. Empty for a head referee, who sees them all."),
        required=False,
        max_length=200,
    )

    def clean_tables(self) -> list[int]:
        typed = self.cleaned_data["tables"]
        ranges = [sorted([int(first), int(last or first)]) for first, last in _RANGE.findall(typed)]
        tables = [n for first, last in ranges for n in range(first, last + 1)]
        if typed and (not tables or not 1 <= min(tables) <= max(tables) <= MAX_TABLES):
            raise forms.ValidationError(gettext("Type the tables' numbers, as 1-10 or 3, 5, 8."))
        return tables


class RefereeForm(TablesForm):
    name = forms.CharField(label=_("Name"), widget=forms.TextInput({"autofocus": True}))
    role = forms.ChoiceField(
        label=_("Role"),
        choices=[
            (Role.REFEREE.value, _("A referee")),
            (Role.COMMITTEE.value, _("Disciplinary committee")),
            (Role.ORGANIZER.value, _("Another organizer")),
        ],
    )
    field_order = ["name", "role", "tables"]


def _addressed(visit: Visit, holders: list[Staff]) -> list[tuple[Staff, str]]:
    origin = visit.origin
    return [
        (each, origin + reverse("join", args=[each.token]) if each.token else "")
        for each in holders
    ]


@organizer_page
def staff(visit: Visit) -> HttpResponse:
    tournament, posted = visit.tournament, visit.request.POST
    if revoked := number_in(posted, "revoke"):
        revoke_official(tournament.id, visit.actor, revoked)
        return visit.go_to("organizer-staff", saying=gettext("The link no longer works."))
    if limited := number_in(posted, "limit"):
        tables = TablesForm(posted)
        if not tables.is_valid():
            raise Malformed("invalid", str(tables.errors["tables"][0]))
        limit_referee(tournament.id, visit.actor, limited, **tables.cleaned_data)
        return visit.go_to("organizer-staff", saying=gettext("Saved."))
    form = RefereeForm(posted or None)
    if form.is_valid():
        with form.explaining():
            invite_official(tournament.id, visit.actor, **form.cleaned_data)
            return visit.go_to("organizer-staff")
    links = _addressed(visit, [*managed_by(visit.staff).reverse()])
    organizers = tournament.staff.filter(role=Role.ORGANIZER, revoked=False)
    return visit.render("organizer/staff.html", form=form, links=links, organizers=organizers)


@organizer_page
def entry_link(visit: Visit, number: int) -> HttpResponse:
    tournament = visit.tournament
    link = get_object_or_404(
        tournament.staff.select_related("entry"), entry__number=number, revoked=False
    )
    if number_in(visit.request.POST, "renew") == link.id:
        renew_link(tournament.id, visit.actor, link.entry_id or 0)
        return visit.go_to(
            "organizer-entry-link", number, saying=gettext("The old link no longer works.")
        )
    ((_holder, address),) = _addressed(visit, [link])
    return visit.render("organizer/entry_link.html", link=link, address=address)
