"""The tournaments and circuits that the first page shows to anyone."""

from datetime import date

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet

from tournaments.models import Circuit, Tournament
from tournaments.queries.accounts.roles import Actor
from tournaments.text.spelling import fold_name

_MOST_WORDS = 8


def listed_tournaments() -> QuerySet[Tournament]:
    """Those that their organizer wants there, once they have something to show."""
    wanted = Tournament.objects.filter(listed=True, barred=False).exclude(owner__is_active=False)
    return wanted.filter(Q(published=True) | Q(signup_open=True))


def matching(
    tournaments: QuerySet[Tournament], words: str = "", day: date | None = None
) -> QuerySet[Tournament]:
    """Each word is part of the name or of the city. The latest date comes first."""
    for word in fold_name(words).split()[:_MOST_WORDS]:
        tournaments = tournaments.filter(folded_title__contains=word)
    return (tournaments.filter(date=day) if day else tournaments).order_by("-date", "-id")


def circuits_shown_to(actor: Actor) -> QuerySet[Circuit]:
    """Among strangers, another's circuit is listed only along with one of its tournaments."""
    circuits = Circuit.objects.order_by("-id")
    if not settings.OPEN_SIGNUP:
        return circuits
    is_listed = Exists(listed_tournaments().filter(circuits=OuterRef("id")))
    return circuits.filter(Q(owner=actor.user_id or 0) | Q(is_listed))
