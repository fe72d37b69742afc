"""The served application: the live router in front of Django, which runs as WSGI."""

import os
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tournaments.config.settings")
_django = get_wsgi_application()

from tournaments.live.router import Router  # noqa: E402 (it imports models, so Django comes first)

application = Router(cast(Any, WSGIMiddleware(cast(Any, _django), workers=10)))
