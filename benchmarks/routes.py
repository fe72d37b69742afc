from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.test.utils import CaptureQueriesContext
from django.urls import path
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt

from tournaments.config import urls
from tournaments.models import LogEntry
from tournaments.web.accounts.home import home


@csrf_exempt
def insert_one_row(request: HttpRequest, tournament_id: int) -> HttpResponse:
    LogEntry.objects.create(tournament_id=tournament_id, kind="table", data={}, at=timezone.now())
    return HttpResponse(status=201)


def count_the_first_pages_queries(request: HttpRequest) -> HttpResponse:
    with CaptureQueriesContext(connection) as queries:
        home(request)
    return HttpResponse(str(len(queries)))


urlpatterns = [
    path("bare/<int:tournament_id>/", insert_one_row),
    path("queries-of-the-first-page/", count_the_first_pages_queries),
    *urls.urlpatterns,
]
