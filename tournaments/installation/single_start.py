"""Tells a second start that Tento already serves this data folder, and where."""

import contextlib
import os
import socket
import sqlite3
import time
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from filelock import FileLock, Timeout

from tournaments.installation.addresses import own_host
from tournaments.installation.notes import read_note, write_note
from tournaments.installation.release import release

SECONDS_TO_START = 120
_NOTE = "running"


@dataclass(frozen=True, slots=True)
class Running:
    host: str
    port: int
    is_this_release: bool
    has_this_database: bool


class FolderClaim:
    """A locked file, which the system frees even if its holder is killed."""

    def __init__(self) -> None:
        self._lock = FileLock(settings.DATA_DIR / "running.lock", blocking=False)

    def take(self) -> bool:
        try:
            self._lock.acquire()
        except Timeout:
            return False
        write_note(_NOTE, {})
        return True

    def take_or_find(self) -> Running | None:
        """None once it is ours. A holder that is starting or stopping is waited for."""
        deadline = time.monotonic() + SECONDS_TO_START
        while not self.take():
            if (running := _announced()) and _takes_connections(running):
                return running
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(0.2)
        return None

    def announce(self, host: str, port: int) -> None:
        if self._lock.is_locked:
            where = {"host": host, "port": str(port), "pid": str(os.getpid())}
            write_note(_NOTE, where | {"release": _this_release(), "database": _this_database()})


def is_open_elsewhere(database: Path) -> bool:
    """1.0.0 claims no folder, but SQLite knows whether another process has its file open."""
    if not database.is_file():
        return False
    with contextlib.closing(sqlite3.connect(database, timeout=0)) as probe:
        try:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _announced() -> Running | None:
    if not (note := read_note(_NOTE)):
        return None
    return Running(
        note["host"],
        int(note["port"]),
        note["release"] == _this_release(),
        note.get("database") == _this_database(),
    )


def _takes_connections(running: Running) -> bool:
    try:
        socket.create_connection((own_host(running.host), running.port), timeout=1).close()
    except OSError:
        return False
    return True


def _this_release() -> str:
    return f"{version('tento')} {release()}"


def _this_database() -> str:
    database = settings.DATABASES["default"]
    return " ".join(str(database.get(part, "")) for part in ("HOST", "PORT", "NAME"))
