"""Results that have no organizer. Someone must still be able to erase a name in them."""

from dataclasses import dataclass
from typing import ClassVar

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from tournaments.models import Tournament
from tournaments.queries.privacy.accounts import unattended_tournaments
from tournaments.services.accounts.moderation import adopt, require_server_owner
from tournaments.web.access import actor_of
from tournaments.web.accounts.access import account_page
from tournaments.web.forms import number_in
from tournaments.web.frame import Page, show


@dataclass(frozen=True)
class UnattendedPage(Page):
    template: ClassVar[str] = "privacy/unattended.html"
    tournaments: list[Tournament]


@account_page
def unattended(request: HttpRequest, user: User) -> HttpResponse:
    require_server_owner(actor_of(request))
    if chosen := number_in(request.POST, "tournament"):
        return redirect("organizer-names", adopt(actor_of(request), chosen).slug)
    return show(request, UnattendedPage([*unattended_tournaments().only("name", "slug")]))
