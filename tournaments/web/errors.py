from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from tournaments.services.problems import NotAllowed, Problem


def problem_page(request: HttpRequest, problem: Problem) -> HttpResponse:
    page = render(request, "problem.html", {"problem": problem}, status=problem.status)
    for name, value in problem.headers.items():
        page[name] = value
    return page


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("This page had expired, so nothing was saved. Go back, reload it and try again.")
    return problem_page(request, NotAllowed("csrf", message))
