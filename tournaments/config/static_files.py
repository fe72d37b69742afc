"""Serves `tento/js/main.js` at `/static/tento/RELEASE/js/main.js`, for browsers to keep for good.

The release is a folder, so the modules' relative imports stay within it.
"""

import re

from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware

from tournaments.installation.release import RELEASE_HEADER, release

_FOR_GOOD = "max-age=31536000, public, immutable"


class ReleaseStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(re.sub("^tento/", f"tento/{release()}/", name or ""))


class ReleaseFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    """Another release's folder is not found. The plain addresses stay, for pages from 1.0.0."""

    def __call__(self, request: HttpRequest) -> HttpResponse:
        plain = f"{settings.STATIC_URL}tento/"
        name = request.path_info.removeprefix(f"{plain}{release()}/")
        is_versioned = name != request.path_info
        if is_versioned:
            request.path_info = plain + name
        response: HttpResponse = super().__call__(request)
        if is_versioned and response.status_code in (200, 304):
            response["Cache-Control"] = _FOR_GOOD
        response[RELEASE_HEADER] = release()
        return response
