"""Behind an https address, which a laptop may have beside the hall's plain one."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.http.request import split_domain_port

from tournaments.config.middleware import Handler


def secure_the_public_address(get_response: Handler) -> Handler:
    """At the public address, a request is secure unless the proxy says that it is not, and is then
    sent to https. At any other it is as it came, and its cookies must work over plain http.
    """
    public_host = urlsplit(settings.PUBLIC_URL).hostname

    def handle(request: HttpRequest) -> HttpResponse:
        if split_domain_port(request.headers.get("Host", ""))[0] == public_host:
            request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
            if not request.is_secure():
                return HttpResponsePermanentRedirect(settings.PUBLIC_URL + request.get_full_path())
        response = get_response(request)
        if not request.is_secure():
            del response["Cross-Origin-Opener-Policy"]  # browsers would log an error about it
            for cookie in response.cookies.values():
                cookie["secure"] = False
        return response

    return handle
