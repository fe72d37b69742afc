from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.models import Circuit, Tournament
from tournaments.queries.roles import posts_of
from tournaments.services.accounts import needs_first_organizer
from tournaments.web.access import actor_of
from tournaments.web.shortcuts import CodeForm

LISTED_TOURNAMENTS = 50


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    posts = posts_of(actor_of(request)).select_related("tournament").order_by("-tournament_id")
    context = {
        "posts": posts,
        "published": Tournament.objects.filter(published=True).order_by("-id")[:LISTED_TOURNAMENTS],
        "circuits": Circuit.objects.order_by("-id")[:LISTED_TOURNAMENTS],
        "form": CodeForm(),
        "organizes": any(post.organizes for post in posts),
        "has_account": request.user.is_authenticated,
        "needs_setup": needs_first_organizer(),
    }
    return render(request, "home.html", context)


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return HttpResponse("database unavailable\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
