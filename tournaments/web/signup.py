"""The public sign-up form."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from tournaments.addresses import client_address
from tournaments.models import Role, Tournament
from tournaments.queries.attendance import places_on_offer
from tournaments.queries.roles import home_of, post_in
from tournaments.services.attendance import sign_up
from tournaments.services.problems import NotFound
from tournaments.vocabulary import speak_of
from tournaments.web.access import actor_of, hold_link
from tournaments.web.entry_form import EntryForm
from tournaments.web.errors import problem_page


@never_cache
def signup(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = Tournament.objects.filter(slug=slug).first()
    if tournament is None or not tournament.is_announced:
        return problem_page(
            request, NotFound("not_found", _("No sign-up is open at this address."))
        )
    speak_of(tournament.ruleset)
    form = EntryForm(tournament, request.POST or None)
    del form.fields["seed"]
    form.fields["contact"].label = "WhatsApp"
    if link := form.saved_by(partial(sign_up, tournament.id, address=client_address(request))):
        hold_link(request, link)
        messages.success(request, _("Your sign-up was received."))
        return redirect(home_of(link))
    context = {
        "tournament": tournament,
        "form": form,
        "free": places_on_offer(tournament),
        "own": post_in(tournament, actor_of(request), Role.PLAYER),
    }
    is_refused = request.method == "POST" and not tournament.takes_signups
    return render(request, "public/signup.html", context, status=403 if is_refused else 200)
