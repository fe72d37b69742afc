"""Where private links, their codes and printed score sheets lead."""

from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.installation.addresses import client_address
from tournaments.models import Role, Staff, Tournament
from tournaments.queries.accounts.roles import home_of, staff_by_token, staff_held_by, staff_in
from tournaments.services.accounts.organizers import attach_links_to_account
from tournaments.services.accounts.staff import link_by_code
from tournaments.services.problems import NotFound, Problem
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import actor_of, hold_link
from tournaments.web.errors import problem_page
from tournaments.web.forms import Form
from tournaments.web.frame import Page, show


class CodeForm(Form):
    code = forms.CharField(
        label=_("The code on your card"),
        max_length=20,
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )


@dataclass(frozen=True)
class CodePage(Page):
    template: ClassVar[str] = "accounts/code.html"
    form: CodeForm


@dataclass(frozen=True)
class JoinPage(Page):
    template: ClassVar[str] = "accounts/join.html"
    tournament_name: str
    name: str
    button: str


def _join_page(invited: Staff) -> JoinPage:
    buttons: dict[str, str] = {
        Role.ORGANIZER: gettext("Come in to organize"),
        Role.REFEREE: gettext("Come in to referee"),
    }
    name = invited.entry.name if invited.entry else invited.name
    return JoinPage(invited.tournament.name, name, buttons.get(invited.role, gettext("Sign in")))


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    """A GET only greets, since chat apps fetch links to preview them."""
    staff = staff_by_token(token)
    if staff is None:
        message = _("This link is no longer valid. Ask the organizer for a new one.")
        return problem_page(request, NotFound("not_found", str(message)))
    actor = actor_of(request)
    if staff.id not in actor.link_ids:
        if request.method != "POST":
            return show(request, _join_page(staff))
        hold_link(request, staff)
        if actor.user_id:
            attach_links_to_account(actor.user_id, [staff.id])
    return redirect(home_of(staff))


@never_cache
def code(request: HttpRequest) -> HttpResponse:
    form, status = CodeForm(request.POST or None), 200
    if form.is_valid():
        try:
            link = link_by_code(form.cleaned_data["code"], client_address(request))
        except Problem as problem:
            form.explain(problem)
            status = problem.status
        else:
            hold_link(request, link)
            return redirect(home_of(link))
    return show(request, CodePage(form), status=status)


@never_cache
@require_safe
def match(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """A súmula's QR code takes each person to their own page for the match."""
    tournament = get_object_or_404(Tournament, slug=slug)
    found = get_object_or_404(tournament.matches.published(), number=number)
    actor = actor_of(request)
    referee = staff_in(found.tournament, actor, Role.ORGANIZER, Role.REFEREE)
    if referee and referee.covers(found.table):
        return redirect("console", slug, number)
    if found.is_on and (link := staff_held_by(actor).filter(entry__sides__match=found).first()):
        return redirect(home_of(link))
    return redirect("public-match", slug, number)


@never_cache
@require_safe
def own_page(request: HttpRequest, slug: str) -> HttpResponse:
    """The way back from a public page, which cannot know who is reading it."""
    staff = staff_held_by(actor_of(request)).filter(tournament__slug=slug).last()
    return redirect(home_of(staff)) if staff else redirect("public", slug)
