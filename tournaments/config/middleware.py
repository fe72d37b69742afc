"""What every request goes through before it reaches a page or the API."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from tournaments.config.refusals import refuse
from tournaments.installation.addresses import client_address, is_own_host
from tournaments.live.bodies import body_limit, came_too_late
from tournaments.services.problems import Malformed, TooLarge, TooMany, TooSlow
from tournaments.services.rate_limits import Limit
from tournaments.text.languages import chosen_language
from tournaments.text.wording import gettext as _
from tournaments.text.wording import speaking

Handler = Callable[[HttpRequest], HttpResponse]


def activate_language(get_response: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/api/"):
            language = translation.get_language_from_request(request)
        else:
            language = chosen_language(request.COOKIES)
        with speaking(language):
            response = get_response(request)
        response["Content-Language"] = language
        return response

    return handle


def refuse_unacceptable_requests(get_response: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponse:
        if not is_own_host(request.get_host()):
            message = _("Tento does not answer at this address. Set TENTO_PUBLIC_URL to use it.")
            return refuse(request, Malformed("unknown_host", message))
        address = client_address(request)  # the live router's own requests have none
        try:
            if settings.RATE_LIMIT and address and not request.path.startswith(settings.STATIC_URL):
                Limit("requests", settings.RATE_LIMIT, 10).spend_cheaply(address)
        except TooMany as problem:
            return refuse(request, problem)
        if "Transfer-Encoding" in request.headers:  # Django would read it as empty
            return refuse(
                request, Malformed("malformed", _("Send the body with a Content-Length."))
            )
        size = int(request.META.get("CONTENT_LENGTH") or 0)
        if size > settings.BODY_LIMIT and size > (limit := body_limit(request.path_info)):
            message = _("At most {n} MB can be sent here.").format(n=limit // 2**20)
            return refuse(request, TooLarge("too_large", message))
        if came_too_late(request.META):
            return refuse(request, TooSlow("too_slow", _why_too_slow()))
        return get_response(request)

    return handle


def _why_too_slow() -> str:
    return _(
        "What you sent did not arrive whole, so nothing was saved. Tento waits {each} seconds for "
        "each MB, and {silence} when nothing comes. Check the signal, and send it again."
    ).format(each=settings.BODY_SECONDS_PER_MB, silence=settings.BODY_SECONDS_OF_SILENCE)
