"""Long reads that must agree with themselves, and hold up no write."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

# Not `atomic`: on SQLite that takes the writers' lock.
_BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ"}


@contextmanager
def consistent_read() -> Iterator[None]:
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN[connection.vendor])
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
