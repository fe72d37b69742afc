"""The tournaments that still need this computer."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from tournaments.formats.advancement import Status
from tournaments.models import Match, Stage, Tournament
from tournaments.models.tournament import ELSEWHERE


def unfinished_here() -> QuerySet[Tournament]:
    """Between stages no match is left, so a stage that has none yet counts too."""
    matches = Match.objects.published()
    to_play = matches.filter(tournament=OuterRef("id"), status__in=[Status.READY, Status.PLAYING])
    undrawn = Stage.objects.filter(
        ~Exists(matches.filter(stage=OuterRef("id"))), tournament=OuterRef("id")
    )
    has_more = Q(published=False) | Exists(to_play) | Exists(undrawn)
    return Tournament.objects.exclude(custody__in=ELSEWHERE).filter(has_more)
