"""Searching every table, whatever models there are."""

import json
from contextlib import suppress

from django.db import connection

from tournaments.text.spelling import fold_name


def _as_text(value):
    text = bytes(value).decode(errors="ignore") if isinstance(value, bytes | memoryview) else value
    with suppress(TypeError, ValueError):  # stored JSON spells an accent as an escape
        text = json.dumps(json.loads(text), ensure_ascii=False)
    return fold_name(str(text))


def tables_with(*words):
    found = set()
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            dumped = " ".join(_as_text(value) for row in cursor.fetchall() for value in row)
            if any(fold_name(word) in dumped for word in words):
                found.add(table.removeprefix("tournaments_"))
    return found
