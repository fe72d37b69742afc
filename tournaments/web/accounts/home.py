"""The first page."""

from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.formats import date_format
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.models import Role, Staff, Tournament
from tournaments.queries.accounts.roles import home_of, organized_by, staff_held_by
from tournaments.queries.setup.bin import binned_circuits_of, binned_tournaments_of
from tournaments.queries.setup.listings import circuits_shown_to, listed_tournaments, matching
from tournaments.services.accounts.organizers import is_signup_open, needs_first_organizer
from tournaments.services.mirror.client import may_connect
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.text.wording import gettext_lazy
from tournaments.web.access import actor_of
from tournaments.web.accounts.links import CodeForm
from tournaments.web.components.basics import Link, Pager
from tournaments.web.components.portions import ROWS, portion_of
from tournaments.web.forms import DayField, Form
from tournaments.web.frame import Page, show

SEEN_AT_A_GLANCE = 5
"""So few need no search."""


class SearchForm(Form):
    q = forms.CharField(
        label=gettext_lazy("Name or city"), required=False, max_length=100, widget=forms.SearchInput
    )
    date = DayField(label=gettext_lazy("Date"), required=False)


@dataclass(frozen=True, slots=True)
class ListedTournament:
    name: str
    url: str
    detail: str


@dataclass(frozen=True)
class HomePage(Page):
    template: ClassVar[str] = "accounts/home.html"
    own: list[ListedTournament]
    own_pager: Pager | None
    listed: list[ListedTournament]
    listed_pager: Pager | None
    if_none_is_listed: str
    search_form: SearchForm | None
    circuits: list[Link]
    code_form: CodeForm | None
    has_account: bool
    organizes_by_link: bool
    may_sign_up: bool
    needs_setup: bool
    has_a_bin: bool
    may_connect: bool


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    actor, search = actor_of(request), SearchForm(request.GET)
    asked = search.cleaned_data if search.is_valid() else {}
    is_searching = any(asked.values())
    found = matching(listed_tournaments(), asked.get("q", ""), asked.get("date"))
    listed = portion_of(request, found.only("slug", "name", "city", "date", "published"))
    held = staff_held_by(actor).select_related("tournament", "entry").order_by("-tournament_id")
    own = portion_of(request, held, "own")
    has_account = request.user.is_authenticated
    organizes_by_link = not has_account and organized_by(actor).exists()
    offers_search = settings.OPEN_SIGNUP or request.GET or len(listed.rows) > SEEN_AT_A_GLANCE
    page = HomePage(
        own=[*map(_to_work_on, own.rows)],
        own_pager=own.pager,
        listed=[*map(_to_follow, listed.rows)],
        listed_pager=listed.pager,
        if_none_is_listed=(
            _("No tournament was found.")
            if is_searching
            else _("No bracket has been published yet.")
        ),
        search_form=search if offers_search else None,
        circuits=[
            Link(each.name, reverse("circuit", args=[each.slug]))
            for each in circuits_shown_to(actor)[:ROWS]
        ],
        code_form=None if has_account or organizes_by_link else CodeForm(),
        has_account=has_account,
        organizes_by_link=organizes_by_link,
        may_sign_up=is_signup_open(),
        needs_setup=not has_account and needs_first_organizer(),
        has_a_bin=binned_tournaments_of(actor).exists() or binned_circuits_of(actor).exists(),
        may_connect=may_connect(),
    )
    return show(request, page)


def _to_work_on(staff: Staff) -> ListedTournament:
    detail = dotted(_role(staff), _day(staff.tournament))
    return ListedTournament(staff.tournament.name, home_of(staff), detail)


def _role(staff: Staff) -> str:
    if staff.organizes:
        return _("Organize")
    if staff.entry:
        return staff.entry.name
    return _("Disciplinary committee") if staff.role == Role.COMMITTEE else _("Referee")


def _to_follow(tournament: Tournament) -> ListedTournament:
    page, state = ("public", "") if tournament.published else ("signup", _("Sign-up is open"))
    detail = dotted(_day(tournament), tournament.city, state)
    return ListedTournament(tournament.name, reverse(page, args=[tournament.slug]), detail)


def _day(tournament: Tournament) -> str:
    return date_format(tournament.date, "SHORT_DATE_FORMAT")
