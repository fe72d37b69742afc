"""A request that meets a record which no longer replays gets its stored result, and no 500."""

import logging
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from tournaments.config.refusals import refuse
from tournaments.queries.matches.records import BrokenRecordError
from tournaments.services.matches.broken_records import explain_broken_record

logger = logging.getLogger(__name__)


class ExplainBrokenRecords:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self._get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, BrokenRecordError):
            return None
        logger.error("%s: %s", error, error.__cause__)
        return refuse(request, explain_broken_record(error))
