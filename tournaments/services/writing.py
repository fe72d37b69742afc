"""The one way to write."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.models import LogEntry, Match, Role, Staff, Tournament
from tournaments.queries.compiled import compiled
from tournaments.queries.roles import Actor, post_in
from tournaments.services.problems import NotAllowed

_FIELDS = [field.name for field in Tournament._meta.fields]
_locked = compiled(lambda pk: Tournament.objects.select_for_update(no_key=True).filter(pk=pk))


@dataclass
class Write:
    tournament: Tournament
    """Locked, and already at the version that this write will commit."""
    author: Staff | None
    """None for the system."""
    now: datetime
    changes_nothing: bool = False

    @property
    def person(self) -> Staff:
        assert self.author is not None
        return self.author

    def log(self, kind: LogEntry.Kind, about: Match | None = None, /, **data: object) -> None:
        self.log_entry(kind, about, **data).save()

    def log_entry(
        self, kind: LogEntry.Kind, about: Match | None = None, /, **data: object
    ) -> LogEntry:
        """Unsaved, for writing many at once."""
        return LogEntry(
            tournament=self.tournament,
            kind=kind,
            data=data,
            match=about,
            author=self.author,
            at=self.now,
        )

    def save(self, match: Match) -> None:
        match.version = self.tournament.version
        due = match.runs_out_at
        is_alerted = (
            due is not None
            and due <= self.now
            and match.log.filter(kind=alert_kind(match), at__gte=match.called_at or due).exists()
        )
        match.alert_at = None if is_alerted else due
        match.save()

    def change_layout(self) -> None:
        """Tell open pages that patching single matches will not do."""
        self.tournament.layout_version = self.tournament.version


def alert_kind(match: Match) -> LogEntry.Kind:
    return LogEntry.Kind.TIME_UP if match.has_begun else LogEntry.Kind.GRACE_OVER


@contextmanager
def writing(tournament_id: int, actor: Actor, *roles: Role) -> Iterator[Write]:
    """For the organizer, and for those other roles."""
    with writing_as_system(tournament_id) as write:
        write.author = require_role(write.tournament, actor, *roles)
        yield write


@contextmanager
def writing_as_system(tournament_id: int) -> Iterator[Write]:
    with transaction.atomic():
        (tournament,) = _locked(tournament_id)
        # The time is read under the lock, so that it is never older than the state.
        write = Write(tournament, None, timezone.now())
        before = {name: copy(getattr(tournament, name)) for name in _FIELDS}
        tournament.version += 1
        yield write
        if not write.changes_nothing:
            tournament.save(
                update_fields=[n for n in _FIELDS if getattr(tournament, n) != before[n]]
            )


def require_role(tournament: Tournament, actor: Actor, *roles: Role) -> Staff:
    staff = post_in(tournament, actor, Role.ORGANIZER, *roles)
    if staff is None:
        raise NotAllowed("not_allowed", _("Your role in this tournament does not allow that."))
    return staff
