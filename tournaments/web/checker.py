"""Quem ganhou? Anyone can ask, with no match open."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rules.catalogue import RULESETS
from rules.phrases import Voice


@require_safe
def who_won(request: HttpRequest) -> HttpResponse:
    ruleset = RULESETS[0]
    voice = Voice(_, [_("Dupla A"), _("Dupla B")])
    context = {"checker": ruleset.checker(request.GET.dict()), "voice": voice}
    return render(request, f"referee/games/{ruleset.game}_checker.html", context)
