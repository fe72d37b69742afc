"""The checker: anyone can ask, with no match open."""

from dataclasses import dataclass
from typing import ClassVar
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from rules.phrases import Voice
from rules.terms import Terms
from tournaments.models import Tournament
from tournaments.text.wording import gettext as _
from tournaments.web.access import early_public_page
from tournaments.web.frame import Page, show
from tournaments.web.setup.game_choice import GameForm, chosen_game

BACK_COOKIE = "checker_back"
"""Each question is a new page, whose referrer is the checker itself."""


@dataclass(frozen=True)
class CheckerPage(Page):
    template: ClassVar[str] = "matches/checker.html"
    game_form: GameForm | None
    """Outside a tournament, the game is chosen here, and every question carries it."""
    ruleset_name: str
    templates: list[str]
    checker: object
    """The game's own presenter, from `Ruleset.checker`."""
    voice: Voice
    back_url: str


@require_safe
def any_game(request: HttpRequest) -> HttpResponse:
    ruleset = chosen_game(request)
    page = _page(request, Terms.of(ruleset, {}), _came_from(request) or "/", GameForm(ruleset))
    return _show(request, page)


@early_public_page
def by_house_rules(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    back_url = _came_from(request) or reverse("role-home", args=[tournament.slug])
    return _show(request, _page(request, tournament.terms, back_url), tournament)


def _came_from(request: HttpRequest) -> str | None:
    """The page of this site that opened the checker, however many questions ago."""
    referrer = request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(referrer, request.get_host()):
        return None
    if urlsplit(referrer).path != request.path:
        return referrer
    kept = request.COOKIES.get(BACK_COOKIE, "")
    return kept if url_has_allowed_host_and_scheme(kept, request.get_host()) else None


def _show(
    request: HttpRequest, page: CheckerPage, tournament: Tournament | None = None
) -> HttpResponse:
    response = show(request, page, tournament)
    response.set_cookie(
        BACK_COOKIE, page.back_url, path=request.path, httponly=True, samesite="Lax"
    )
    return response


def _page(
    request: HttpRequest, terms: Terms, back_url: str, game_form: GameForm | None = None
) -> CheckerPage:
    ruleset = terms.ruleset
    return CheckerPage(
        game_form=game_form,
        ruleset_name=ruleset.name,
        templates=[f"games/{ruleset.game}/checker.html", "games/shared/checker.html"],
        checker=ruleset.checker(terms.options, request.GET.dict()),
        voice=Voice(_, [_("Dupla A"), _("Dupla B")]),
        back_url=back_url,
    )
