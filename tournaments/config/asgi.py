"""The served application: the live router in front of Django, which runs as WSGI."""

import gc
import os
import sys
from functools import partial
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application
from django.urls import reverse

from tournaments.installation.laptop import is_a_laptop
from tournaments.installation.roomy_stack import call_with_room

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tournaments.config.settings")
_django = partial(call_with_room, get_wsgi_application())

# They import models, so Django comes first.
from tournaments.live.other_devices import NoticingOtherDevices  # noqa: E402
from tournaments.live.router import Router  # noqa: E402

_router = Router(cast(Any, WSGIMiddleware(cast(Any, _django), workers=10)))
application = NoticingOtherDevices(_router) if is_a_laptop() else _router

# With every view imported, spare the collector from walking them: it would stop all threads.
reverse("home")
gc.freeze()
gc.set_threshold(20_000)  # Python's own 700 has it run dozens of times for one page
# A write hands the interpreter back at every query, and would wait 5 ms each time to have it again.
sys.setswitchinterval(0.0003)
