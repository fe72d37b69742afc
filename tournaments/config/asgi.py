"""The served application: the live router in front of Django, which runs as WSGI."""

import gc
import os
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application
from django.urls import reverse

from tournaments.processes import end_with_parent

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tournaments.config.settings")
_django = get_wsgi_application()

from tournaments.live.router import Router  # noqa: E402 (it imports models, so Django comes first)

application = Router(cast(Any, WSGIMiddleware(cast(Any, _django), workers=10)))

# With every view imported, spare the collector from walking them: it would stop all threads.
reverse("home")
gc.freeze()
end_with_parent()  # or the workers of a killed server would keep its port from a restart
