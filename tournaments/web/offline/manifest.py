"""The web app manifest, with which Tento installs to a home screen."""

import re

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

_BAIZE = "#06211a"
_ICONS = (("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable"))
_START = re.compile(
    r"/[rco]/[-\w]+/|/p/[-\w]+/\d+/|/t/[-\w]+/([a-z0-9]+/)*|/(s|circuits)/[-\w]+/", re.ASCII
)


def start_for(path: str) -> str:
    """Where an app installed from that page opens: a public page itself, or a role's first page.

    Any other address may hold a token, and gives way to the home page.
    """
    found = _START.match(path)
    return found[0] if found else "/"


def manifest_url(path: str) -> str:
    return reverse("manifest", query={"start": start_for(path)})


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    start = start_for(request.GET.get("start", ""))
    icons = [
        {
            "src": static(f"tento/icons/{name}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in _ICONS
    ]
    described = {
        "id": start,
        "name": "Tento",
        "start_url": start,
        "scope": "/",
        "display": "standalone",
        "theme_color": _BAIZE,
        "background_color": _BAIZE,
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")
