"""Keeping a server's copy current. It reads what writes have left, so no write waits for it."""

import logging
import threading
import time
from functools import lru_cache

from cachetools import LRUCache
from django.db import transaction
from django.db.models import F
from django.db.models.functions import Coalesce
from django.utils import timezone

from tournaments.documents.archive.comparing import RowHashes, changes_since
from tournaments.models import Mirror
from tournaments.queries.consistent_read import consistent_read
from tournaments.services.mirror.client import ServerClient, may_connect
from tournaments.services.mirror.protocol import Delivery, Receipt, Stamp, this_run
from tournaments.services.mirror.states import NO_FAULT, State, current_row, move_to
from tournaments.services.problems import Problem, Unavailable
from tournaments.text.wording import gettext as _

SECONDS_BETWEEN_LOOKS = 0.25
SECONDS_BETWEEN_HEARTBEATS = 5
_LONGEST_WAIT_FOR_THE_LINE, _LONGEST_WAIT_AFTER_A_REFUSAL = 2, 120
_TRIES_IN_A_TURN = 4

logger = logging.getLogger(__name__)


class Sender:
    """One mirror's, in one process. All that it knows can be lost, at the cost of one delivery."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._stands_at: Stamp | None = None
        """The server's copy, while that is certain."""
        self._hashes: LRUCache[int, RowHashes] = LRUCache(3)
        """By version. With none for the server's, the whole tournament is sent."""
        self._failures, self._refusals, self._tried_at = 0, 0, float("-inf")
        self._wait: float = 0

    def remember(self, stamp: Stamp, hashes: RowHashes) -> None:
        with self._lock:
            self._hashes.clear()
            self._stands_at, self._hashes[stamp.version] = stamp, hashes

    def is_due(self, mirror: Mirror, version: int) -> bool:
        is_behind = version > mirror.sent_version and mirror.state != State.OUTRUN
        wait = self._wait if self._failures or is_behind else SECONDS_BETWEEN_HEARTBEATS
        return time.monotonic() - self._tried_at >= wait

    def catch_up(self, mirror: Mirror) -> None:
        """Raises `Problem`, which the mirror's row then tells of."""
        with self._lock:
            try:
                for _try in range(_TRIES_IN_A_TURN):
                    if self._exchange(mirror):
                        break
            except Problem as problem:
                self._note_failure(mirror, problem)
                raise
            except Exception:
                said = _("Something went wrong in sending. Tento's window says what.")
                self._note_failure(mirror, Problem("server_error", said))
                raise
            else:
                self._failures, self._refusals, self._wait = 0, 0, 0
            finally:
                self._tried_at = time.monotonic()

    def _exchange(self, mirror: Mirror) -> bool:
        """Gives whether there is no more to do now."""
        delivery, version = self._next_delivery(mirror) if self._stands_at else (Delivery(), None)
        self._stands_at = None
        receipt = ServerClient(mirror.server, mirror.key).deliver(delivery)
        current = current_row(mirror).first()
        # The background may have waited for the lock while a hand-back ended it.
        if current is None or current.state in Mirror.ENDED or not _follow(current, receipt):
            return True
        self._stands_at = receipt.stamp
        # Arriving is a write of its own, which is sent in its turn.
        return receipt.stamp.version == version and current.state != State.ARRIVING

    def _next_delivery(self, mirror: Mirror) -> tuple[Delivery, int | None]:
        """With the version that it brings the server's copy to."""
        assert self._stands_at is not None
        after, changes = self._stands_at, None
        with consistent_read():  # so that a hand-back carries the write that began it
            current = current_row(mirror).select_related("tournament").first()
            if current is None:
                return Delivery(), None
            version = current.tournament.version
            if version != after.version or version not in self._hashes:
                known = self._hashes.get(after.version, RowHashes())
                if self._refusals == 1:  # the whole tournament may be taken where a part was not
                    known = RowHashes()
                changes, self._hashes[version] = changes_since(known, current.tournament)
        if version == after.version:
            return Delivery(after=after), version
        _note_what_sets_out(mirror, version)
        is_the_last = current.state == State.LEAVING
        return Delivery(after=after, changes=changes, hands_back=is_the_last), version

    def _note_failure(self, mirror: Mirror, problem: Problem) -> None:
        self._failures += 1
        longest = _LONGEST_WAIT_FOR_THE_LINE
        if not isinstance(problem, Unavailable):
            longest = _LONGEST_WAIT_AFTER_A_REFUSAL
            self._refusals += 1
        self._wait = min(longest, SECONDS_BETWEEN_LOOKS * 2 ** min(self._failures - 1, 10))
        untold = current_row(mirror).exclude(fault=problem.code, fault_message=problem.message)
        if untold.exists():  # an outage takes the writers' lock once, and not at every try
            since = Coalesce("failing_since", timezone.now())
            untold.update(fault=problem.code, fault_message=problem.message, failing_since=since)


@transaction.atomic
def _note_what_sets_out(mirror: Mirror, version: int) -> None:
    """Before it is sent, so that whatever the server may have is known to have come from here."""
    for row in current_row(mirror).select_for_update():
        row.runs[this_run()] = max(version, row.runs.get(this_run(), 0))
        row.save(update_fields=["runs"])


def _follow(mirror: Mirror, receipt: Receipt) -> bool:
    """Gives whether the server's copy is one that this laptop may carry forward."""
    stamp = receipt.stamp
    is_its_own = stamp.version <= mirror.runs.get(stamp.run, -1)
    if receipt.ending:
        # A laptop that is not leaving hears "returned" only once restored from an older backup.
        is_handed_back = State(receipt.ending) is State.RETURNED and mirror.state == State.LEAVING
        if is_handed_back:
            current_row(mirror).update(sent_version=mirror.tournament.version)
        move_to(State.RETURNED if is_handed_back else State.RECLAIMED, mirror)
        return False
    if not is_its_own:
        if mirror.state != State.OUTRUN or mirror.fault:
            move_to(State.OUTRUN, mirror)
        return False
    if mirror.state in (State.ARRIVING, State.OUTRUN):
        move_to(State.SENDING, mirror)
    if mirror.fault or mirror.sent_version != stamp.version:
        current_row(mirror).update(sent_version=stamp.version, **NO_FAULT)
    return True


def sender_for(mirror: Mirror) -> Sender:
    return _kept_sender(mirror.key, mirror.tournament_id)


@lru_cache(256)
def _kept_sender(key: str, tournament_id: int) -> Sender:
    return Sender()


def keep_mirrors_current() -> None:
    active = Mirror.objects.filter(tournament__binned_at=None).exclude(state__in=Mirror.ENDED)
    for mirror in active.annotate(version=F("tournament__version")) if may_connect() else ():
        try:
            if sender_for(mirror).is_due(mirror, mirror.version):
                sender_for(mirror).catch_up(mirror)
        except Problem:
            continue  # its row tells the organizer
        except Exception:  # one tournament's fault must not stop the others
            logger.exception("A mirror could not be sent")
