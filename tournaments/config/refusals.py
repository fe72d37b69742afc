"""Refusals made before any view runs: JSON for the API, a page for people."""

import sys

from django.conf import settings
from django.core.exceptions import TooManyFieldsSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse

from tournaments.api.errors import error_body
from tournaments.services.problems import Malformed, NotFound, Problem, TooMany, Unavailable
from tournaments.text.wording import gettext as _
from tournaments.web.errors import problem_page


def refuse(request: HttpRequest, problem: Problem) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse(error_body(problem), status=problem.status, headers=problem.headers)
    return problem_page(request, problem)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("The request could not be read.")
    if isinstance(exception, TooManyFieldsSent):
        most = settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
        message = _("A form has at most {n} fields.").format(n=most)
    return refuse(request, Malformed("malformed", message))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, NotFound("not_found", _("There is nothing at this address.")))


def too_many(request: HttpRequest) -> HttpResponse:
    """For the limits that django-allauth keeps."""
    message = _("Too many attempts. Wait a few minutes, then try again.")
    return refuse(request, TooMany("too_many", message, retry_after=60))


def database_is_away(request: HttpRequest) -> HttpResponse:
    message = _("The database is not answering, or its disk is full. Try again in a moment.")
    if request.path.startswith("/t/"):
        message = f"{_('This page is not live.')} {message}"
    return refuse(request, Unavailable("unavailable", message, retry_after=2))


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return database_is_away(request)
    message = _("Something went wrong on the server. Check what was saved, and try again.")
    return refuse(request, Problem("server_error", message))
