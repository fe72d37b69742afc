"""Whether anything at all has been written, at a cost that no amount of data changes."""

from django.db import connection

_QUERIES = {
    "sqlite": "PRAGMA data_version",
    "postgresql": "SELECT txid_current_snapshot()::text",
}


def commit_stamp() -> object:
    """It differs from this connection's last one if another has committed since."""
    with connection.cursor() as cursor:
        cursor.execute(_QUERIES[connection.vendor])
        return cursor.fetchone()
