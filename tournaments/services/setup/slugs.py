"""The word in the address of a tournament or a circuit, made from its name."""

import zlib
from itertools import count

from django.db import connection
from django.utils.text import slugify

from tournaments.models import Circuit, Tournament


def free_slug(name: str, among: type[Tournament | Circuit] = Tournament) -> str:
    """Within a transaction, nobody else is given it until that ends."""
    stem = slugify(name)[:50].strip("-_") or "torneio"
    taken = set(among.with_binned.filter(slug__startswith=stem).values_list("slug", flat=True))
    candidates = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
    return next(slug for slug in candidates if slug not in taken and _reserve(slug, among))


def _reserve(slug: str, among: type[Tournament | Circuit]) -> bool:
    """Or two that are made at once would choose the same. It never waits, so never deadlocks."""
    if connection.vendor != "postgresql":  # SQLite has one writer at a time
        return True
    lock = zlib.crc32(f"{among.__name__} {slug}".encode())
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [lock])
        (is_ours,) = cursor.fetchone()
    # Whoever held it a moment ago may have stored it.
    return bool(is_ours) and not among.with_binned.filter(slug=slug).exists()
