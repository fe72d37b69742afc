"""The service worker, and what a phone keeps so that pages open with no signal."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from tournaments.installation.release import release, static_names

_WORKER = "tento/js/worker/"


@require_safe
@cache_control(no_cache=True)
def script(request: HttpRequest) -> HttpResponse:
    """It runs the scripts in js/worker/. Its text changes with a release, so browsers renew it."""
    settings = {"release": release(), "noConnection": reverse("no-connection")}
    parts = [static(name) for name in static_names() if name.startswith(_WORKER)]
    text = f"self.tento = {json.dumps(settings)};\nimportScripts(...{json.dumps(parts)});\n"
    return HttpResponse(text, "text/javascript; charset=utf-8")


@require_safe
@cache_control(no_cache=True)
def no_connection(request: HttpRequest) -> HttpResponse:
    return render(request, "offline/no_connection.html")


@require_safe
@cache_control(no_cache=True)
def files(request: HttpRequest) -> HttpResponse:
    """All that the copy of a page may load."""
    loaded = (name for name in static_names() if name.endswith((".js", ".css", ".svg")))
    return JsonResponse({"files": [static(n) for n in loaded if not n.startswith(_WORKER)]})
