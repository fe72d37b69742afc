"""The page for a refusal that has no better place."""

from dataclasses import dataclass
from typing import ClassVar

from django.http import HttpRequest, HttpResponse

from tournaments.services.problems import NotAllowed, Problem
from tournaments.text.wording import gettext as _
from tournaments.web.frame import Page, show


@dataclass(frozen=True)
class ProblemPage(Page):
    template: ClassVar[str] = "problem.html"
    message: str


@dataclass(frozen=True)
class LinkNeededPage(ProblemPage):
    """An app on a home screen may have cookies of its own, and no way to open a link."""

    template: ClassVar[str] = "accounts/link_needed.html"


def problem_page(request: HttpRequest, problem: Problem) -> HttpResponse:
    page = show(request, ProblemPage(problem.message), status=problem.status)
    for name, value in problem.headers.items():
        page[name] = value
    return page


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("This page had expired, so nothing was saved. Go back, reload it and try again.")
    return problem_page(request, NotAllowed("csrf", message))
