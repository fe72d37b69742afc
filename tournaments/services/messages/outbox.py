"""Taking waiting messages in turn, and putting off those that could not be sent."""

from datetime import timedelta
from typing import TypeVar

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from tournaments.models.outbox import Outgoing

CLAIMED_FOR = timedelta(minutes=2)
"""After so long, whoever claimed a message is taken to have died."""

Message = TypeVar("Message", bound=Outgoing)


def due(messages: QuerySet[Message]) -> QuerySet[Message]:
    return messages.filter(due_at__lte=timezone.now())


@transaction.atomic
def claim(messages: QuerySet[Message], most: int) -> list[Message]:
    """Those that are due. Two callers at once never get the same one."""
    free = due(messages).select_for_update(skip_locked=True, of=["self"]).order_by("due_at")
    claimed = [*free[:most]]
    messages.filter(id__in=[each.pk for each in claimed]).update(
        due_at=timezone.now() + CLAIMED_FOR, attempts=F("attempts") + 1
    )
    return claimed


def put_off(messages: QuerySet[Message], failed: Message, longest: timedelta) -> None:
    """For twice as long each time."""
    wait = min(timedelta(seconds=2 ** min(failed.attempts + 1, 20)), longest)
    messages.filter(id=failed.pk).update(due_at=timezone.now() + wait)
