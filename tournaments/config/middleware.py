"""What every request goes through before it reaches a page or the API."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import resolve
from django.utils import translation
from django.utils.translation import gettext as _

from tournaments.addresses import client_address, is_own_host
from tournaments.config.refusals import refuse
from tournaments.languages import chosen_language
from tournaments.services.limits import Limit
from tournaments.services.problems import Malformed, TooLarge, TooMany

Handler = Callable[[HttpRequest], HttpResponse]


def trust_the_public_scheme(get_response: Handler) -> Handler:
    """Behind an https address, a request is secure unless the proxy says that it is not."""

    def handle(request: HttpRequest) -> HttpResponse:
        request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        return get_response(request)

    return handle


def speak_the_language(get_response: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/api/"):
            language = translation.get_language_from_request(request)
        else:
            language = chosen_language(request.COOKIES)
        with translation.override(language):
            response = get_response(request)
        response["Content-Language"] = language
        return response

    return handle


def guard_the_door(get_response: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponse:
        if not is_own_host(request.get_host()):
            message = _("Tento does not answer at this address. Set TENTO_PUBLIC_URL to use it.")
            return refuse(request, Malformed("unknown_host", message))
        address = client_address(request)  # the live router's own requests have none
        try:
            if settings.RATE_LIMIT and address and not request.path.startswith(settings.STATIC_URL):
                Limit("requests", settings.RATE_LIMIT, 10, kept_in="requests").spend(address)
        except TooMany as problem:
            return refuse(request, problem)
        if "Transfer-Encoding" in request.headers:  # Django would read it as empty
            return refuse(
                request, Malformed("malformed", _("Send the body with a Content-Length."))
            )
        size = int(request.META.get("CONTENT_LENGTH") or 0)
        if size > settings.BODY_LIMIT and size > (limit := _body_limit(request)):
            message = _("At most {n} MB can be sent here.").format(n=limit // 2**20)
            return refuse(request, TooLarge("too_large", message))
        return get_response(request)

    return handle


def _body_limit(request: HttpRequest) -> int:
    kind = (resolve(request.path_info).url_name or "").rpartition("-")[2]
    return settings.BODY_LIMITS.get(kind, settings.BODY_LIMIT)
