"""Noticing that the computer's clock jumped, even while nobody is writing."""

from datetime import datetime, timedelta

from django.contrib.sessions.models import Session
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from tournaments.installation.steady_clock import skew
from tournaments.models import Job, Match, Tournament
from tournaments.models.tournament import ELSEWHERE
from tournaments.services.installation.clock_jumps import SMALLEST_JUMP, follow_jump
from tournaments.services.writing import writing_as_system

_IN_USE_FOR = timedelta(hours=12)


class ClockWatch:
    def __init__(self) -> None:
        self._skew = skew()

    def look(self) -> None:
        now = skew()
        jump = timedelta(seconds=now - self._skew)
        if abs(jump) < SMALLEST_JUMP:
            return
        # A laptop that believed it was years ago would sign every referee out.
        Session.objects.update(expire_date=F("expire_date") + jump)
        Job.objects.update(touched_at=F("touched_at") + jump)
        self._skew = now
        for tournament_id in _in_use(timezone.now() - jump):
            with writing_as_system(tournament_id) as write:
                write.changes_nothing = True  # but for the jump, which every write follows


def follow_a_clock_set_back_while_stopped() -> None:
    """The time that Tento was stopped is not known then, and counts as none."""
    written_later = _held_here().filter(written_at__gt=timezone.now() + SMALLEST_JUMP)
    for tournament_id, written_at in written_later.values_list("id", "written_at"):
        with writing_as_system(tournament_id) as write:
            follow_jump(write.tournament, write.now - (written_at or write.now), write.now)


def _in_use(now: datetime) -> QuerySet[Tournament, int]:
    playing = Q(id__in=Match.objects.occupying().values("tournament"))
    recent = Q(written_at__gt=now - _IN_USE_FOR)
    return _held_here().filter(playing | recent).values_list("id", flat=True)


def _held_here() -> QuerySet[Tournament]:
    return Tournament.objects.exclude(custody__in=ELSEWHERE)
