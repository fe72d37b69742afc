"""The word in the address of a tournament or a circuit, made from its name."""

import zlib

from django.db import connection
from django.utils.text import slugify

from tournaments.models import Circuit, Tournament


def free_slug(name: str, among: type[Tournament | Circuit] = Tournament) -> str:
    """Within a transaction, it stays free until that ends."""
    stem = slugify(name)[:50].strip("-_") or "torneio"
    _wait_for_namesakes(stem)
    taken = set(among.with_binned.filter(slug__startswith=stem).values_list("slug", flat=True))
    candidates = (stem if n == 1 else f"{stem}-{n}" for n in range(1, len(taken) + 2))
    return next(slug for slug in candidates if slug not in taken)


def _wait_for_namesakes(stem: str) -> None:
    """Two that are made at once would choose the same. SQLite has one writer at a time."""
    if connection.vendor == "postgresql":
        family = stem.rstrip("-0123456789")  # a second "Copa" competes with "Copa 2"
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [zlib.crc32(family.encode())])
