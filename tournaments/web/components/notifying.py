"""The button with which a phone asks to be notified."""

from django.urls import reverse

from tournaments.models import Entry, Staff, Tournament
from tournaments.services.messages.subscriptions import is_push_offered
from tournaments.web.components.basics import Attributes


def notifying(tournament: Tournament, entry: Entry, link: Staff | None = None) -> Attributes:
    """What static/tento/js/notifying.js reads. Empty where browsers would refuse."""
    if not is_push_offered():
        return {}
    return {
        "data-key": reverse("api-push-key"),
        "data-subscriptions": reverse("api-subscriptions", args=[tournament.slug, entry.id]),
        "data-removal": reverse("api-subscription-removal", args=[tournament.slug, entry.id]),
        "data-token": link.token if link else None,
    }
