"""What every request goes through before it reaches a page or the API."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _

from tournaments.addresses import is_own_host
from tournaments.config.refusals import refuse
from tournaments.languages import chosen_language
from tournaments.services.problems import Malformed, TooLarge

Handler = Callable[[HttpRequest], HttpResponse]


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
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if int(request.META.get("CONTENT_LENGTH") or 0) > limit:
            message = _("A request holds at most {n} KB.").format(n=limit // 1024)
            return refuse(request, TooLarge("too_large", message))
        return get_response(request)

    return handle
