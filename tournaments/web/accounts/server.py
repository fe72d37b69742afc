"""The page of whoever runs the server: everyone's accounts and tournaments."""

from dataclasses import dataclass
from typing import ClassVar

from django.contrib.auth.models import User
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from tournaments.models import Tournament
from tournaments.queries.accounts.organizers import accounts_matching, has_yet_to_confirm, name_of
from tournaments.queries.setup.listings import matching
from tournaments.services.accounts import moderation
from tournaments.text.joining import dotted
from tournaments.text.spelling import tidy
from tournaments.text.wording import gettext as _
from tournaments.web.access import actor_of
from tournaments.web.accounts.access import account_page, server_action
from tournaments.web.components.basics import Button, Pager, Tag
from tournaments.web.components.portions import portion_of
from tournaments.web.confirmation import consent_in
from tournaments.web.forms import SwitchForm, read_buttons_form
from tournaments.web.frame import Page, show


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    detail: str
    url: str
    tag: Tag | None
    button: Button | None


@dataclass(frozen=True, slots=True)
class PageSection:
    title: str
    rows: list[Row]
    pager: Pager | None


@dataclass(frozen=True)
class ServerPage(Page):
    template: ClassVar[str] = "accounts/server.html"
    typed: str
    sections: list[PageSection]


@account_page
def server(request: HttpRequest, user: User) -> HttpResponse:
    moderation.require_server_owner(actor_of(request))
    typed = tidy(request.GET.get("q", ""))[:100]
    accounts = portion_of(request, accounts_matching(typed), "accounts")
    shown = Tournament.objects.filter(Q(published=True) | Q(signup_open=True))
    tournaments = portion_of(request, matching(shown, typed).select_related("owner"))
    sections = [
        PageSection(
            _("Accounts"), [_account(request, each) for each in accounts.rows], accounts.pager
        ),
        PageSection(
            _("Public tournaments"),
            [_tournament(request, each) for each in tournaments.rows],
            tournaments.pager,
        ),
    ]
    return show(request, ServerPage(typed, sections))


@server_action
def suspend(request: HttpRequest, user: User, number: int) -> HttpResponse:
    is_on = read_buttons_form(SwitchForm, request.POST).cleaned_data["is_on"]
    moderation.set_suspended(actor_of(request), number, consent_in(request), suspended=is_on)
    return redirect(reverse("server", query=request.GET))


@server_action
def unlist(request: HttpRequest, user: User, number: int) -> HttpResponse:
    is_on = read_buttons_form(SwitchForm, request.POST).cleaned_data["is_on"]
    moderation.set_barred(actor_of(request), number, barred=is_on)
    return redirect(reverse("server", query=request.GET))


def _account(request: HttpRequest, user: User) -> Row:
    url = reverse("server-suspend", args=[user.id], query=request.GET)
    tag, button = None, Button(_("Suspend"), url, "btn--alert", "is_on", "1")
    if has_yet_to_confirm(user):
        tag = Tag(_("E-mail not confirmed"))
    if not user.is_active:
        tag, button = Tag(_("Suspended"), "tag--hold"), Button(_("Undo"), url)
    return Row(name_of(user), user.email, "", tag, None if user.is_superuser else button)


def _tournament(request: HttpRequest, tournament: Tournament) -> Row:
    url = reverse("server-unlist", args=[tournament.id], query=request.GET)
    tag = None if tournament.listed else Tag(_("Not listed"))
    button = Button(_("Take off the first page"), url, "btn--alert", "is_on", "1")
    if tournament.barred:
        tag, button = Tag(_("Taken off the first page"), "tag--hold"), Button(_("Undo"), url)
    owner = tournament.owner
    detail = dotted(tournament.city, owner and name_of(owner), owner and owner.email)
    page = reverse("public" if tournament.published else "signup", args=[tournament.slug])
    return Row(tournament.name, detail, page, tag, button)
