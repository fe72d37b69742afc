"""A request by one of a tournament's staff."""

from dataclasses import dataclass, replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.urls import reverse

from tournaments.installation.addresses import origin_of
from tournaments.models import Staff, Tournament
from tournaments.queries.accounts.roles import Actor
from tournaments.services.confirmation import Consent
from tournaments.web.frame import Live, Page, show

CONFIRMED = "confirmed"
"""The form field that carries the keys of the questions answered so far."""


@dataclass(frozen=True, slots=True)
class Visit:
    request: HttpRequest
    tournament: Tournament
    actor: Actor
    staff: Staff

    @property
    def sent(self) -> QueryDict | None:
        """For binding a form, which stays unbound on a GET."""
        return self.request.POST if self.request.method == "POST" else None

    @property
    def consent(self) -> Consent:
        return Consent(answers=self.actor.answers)

    @property
    def origin(self) -> str:
        return origin_of(self.request)

    def acting_as(self, link: Staff) -> "Visit":
        """One phone may hold the links of both duplas at a table."""
        return replace(self, actor=Actor(link_ids=(link.id,)), staff=link)

    def url(self, route: str, *arguments: object) -> str:
        """Of one of this tournament's pages."""
        return reverse(route, args=[self.tournament.slug, *arguments])

    def show(self, page: Page, live: Live | None = None) -> HttpResponse:
        return show(self.request, page, self.tournament, staff=self.staff, live=live)

    def go_to(
        self, route: str, *arguments: object, saying: str = "", suffix: str = ""
    ) -> HttpResponseRedirect:
        """`suffix` is a query, a fragment or both."""
        if saying:
            messages.success(self.request, saying)
        return HttpResponseRedirect(self.url(route, *arguments) + suffix)
