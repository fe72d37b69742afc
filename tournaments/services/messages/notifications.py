"""Turning a tournament's news into a notification for each phone that should hear it.

It reads what writes have left, so no write does anything for it.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypedDict

from django.db import transaction
from django.db.models import F, QuerySet
from django.urls import reverse
from django.utils import timezone

from tournaments.models import Audience, Notification, Subscription, Tournament
from tournaments.queries.hall.news import news_in
from tournaments.queries.hall.told import News
from tournaments.queries.setup.local_speech import speak_as_in
from tournaments.services.messages.outbox import due
from tournaments.text.wording import speaking

logger = logging.getLogger(__name__)


class Payload(TypedDict):
    """What static/tento/js/worker/notifications.js shows."""

    title: str
    body: str
    url: str
    tag: str
    """A phone keeps only the latest notification with each."""


def is_a_notification_due() -> bool:
    return _behind().exists() or due(Notification.objects.all()).exists()


def prepare_notifications() -> None:
    for audience_id in _behind().values_list("id", flat=True):
        with transaction.atomic():
            locked = _behind().select_for_update(skip_locked=True, of=["self"])
            for audience in locked.filter(id=audience_id).select_related("tournament"):
                try:
                    with transaction.atomic():
                        _catch_up(audience)
                except Exception:  # one tournament's fault must not silence all the others
                    logger.exception("A tournament's news could not be read")
                audience.told_version = audience.tournament.version
                audience.save()


def _behind() -> QuerySet[Audience]:
    return Audience.objects.exclude(told_version=F("tournament__version"))


def _catch_up(audience: Audience) -> None:
    now, tournament = timezone.now(), audience.tournament
    subscriptions = audience.subscriptions.exclude(link__revoked=True).select_related("entry")
    holding = {
        (to.id, news.key): (to, news) for to, news in _news_for(tournament, [*subscriptions])
    }
    stored = Notification.objects.filter(subscription__audience=audience)
    ids = {(to, key): pk for pk, to, key in stored.values_list("id", "subscription", "key")}
    # What no longer holds is not sent late, and is news again if it comes back.
    stored.filter(id__in=[ids[each] for each in ids.keys() - holding.keys()]).delete()
    stale = [pk for each, pk in ids.items() if each in holding and holding[each][1].is_stale]
    stored.filter(id__in=stale).exclude(due_at=None).update(due_at=None)

    fresh = [told for each, told in holding.items() if each not in ids and not told[1].is_stale]
    Notification.objects.bulk_create(
        Notification(
            subscription=to,
            key=news.key,
            payload=_payload(tournament, to, news),
            created_at=now,
            due_at=news.not_before or now,
        )
        for to, news in fresh
    )


def _news_for(
    tournament: Tournament, subscriptions: Sequence[Subscription]
) -> Iterator[tuple[Subscription, News]]:
    if tournament.binned_at:
        return
    phones: dict[tuple[str, int], list[Subscription]] = defaultdict(list)
    for each in subscriptions:
        phones[each.language, each.entry_id].append(each)
    for language in {each.language for each in subscriptions}:
        with speaking(language):
            speak_as_in(tournament)
            every_news = [*news_in(tournament)]
        for news in every_news:
            listeners = phones[language, news.entry_id]
            yield from ((to, news) for to in listeners if to.link_id or not news.is_private)


def _payload(tournament: Tournament, to: Subscription, news: News) -> Payload:
    page = "player" if to.link_id else "public-entry"
    url = reverse(page, args=[tournament.slug, to.entry.number])
    title = news.title if to.link_id else f"{news.title} · {to.entry.name}"
    return {"title": title, "body": f"{news.body}\n{tournament.name}", "url": url, "tag": url}
