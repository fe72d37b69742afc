"""Giving up on a PostgreSQL that keeps its connections open and answers nothing.

No timeout of the server's can help, and none of TCP's, since its machine still acknowledges. A
plain limit on each query would also cut short a long wait for a lock. So a query that has heard
nothing for a while asks whether the server still takes a new connection.
"""

import threading
import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.conninfo import make_conninfo

PATIENCE_SECONDS = 1.5
CONNECT_TIMEOUT_SECONDS = 2
"""The least that libpq takes."""

Result = TypeVar("Result")


class _Pulse:
    def __init__(self) -> None:
        self.is_frozen = False
        self._one_at_a_time = threading.Lock()
        self._taken_at = 0.0

    def take(self, address: str) -> None:
        with self._one_at_a_time:
            if self.is_frozen or time.monotonic() - self._taken_at < PATIENCE_SECONDS:
                return
            # Twice, since a server that is only short of memory may miss one.
            self.is_frozen = not (_answers(address) or _answers(address))
            self._taken_at = time.monotonic()
            if self.is_frozen:
                threading.Thread(target=self._await_the_thaw, args=[address], daemon=True).start()

    def _await_the_thaw(self, address: str) -> None:
        while not _answers(address):
            pass  # each try takes its whole timeout
        self.is_frozen = False


pulse = _Pulse()


def _answers(address: str) -> bool:
    try:
        psycopg.connect(address, connect_timeout=CONNECT_TIMEOUT_SECONDS).close()
    except psycopg.errors.ConnectionTimeout:
        return False
    except psycopg.OperationalError:  # a refusal is an answer
        return True
    return True


class ImpatientConnection(psycopg.Connection[Any]):
    def wait(self, gen: PQGen[Result], *args: Any, **kwargs: Any) -> Result:
        return super().wait(self._until_frozen(gen), *args, **kwargs)

    def _until_frozen(self, steps: PQGen[Result]) -> PQGen[Result]:
        """psycopg resumes the steps ten times a second, with 0 if the socket had nothing."""
        began = time.monotonic()
        try:
            wanted = next(steps)
            while True:
                ready = yield wanted
                if not ready and (pulse.is_frozen or time.monotonic() - began > PATIENCE_SECONDS):
                    self._give_up_if_frozen()
                wanted = steps.send(ready)
        except StopIteration as end:
            result: Result = end.value
            return result

    def _give_up_if_frozen(self) -> None:
        pulse.take(make_conninfo(self.info.dsn, password=self.info.password or None))
        if pulse.is_frozen:
            self.pgconn.finish()
            raise psycopg.OperationalError("PostgreSQL is not answering")
