"""Who may open which page, and what happens when a service says no."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial, wraps
from typing import Any, ClassVar

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from tournaments.models import Role, Staff, Tournament
from tournaments.queries.accounts.roles import Actor, staff_in
from tournaments.queries.setup.local_speech import speak_as_in
from tournaments.services.confirmation import NeedsConfirmation
from tournaments.services.problems import NotAllowed, Problem
from tournaments.services.writing import require_role
from tournaments.text.wording import gettext as _
from tournaments.web.confirmation import confirmation_page
from tournaments.web.errors import LinkNeededPage, problem_page
from tournaments.web.frame import REFRESH_HEADER, Live, Page, show
from tournaments.web.sharing.signed_up import SignedUp, signed_up_in
from tournaments.web.visit import CONFIRMED, Visit

LINKS_IN_SESSION = "links"
_LAST_VISIT = "last_visit"

View = Callable[..., HttpResponse]
Decorator = Callable[[View], View]


def actor_of(request: HttpRequest) -> Actor:
    return Actor(request.user.pk, tuple(request.session.get(LINKS_IN_SESSION, ())))


def hold_link(request: HttpRequest, link: Staff) -> None:
    request.session.cycle_key()
    request.session[LINKS_IN_SESSION] = [*dict.fromkeys([*actor_of(request).link_ids, link.id])]


def visit_by(request: HttpRequest, slug: str, role: Role) -> Visit:
    """An organizer has every role. Raises `NotAllowed`."""
    tournament, actor = get_object_or_404(Tournament, slug=slug), actor_of(request)
    speak_as_in(tournament)
    actor = replace(actor, answers=frozenset(request.POST.getlist(CONFIRMED)))
    person = require_role(tournament, actor, role)
    if tournament.is_a_season:
        _keep_the_session_alive(request)
    return Visit(request, tournament, actor, person)


def _keep_the_session_alive(request: HttpRequest) -> None:
    """A season outlasts a session, whose time counts from when it was last changed."""
    today = timezone.localdate().isoformat()
    if request.session.get(_LAST_VISIT) != today:
        request.session[_LAST_VISIT] = today


def page_for(role: Role) -> Decorator:
    """A page that only shows."""
    return lambda view: require_safe(_guarded(view, role))


def form_page_for(role: Role) -> Decorator:
    """A page with one form, which is sent to the page's own address."""
    return lambda view: _guarded(view, role)


def action_for(role: Role, *, on: str) -> Decorator:
    """One of several things that can be done `on` a page, which is named by its route.

    That page's address takes the action's `slug` and `number`, and no other argument.
    """
    return lambda view: _guarded(view, role, on)


organizer_page = page_for(Role.ORGANIZER)
organizer_form_page = form_page_for(Role.ORGANIZER)
organizer_action = partial(action_for, Role.ORGANIZER)
referee_page = page_for(Role.REFEREE)
referee_form_page = form_page_for(Role.REFEREE)
referee_action = partial(action_for, Role.REFEREE)


def _guarded(view: View, role: Role, page_route: str = "") -> View:
    @never_cache
    @require_http_methods(["GET", "HEAD", "POST"])
    @wraps(view)
    def guarded(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponse:
        try:
            visit = visit_by(request, slug, role)
        except NotAllowed as problem:
            return _turn_away(request, role, problem)
        page_url = _page_url(visit, page_route, arguments.get("number"))
        if page_route and request.method != "POST":  # a reload, after a form came back with errors
            return redirect(page_url)
        try:
            if REFRESH_HEADER in request.headers:
                return _unless_unchanged(visit, partial(view, visit, **arguments))
            return view(visit, **arguments)
        except NeedsConfirmation as needed:
            return visit.show(confirmation_page(visit, needed.question, page_url))
        except Problem as problem:
            if request.method != "POST":
                return problem_page(request, problem)
            messages.error(request, problem.message, str(problem.details.get("article") or ""))
            return redirect(page_url)

    guarded.__dict__["page_route"] = page_route  # tells an action from a page
    return guarded


def _unless_unchanged(visit: Visit, build: Callable[[], HttpResponse]) -> HttpResponse:
    """A page with no stream polls, and names the version that it shows."""
    tag = f'W/"{visit.tournament.id}-{visit.tournament.version}"'
    is_unchanged = visit.request.headers.get("If-None-Match") == tag
    response = HttpResponseNotModified() if is_unchanged else build()
    response["ETag"] = tag
    return response


def _page_url(visit: Visit, route: str, number: int | None) -> str:
    if not route:
        return visit.request.get_full_path()
    url = visit.url(route) if number is None else visit.url(route, number)
    query = visit.request.GET.urlencode()
    return f"{url}?{query}" if query else url


def _turn_away(request: HttpRequest, role: Role, problem: Problem) -> HttpResponse:
    if role is not Role.ORGANIZER:
        message = _("Open the link that the organizer gave you, or ask for a new one.")
        return show(request, LinkNeededPage(message), status=problem.status)
    if not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    return problem_page(request, problem)


@dataclass(frozen=True)
class NotPublishedPage(Page):
    template: ClassVar[str] = "draws/not_published.html"
    signed_up: SignedUp | None = None


def public_page(view: View, *, before_the_draw: bool = False) -> View:
    """The live router keeps these pages for everyone, so they never look at who is asking.

    It leaves an unpublished tournament's to Django, where an organizer may see one early.
    """

    @require_safe
    @wraps(view)
    def guarded(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponse:
        tournament = Tournament.objects.filter(slug=slug).first()
        if tournament is not None:
            speak_as_in(tournament)
            is_early = before_the_draw and (
                tournament.is_announced or staff_in(tournament, actor_of(request))
            )
            if tournament.published or is_early:
                return view(request, tournament, **arguments)
            if tournament.is_announced:
                page = NotPublishedPage(signed_up_in(request, tournament))
                return show(request, page, tournament, live=Live())
        return show(request, NotPublishedPage(), live=Live(), status=404)

    return guarded


early_public_page = partial(public_page, before_the_draw=True)
