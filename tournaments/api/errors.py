"""Every refusal is `{"error": {"code", "message", ...}}`."""

from typing import Any

from django.http import Http404
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import exception_handler

from rules.game import Json
from tournaments.services.problems import Malformed, NotFound, Problem
from tournaments.text.wording import gettext as _


def error_body(problem: Problem) -> Json:
    return {"error": {"code": problem.code, "message": problem.message, **problem.details}}


def as_refusal(error: Exception, context: dict[str, Any]) -> Response | None:
    match error:
        case Http404():
            error = NotFound("not_found", _("There is nothing at this address."))
        case exceptions.ValidationError():
            field, message = _first_fault(error.detail)
            error = Malformed("invalid", f"{field}: {message}", field=field)
        case exceptions.ParseError() | exceptions.UnsupportedMediaType():
            error = Malformed("malformed", str(error.detail))
    if isinstance(error, Problem):
        return Response(error_body(error), status=error.status, headers=error.headers)
    response = exception_handler(error, context)
    if response is not None and isinstance(error, exceptions.APIException):
        response.data = error_body(Problem(error.default_code, str(error.detail)))
    return response


def _first_fault(detail: object, path: tuple[str, ...] = ()) -> tuple[str, str]:
    if isinstance(detail, dict):
        name, inner = next(iter(detail.items()))
        return _first_fault(inner, (*path, str(name)))
    if isinstance(detail, list):
        return _first_fault(next(filter(None, detail)), path)
    return ".".join(path), str(detail)
