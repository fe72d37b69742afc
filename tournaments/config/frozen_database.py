"""While PostgreSQL is frozen, requests are refused at once, and do not queue for the threads."""

from django.http import HttpRequest, HttpResponse

from tournaments.config.middleware import Handler
from tournaments.config.refusals import database_is_away
from tournaments.installation.frozen_database import pulse


def refuse_while_frozen(get_response: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponse:
        return database_is_away(request) if pulse.is_frozen else get_response(request)

    return handle
