"""The checker: anyone can ask, with no match open."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rules.catalogue import newest_rulesets
from rules.phrases import Voice
from rules.terms import Terms
from tournaments.models import Tournament
from tournaments.web.access import early_page
from tournaments.web.game_choice import chosen_game


@require_safe
def any_game(request: HttpRequest) -> HttpResponse:
    ruleset = chosen_game(request)
    return _page(request, Terms.of(ruleset, {}), rulesets=newest_rulesets())


@early_page
def by_house_rules(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return _page(request, tournament.terms, tournament=tournament)


def _page(request: HttpRequest, terms: Terms, **context: object) -> HttpResponse:
    ruleset = terms.ruleset
    context |= {
        "ruleset": ruleset,
        "checker": ruleset.checker(terms.options, request.GET.dict()),
        "voice": Voice(_, [_("Dupla A"), _("Dupla B")]),
    }
    templates = [f"referee/games/{ruleset.game}_checker.html", "referee/checker.html"]
    return render(request, templates, context)
