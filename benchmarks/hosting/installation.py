"""All the processes of one shared server, and made-up tournaments to fill it."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import psycopg
from django.db.models import Field, Model

from benchmarks.measure import MEASURED_SITE, SOURCE
from benchmarks.serving import GAME, TIE
from tests.components import (
    Postgres,
    children_of,
    eventually,
    free_port,
    redis,
    running,
)
from tests.deploy.visitor import Visitor
from tests.push_service import PushService
from tests.server import TENTO, Server, new_migrated_database
from tournaments import models

_COPIED: list[type[Model]] = [
    *(models.Tournament, models.Stage, models.Entry, models.Player, models.Staff, models.Draw),
    *(models.Match, models.Side, models.Event, models.LogEntry, models.Table),
]
_IDS_FOR_EACH_COPY = 100_000
_CONNECTIONS = 8


@dataclass(frozen=True, slots=True)
class InPlay:
    slug: str
    matches: list[int]


class Installation:
    def __init__(self, folder: Path, postgres: Postgres, push_service: PushService) -> None:
        folder.mkdir(parents=True)
        self._parts = ExitStack()
        self._database = new_migrated_database(postgres.url)  # as the install command leaves it
        self._log: Path = postgres.folder / "log"
        env = SOURCE | {
            "TENTO_DATABASE_URL": self._database,
            "TENTO_REDIS_URL": self._parts.enter_context(redis(free_port())),
            "TENTO_PUSH_ORIGINS": push_service.origin,
            "MALLOC_ARENA_MAX": "2",  # as an installed server has it
            "TENTO_RATE_LIMIT": "1000000",  # every client here has the same address
        }
        self.server = Server(folder, "--workers", "2", serve=MEASURED_SITE, env=env)
        self._parts.enter_context(self.server)
        self._worker = self._parts.enter_context(running(TENTO, "worker", env=self.server.env))
        self.organizer = Visitor(self.server.origin)
        self.organizer.create_the_owner(self.server.links[-1])
        self.server.token = self.server.tento("token", "dona").stdout.strip()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._parts.close()

    def start_tournaments(self, count: int) -> list[InPlay]:
        """Over several connections, since a web process that has served none takes less memory."""
        with ThreadPoolExecutor(_CONNECTIONS) as organizers:
            return [*organizers.map(lambda _turn: self._start_a_tournament(), range(count))]

    def _start_a_tournament(self) -> InPlay:
        """Of 8 duplas, with a clock running at each table."""
        slug = self.server.field(8, options={"time_limit": 3600})
        matches = self.server.seated(slug)
        for match in matches:
            self.server.send(match, {"type": "start"})
        return InPlay(slug, matches)

    def store(self, count: int) -> None:
        """Plays 32 duplas to the end, with 11 events in each match, and copies their rows."""
        slug = self.server.field(32)
        while seated := self._unfinished(slug):
            for match in seated:
                self.server.send(match, *[TIE] * 10, GAME)
        # The hour's backup is over before the copies are made, so that it runs into no figure.
        eventually(lambda: [*self.server.folder.glob("data/backups/auto-*.sqlite3")])
        self.multiply(count)

    def multiply(self, times: int) -> None:
        with psycopg.connect(self._database) as database:
            for model in _COPIED:
                table, fields = model._meta.db_table, model._meta.concrete_fields
                columns = ", ".join(f'"{field.column}"' for field in fields)
                database.execute(
                    f"INSERT INTO {table} ({columns}) SELECT {', '.join(map(_copy_of, fields))} "
                    f"FROM {table}, generate_series(1, {times - 1}) AS copy"
                )

    def analyse(self) -> None:
        """What autovacuum would have done by then."""
        with psycopg.connect(self._database, autocommit=True) as database:
            database.execute("VACUUM ANALYZE")
            database.execute("CHECKPOINT")

    def queries_during(self, seconds: float) -> int:
        """As PostgreSQL's own log counts them."""
        with psycopg.connect(self._database, autocommit=True) as database:
            database.execute("ALTER SYSTEM SET log_statement = 'all'")
            database.execute("SELECT pg_reload_conf()")
            before = self._log.read_text().count("LOG:")
            time.sleep(seconds)
            after = self._log.read_text().count("LOG:")
            database.execute("ALTER SYSTEM RESET log_statement")
            database.execute("SELECT pg_reload_conf()")
        return after - before

    def megabytes(self) -> float:
        processes = [self.server.process.pid, self._worker.pid]
        for process in processes:
            processes += children_of(process)
        return sum(map(_kilobytes_of, processes)) / 1024

    def _unfinished(self, slug: str) -> list[int]:
        matches = self.server.matches(slug)
        return [m["id"] for m in matches if m["table"] and m["state"]["winner"] is None]


def _kilobytes_of(process: int) -> int:
    try:
        rollup = Path(f"/proc/{process}/smaps_rollup").read_text()
    except (FileNotFoundError, ProcessLookupError):  # it has just ended
        return 0
    return int(re.findall(r"Pss:\s*([0-9]+)", rollup)[0])


def _copy_of(field: "Field[object, object]") -> str:
    """The column's value in the copy numbered `copy`."""
    column = f'"{field.column}"'
    if field.primary_key or field.related_model in _COPIED:
        return f"{column} + copy * {_IDS_FOR_EACH_COPY}"
    if field.name == "code":  # too short to stay unique
        return "NULL"
    return f"md5({column} || copy)" if field.unique else column
