"""Refusals made before any view runs: JSON for the API, a page for people."""

import sys

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _

from tournaments.api.errors import error_body
from tournaments.services.problems import Malformed, NotFound, Problem, Unavailable
from tournaments.web.errors import problem_page


def refuse(request: HttpRequest, problem: Problem) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse(error_body(problem), status=problem.status, headers=problem.headers)
    return problem_page(request, problem)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, Malformed("malformed", _("The request could not be read.")))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, NotFound("not_found", _("There is nothing at this address.")))


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        message = _("The database is not answering, or its disk is full. Try again in a moment.")
        return refuse(request, Unavailable("unavailable", message, retry_after=2))
    message = _("Something went wrong on the server. Check what was saved, and try again.")
    return refuse(request, Problem("server_error", message))
