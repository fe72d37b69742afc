"""Slow reads, worked out once for each change that can alter them."""

import threading
from collections.abc import Callable, Hashable
from functools import partial, wraps
from typing import Any, ClassVar, Generic, TypeVar

from cachetools import LRUCache
from django.db.models import Count, Max

from tournaments.formats.advancement import Status
from tournaments.models import Tournament

Answer = TypeVar("Answer")
Read = Callable[[Tournament], Answer]
_KEPT_TOURNAMENTS = 8


class Memory(Generic[Answer]):
    """The latest answers about tournaments, each good for as long as its stamp stays the same.

    Callers share an answer, so they must not change it, and it holds translated text only if its
    stamp has the language. Inside a write, which may yet be rolled back, ask only before anything
    is written.
    """

    everywhere: ClassVar[list["Memory[Any]"]] = []

    def __init__(self, size: int) -> None:
        self._kept: LRUCache[Hashable, tuple[Hashable, Answer]] = LRUCache(size)
        self._lock = threading.Lock()
        self.everywhere.append(self)

    def recall(
        self,
        tournament: Tournament,
        stamp: Hashable,
        read: Callable[[], Answer],
        *,
        part: Hashable = None,
    ) -> Answer:
        # An id alone may come round again, after a rollback.
        key = tournament.id, tournament.created_at, part
        with self._lock:
            last = self._kept.get(key)
        if last is None or last[0] != stamp:
            last = stamp, read()
            with self._lock:
                self._kept[key] = last
        return last[1]

    def forget(self) -> None:
        with self._lock:
            self._kept.clear()


def once_per_version(read: Read[Answer]) -> Read[Answer]:
    """Never stale, since every write raises the version."""
    return _remembered(read, lambda tournament: tournament.version)


def once_per_result(read: Read[Answer]) -> Read[Answer]:
    """For what no hand changes, such as standings: only a result, or a change of layout."""
    return _remembered(read, results_stamp)


def results_stamp(tournament: Tournament) -> Hashable:
    finished = tournament.matches.filter(status=Status.FINISHED)
    return tournament.layout_version, *finished.aggregate(Count("id"), Max("version")).values()


def _remembered(read: Read[Answer], stamp_of: Read[Hashable]) -> Read[Answer]:
    memory: Memory[Answer] = Memory(_KEPT_TOURNAMENTS)

    @wraps(read)
    def remembered(tournament: Tournament) -> Answer:
        return memory.recall(tournament, stamp_of(tournament), partial(read, tournament))

    return remembered
