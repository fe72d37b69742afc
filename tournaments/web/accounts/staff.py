"""Inviting referees, the committee and other organizers, each by a private link."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.http import HttpResponse
from django.urls import reverse

from tournaments.models import Role, Staff
from tournaments.queries.accounts.referee_tables import (
    last_table_of,
    missing_tables_warning,
    spell_tables,
)
from tournaments.queries.accounts.roles import managed_by
from tournaments.services.accounts.staff import invite_official, limit_referee, revoke_official
from tournaments.services.setup.tournaments import MAX_TABLES
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import organizer_action, organizer_page
from tournaments.web.components.basics import Button, Link, Notice, Tag
from tournaments.web.components.printing import hall_only_notice
from tournaments.web.components.sharing import SharedLink, shared_link
from tournaments.web.forms import Form, number_in
from tournaments.web.frame import Page
from tournaments.web.visit import Visit

_RANGE = re.compile(r"([0-9]{1,4})(?:\s*(?:[-–—à]|ao?|at[eé]|to)\s*([0-9]{1,4}))?", re.IGNORECASE)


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


class InvitationForm(TablesForm):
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


@dataclass(frozen=True, slots=True)
class Official:
    id: int
    name: str
    tag: Tag | None
    link: SharedLink | None
    code: str
    tables: str
    tables_notice: Notice | None
    tables_url: str
    """Empty for a role that is not limited to tables."""
    revoke: Button


@dataclass(frozen=True)
class StaffPage(Page):
    template: ClassVar[str] = "accounts/staff.html"
    invitation: Notice | None
    """On a phone, the card of whoever was just invited is out of sight."""
    notice: Notice | None
    form: InvitationForm
    organizers: str
    officials: list[Official]


@organizer_page
def staff(visit: Visit) -> HttpResponse:
    return visit.show(_page(visit, InvitationForm()))


@organizer_action(on="organizer-staff")
def invite(visit: Visit) -> HttpResponse:
    form = InvitationForm(visit.sent)
    if form.is_valid():
        with form.explaining():
            invited = invite_official(
                visit.tournament.id, visit.actor, consent=visit.consent, **form.cleaned_data
            )
            return visit.go_to("organizer-staff", suffix=f"?invited={invited.id}")
    return visit.show(_page(visit, form))


@organizer_action(on="organizer-staff")
def limit_to_tables(visit: Visit, staff_id: int) -> HttpResponse:
    form = TablesForm(visit.sent)
    if not form.is_valid():
        return visit.show(_page(visit, InvitationForm(), {staff_id: form}))
    tables = form.cleaned_data["tables"]
    limit_referee(visit.tournament.id, visit.actor, staff_id, tables, visit.consent)
    return visit.go_to("organizer-staff", saying=gettext("Saved."))


@organizer_action(on="organizer-staff")
def revoke(visit: Visit, staff_id: int) -> HttpResponse:
    revoke_official(visit.tournament.id, visit.actor, staff_id, visit.consent)
    return visit.go_to("organizer-staff", saying=gettext("The link no longer works."))


def _page(visit: Visit, form: InvitationForm, refused: Mapping[int, TablesForm] = {}) -> StaffPage:
    last_table = last_table_of(visit.tournament)
    organizers = visit.tournament.staff.filter(role=Role.ORGANIZER, revoked=False)
    return StaffPage(
        invitation=_invitation(visit),
        notice=hall_only_notice(visit),
        form=form,
        organizers=", ".join(each.name for each in organizers),
        officials=[
            _official(visit, each, last_table, refused.get(each.id))
            for each in managed_by(visit.staff).reverse()
        ],
    )


def _invitation(visit: Visit) -> Notice | None:
    links = managed_by(visit.staff).exclude(token=None)
    invited = links.filter(id=number_in(visit.request.GET, "invited") or 0).first()
    if invited is None:
        return None
    said = gettext("Now send {name} their link.").format(name=invited.name)
    return Notice(said, "success", link=Link("WhatsApp", _link(visit, invited).whatsapp_url))


def _link(visit: Visit, staff: Staff) -> SharedLink:
    said = gettext("{name}, this link to {tournament} is yours alone:")
    address = visit.origin + reverse("join", args=[staff.token])
    introduction = said.format(name=staff.name, tournament=visit.tournament.name)
    return shared_link(f"link-{staff.id}", address, introduction)


def _official(
    visit: Visit, staff: Staff, last_table: int | None, refused: TablesForm | None
) -> Official:
    tags: dict[str, Tag] = {
        Role.COMMITTEE: Tag(gettext("Committee"), "tag--hold"),
        Role.ORGANIZER: Tag(gettext("Organizer"), "tag--call"),
    }
    revoke_label = gettext("Remove") if staff.organizes else gettext("Revoke the link")
    is_referee = staff.role == Role.REFEREE
    tables, warning = spell_tables(staff.tables), missing_tables_warning(staff.tables, last_table)
    notice = Notice(warning, icon="alert") if warning else None
    if refused:
        tables, notice = refused["tables"].value(), Notice.error(str(refused.errors["tables"][0]))
    return Official(
        id=staff.id,
        name=staff.name,
        tag=tags.get(staff.role),
        link=_link(visit, staff) if staff.token else None,
        code=staff.spaced_code,
        tables=tables,
        tables_notice=notice,
        tables_url=visit.url("organizer-limit-referee", staff.id) if is_referee else "",
        revoke=Button(revoke_label, visit.url("organizer-revoke", staff.id), "btn--alert"),
    )
