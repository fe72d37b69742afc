"""Tells a browser whose session has ended to drop its copies of private pages.

`Clear-Site-Data` would take the waiting taps and the notifications along.
"""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

SIGNED_OUT = "signed-out"
"""A cookie that js/offline/copies.js acts on, and removes."""

Handler = Callable[[HttpRequest], HttpResponse]


def announce_signing_out(get_response: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        session = response.cookies.get(settings.SESSION_COOKIE_NAME)
        if session is not None and not session.value:
            response.set_cookie(SIGNED_OUT, "1", settings.SESSION_COOKIE_AGE, samesite="Lax")
        return response

    return handle
