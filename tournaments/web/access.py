"""Who may open which page."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial, wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from tournaments.addresses import origin_of
from tournaments.models import Role, Staff, Tournament
from tournaments.queries.roles import Actor, post_in
from tournaments.services.problems import NotAllowed, Problem
from tournaments.services.writing import require_role
from tournaments.vocabulary import speak_of
from tournaments.web.errors import problem_page

LINKS_IN_SESSION = "links"
View = Callable[..., HttpResponse]


def actor_of(request: HttpRequest) -> Actor:
    return Actor(request.user.pk, tuple(request.session.get(LINKS_IN_SESSION, ())))


def hold_link(request: HttpRequest, link: Staff) -> None:
    request.session.cycle_key()
    request.session[LINKS_IN_SESSION] = [*dict.fromkeys([*actor_of(request).link_ids, link.id])]


@dataclass(frozen=True, slots=True)
class Visit:
    """A request by one of a tournament's staff."""

    request: HttpRequest
    tournament: Tournament
    actor: Actor
    staff: Staff

    @property
    def is_post(self) -> bool:
        return self.request.method == "POST"

    @property
    def origin(self) -> str:
        return origin_of(self.request)

    def acting_as(self, link: Staff) -> "Visit":
        """One phone may hold the links of both duplas at a table."""
        return replace(self, actor=Actor(link_ids=(link.id,)), staff=link)

    def render(self, template: str, /, **context: object) -> HttpResponse:
        shared = {
            "tournament": self.tournament,
            "staff": self.staff,
            "origin": self.origin,
            "is_laptop": not settings.PUBLIC_URL,
        }
        return render(self.request, template, shared | context)

    def go_to(self, page: str, *args: object, saying: str = "") -> HttpResponseRedirect:
        if saying:
            messages.success(self.request, saying)
        return redirect(page, self.tournament.slug, *args, permanent=False)


def staff_page(role: Role) -> Callable[[View], View]:
    """A problem that the view does not place in a form is shown on the same page, reloaded."""

    def decorate(view: View) -> View:
        @never_cache
        @require_http_methods(["GET", "HEAD", "POST"])
        @wraps(view)
        def guarded(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponse:
            tournament, actor = get_object_or_404(Tournament, slug=slug), actor_of(request)
            speak_of(tournament.ruleset)
            try:
                staff = require_role(tournament, actor, role)
            except NotAllowed as problem:
                return _turn_away(request, role, problem)
            try:
                return view(Visit(request, tournament, actor, staff), **kwargs)
            except Problem as problem:
                if request.method != "POST":
                    return problem_page(request, problem)
                messages.error(request, problem.message, str(problem.details.get("article") or ""))
                return redirect(request.get_full_path())

        return guarded

    return decorate


def _turn_away(request: HttpRequest, role: Role, problem: Problem) -> HttpResponse:
    if role is not Role.ORGANIZER:
        message = _("Open the link that the organizer gave you, or ask for a new one.")
        return problem_page(request, NotAllowed(problem.code, message))
    if not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    return problem_page(request, problem)


organizer_page = staff_page(Role.ORGANIZER)
referee_page = staff_page(Role.REFEREE)


def public_page(view: View, *, before_the_draw: bool = False) -> View:
    """The live router keeps these pages for everyone, so they never look at who is asking.

    It leaves an unpublished tournament's to Django, where an organizer may see one early.
    """

    @require_safe
    @wraps(view)
    def guarded(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponse:
        tournament = Tournament.objects.filter(slug=slug).first()
        if tournament is None:
            return render(request, "public/not_yet.html", {"slug": slug}, status=404)
        speak_of(tournament.ruleset)
        is_early = before_the_draw and (
            tournament.is_announced or post_in(tournament, actor_of(request))
        )
        if tournament.published or is_early:
            return view(request, tournament, **kwargs)
        context = {"slug": slug, "tournament": tournament if tournament.is_announced else None}
        return render(
            request, "public/not_yet.html", context, status=200 if context["tournament"] else 404
        )

    return guarded


early_page = partial(public_page, before_the_draw=True)
