from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt

from tournaments.config import urls
from tournaments.models import LogEntry


@csrf_exempt
def insert_one_row(request: HttpRequest, tournament_id: int) -> HttpResponse:
    LogEntry.objects.create(tournament_id=tournament_id, kind="table", data={}, at=timezone.now())
    return HttpResponse(status=201)


urlpatterns = [path("bare/<int:tournament_id>/", insert_one_row), *urls.urlpatterns]
