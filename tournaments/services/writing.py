"""The one way to write."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from tournaments.models import LogEntry, Match, Mirror, Role, Staff, Tournament
from tournaments.models.tournament import Custody
from tournaments.queries.accounts.organizers import is_any_suspended
from tournaments.queries.accounts.roles import Actor, staff_in
from tournaments.queries.effects.comparison import effects_between
from tournaments.queries.effects.snapshots import Snapshot, snapshot_after, snapshot_before
from tournaments.services.confirmation import Consent
from tournaments.services.effects import Intention, question_about
from tournaments.services.installation.clock_jumps import follow_jump, jump_since
from tournaments.services.problems import Conflict, NotAllowed, NotFound
from tournaments.text.wording import gettext as _

_FIELDS = [each.name for each in Tournament._meta.fields]


@dataclass
class Write:
    tournament: Tournament
    """Locked, and already at the version that this write will commit."""
    author: Staff | None
    """None for the system."""
    now: datetime
    changes_nothing: bool = False
    intention: Intention = field(default_factory=Intention)
    _watched: tuple[Snapshot, Consent] | None = None

    @property
    def is_watched(self) -> bool:
        return self._watched is not None

    def watch_effects(self, consent: Consent) -> None:
        """Before anything is written. Only someone on a page can be asked about them."""
        if consent.can_be_asked and not self.is_watched:
            self._watched = snapshot_before(self.tournament), consent

    def ask_about_effects(self) -> None:
        if self._watched is not None:
            before, consent = self._watched
            effects = effects_between(before, snapshot_after(self.tournament))
            if question := question_about(effects, self.intention):
                consent.require(question)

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
        self._stamp(match)
        match.save()

    def save_records(self, matches: Sequence[Match]) -> None:
        """In one query, for matches of which only the record has changed."""
        for match in matches:
            self._stamp(match)
        cached = ["state", "event_count", "has_begun", "status", "version", "alert_at"]
        Match.objects.bulk_create(
            matches, update_conflicts=True, unique_fields=["id"], update_fields=cached
        )

    def _stamp(self, match: Match) -> None:
        match.version = self.tournament.version
        due = match.runs_out_at
        is_alerted = (
            due is not None
            and due <= self.now
            and match.log.filter(kind=alert_kind(match), at__gte=match.called_at or due).exists()
        )
        match.alert_at = None if is_alerted else due

    def change_layout(self) -> None:
        """Tell open pages that patching single matches will not do."""
        self.tournament.layout_version = self.tournament.version


def alert_kind(match: Match) -> LogEntry.Kind:
    return LogEntry.Kind.TIME_UP if match.has_begun else LogEntry.Kind.GRACE_OVER


@contextmanager
def writing(
    tournament_id: int,
    actor: Actor,
    *roles: Role,
    is_play: bool = False,
    wherever_held: bool = False,
) -> Iterator[Write]:
    """For the organizer, and for those other roles. It asks before doing more than was meant.

    Play is spared the snapshots, unless its service finds that it is no ordinary hand or result.
    """
    with writing_as_system(tournament_id, wherever_held=wherever_held) as write:
        write.author = require_role(write.tournament, actor, *roles)
        if not is_play and Role.PLAYER not in roles:
            write.watch_effects(Consent(answers=actor.answers))
        yield write
        write.ask_about_effects()


@contextmanager
def writing_as_system(tournament_id: int, *, wherever_held: bool = False) -> Iterator[Write]:
    """`wherever_held` is for the mirror's own work, which alone may touch another's copy."""
    with transaction.atomic():
        try:
            tournament = Tournament.objects.select_for_update(no_key=True).get(id=tournament_id)
        except Tournament.DoesNotExist:  # it has just gone to the bin
            raise NotFound("not_found", _("There is nothing at this address.")) from None
        if not wherever_held:
            require_custody(tournament)
        # The time is read under the lock, so that it is never older than the state.
        write = Write(tournament, None, timezone.now())
        before = {name: copy(getattr(tournament, name)) for name in _FIELDS}
        tournament.version += 1
        jump = None if tournament.is_held_elsewhere else jump_since(tournament.clock_reading)
        if jump:
            follow_jump(tournament, jump, write.now)
        with timezone.override(tournament.time_zone):  # a record keeps its hall's offset
            yield write
        if jump or not write.changes_nothing:
            tournament.written_at = write.now
            tournament.save(
                update_fields=[n for n in _FIELDS if getattr(tournament, n) != before[n]]
            )


def require_custody(tournament: Tournament) -> None:
    if tournament.custody == Custody.WITH_A_LAPTOP:
        said = _(
            "This tournament is being run on a laptop, so nothing was saved here. Do that in the "
            "hall, on its Wi-Fi."
        )
        raise Conflict("held_elsewhere", said)
    if tournament.custody == Custody.WITH_A_SERVER:
        said = _("This tournament is on a server now, so nothing was saved here. Do that there.")
        address = Mirror.objects.filter(tournament=tournament).values_list("server", flat=True)
        raise Conflict("held_elsewhere", " ".join([said, *address]))


def require_role(tournament: Tournament, actor: Actor, *roles: Role) -> Staff:
    staff = staff_in(tournament, actor, Role.ORGANIZER, *roles)
    if staff is None:
        raise NotAllowed("not_allowed", _("Your role in this tournament does not allow that."))
    # An account that is itself suspended never gets this far, but its links and its helpers would.
    is_its_owner = actor.user_id is not None and actor.user_id == tournament.owner_id
    if (
        staff.organizes
        and not is_its_owner
        and is_any_suspended(tournament.owner_id, staff.user_id)
    ):
        raise NotAllowed("suspended", _("Whoever runs this server has suspended the account."))
    return staff
