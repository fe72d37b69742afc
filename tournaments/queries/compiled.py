"""For the queries of every hand: Django takes longer to write their SQL than to run it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from django.db import connection
from django.db.models import BigIntegerField, Model, QuerySet

Row = TypeVar("Row", bound=Model)
_FIRST_MARKER = 32_000
"""Fits any column, and is no constant of a query."""


def compiled(query: Callable[..., QuerySet[Row]]) -> Callable[..., list[Row]]:
    """It joins in no other model's columns. Its arguments are ids or keys, and its SQL may
    depend on their number alone.
    """

    @lru_cache(16)
    def prepared(count: int) -> Callable[[Sequence[int | str]], list[Row]]:
        markers = {str(_FIRST_MARKER + n): n for n in range(count)}
        rows = query(*map(int, markers))
        compiler: Any = rows.query.get_compiler(rows.db)
        sql, values = compiler.as_sql()
        slots = [(markers.get(str(value)), value) for value in values]
        columns = [column for column, _sql, _alias in compiler.select]
        names = [column.target.attname for column in columns]
        converters = compiler.get_converters(columns)

        def fetch(arguments: Sequence[int | str]) -> list[Row]:
            with connection.cursor() as cursor:
                cursor.execute(sql, [value if n is None else arguments[n] for n, value in slots])
                found = compiler.apply_converters(cursor.fetchall(), converters)
            return [rows.model.from_db(rows.db, names, row) for row in found]

        return fetch

    def run(*arguments: int | str) -> list[Row]:
        if any(isinstance(each, int) and each > BigIntegerField.MAX_BIGINT for each in arguments):
            return []
        return prepared(len(arguments))(arguments)

    return run
