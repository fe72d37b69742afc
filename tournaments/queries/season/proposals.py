"""The dates that wait for the other side's answer."""

from django.db.models import Exists, OuterRef, QuerySet

from tournaments.formats.advancement import Status
from tournaments.models import Proposal, Publication, Side


def waiting_proposals() -> QuerySet[Proposal]:
    """One lapses once its match is over, or is no longer that of whoever proposed it."""
    still_plays = Side.objects.filter(match=OuterRef("match"), entry=OuterRef("entry"))
    return Proposal.objects.filter(
        Exists(still_plays),
        answered_at=None,
        match__publication=Publication.PUBLISHED,
        match__status__in=[Status.READY, Status.PLAYING],
    )
