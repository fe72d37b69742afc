"""On a laptop: bringing a tournament from a server."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache

from tournaments.models import Tournament
from tournaments.services.confirmation import NeedsConfirmation
from tournaments.services.mirror import laptop
from tournaments.text.wording import gettext as _
from tournaments.web.access import actor_of
from tournaments.web.confirmation import ask, consent_in
from tournaments.web.form_page import FormPage
from tournaments.web.frame import show
from tournaments.web.mirror.forms import ServerForm


@never_cache
@login_required
def take(request: HttpRequest) -> HttpResponse:
    form = ServerForm(request.POST or None)
    if form.is_valid():
        try:
            with form.explaining():
                typed, consent = form.cleaned_data, consent_in(request)
                taken = laptop.take(actor_of(request), slug="", consent=consent, **typed)
                return to_its_dashboard(request, taken)
        except NeedsConfirmation as needed:
            return ask(request, needed.question, reverse("take-from-a-server"))
    introduction = _(
        "On the server, open the tournament's dashboard and choose “Take it to a laptop”. It comes "
        "with its sign-ups and payments, and its page on the internet goes on following it."
    )
    return show(request, FormPage(_("Bring from a server"), introduction, form, _("Bring it here")))


def to_its_dashboard(request: HttpRequest, taken: Tournament) -> HttpResponse:
    if not taken.is_held_elsewhere:
        said = _("The tournament is on this computer now, and needs no internet to be played.")
        messages.success(request, said)
        if organizer := laptop.mirror_of(taken.id).organizer:
            said = _("What you do in it is recorded under the name {name}.")
            messages.success(request, said.format(name=organizer.name))
    return redirect("dashboard", taken.slug)
