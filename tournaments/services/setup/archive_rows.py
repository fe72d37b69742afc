"""Storing an archive's rows: all of them in a new tournament, or some over those that it has."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from django.db import DataError, IntegrityError, connection
from django.db.models import Model

from rules.game import Json
from tournaments.documents.archive.delivery import SectionChange
from tournaments.documents.archive.field_types import NO_ROW, Conversion, DamagedArchiveError
from tournaments.documents.archive.format import SECTIONS, Archive, ArchiveSection
from tournaments.documents.archive.stored import StoredRows
from tournaments.models import Tournament

_ROWS_PER_QUERY = 500


def store_archive(tournament: Tournament, archive: Archive) -> None:
    sections = {}
    for name in SECTIONS:
        rows: list[Json] = archive.get(name, [])  # type: ignore[assignment]
        positions = [*range(1, len(rows) + 1)]
        sections[name] = SectionChange(length=len(rows), positions=positions, rows=rows)
    store_sections(StoredRows(tournament), sections)


def store_sections(stored: StoredRows, sections: Mapping[str, SectionChange]) -> None:
    """A position keeps its id, so ids stay in the archive's order, and what refers to one holds.

    A reference to a row that is not stored yet is filled in once all are. `stored` is spent then.
    """
    awaited: set[str] = set()

    def id_of(section: str, position: int) -> int:
        if position <= len(ids := stored.ids(section)):
            return ids[position - 1]
        awaited.add(section)
        # No two reversals may name the same line, even for a moment.
        return -position if section == "payments" else NO_ROW

    to_ids, unfinished = Conversion(id_of, "forbid"), {}
    for name in (each for each in SECTIONS if each in sections):
        awaited.clear()
        rows = to_ids.apply(SECTIONS[name].schema, sections[name]["rows"])
        _store(stored, name, sections[name] | {"rows": rows})
        if awaited:
            unfinished[name] = rows
    for name, rows in unfinished.items():
        section, change = SECTIONS[name], sections[name]
        finished = to_ids.apply(section.schema, change["rows"])
        for position, was, row in zip(change["positions"], rows, finished, strict=True):
            if changes := {field: value for field, value in row.items() if value != was[field]}:
                with blaming_the_file(DataError, IntegrityError):
                    section.model._base_manager.filter(pk=id_of(name, position)).update(**changes)


def _store(stored: StoredRows, name: str, change: SectionChange) -> None:
    """A field that a row lacks keeps what it had or, in a new row, takes its default."""
    section, ids = SECTIONS[name], stored.ids(name)
    manager = section.model._base_manager
    columns = {field.name: field.attname for field in section.model._meta.fields}
    owner = {"tournament": stored.tournament} if section.path == "tournament" else {}
    replaced = manager.in_bulk([ids[n - 1] for n in change["positions"] if n <= len(ids)])
    added: list[Model] = []
    for position, row in zip(change["positions"], change["rows"], strict=True):
        values = {columns[field]: value for field, value in row.items()}
        if position > len(ids):
            added.append(section.model(**owner, **values))
        else:
            for column, value in values.items():
                setattr(replaced[ids[position - 1]], column, value)
    with blaming_the_file(DataError, IntegrityError):
        # Updated one by one, two rows that swap a seed or a table would collide on the way.
        _take_out(section, [*replaced, *ids[change["length"] :]])
        manager.bulk_create([*replaced.values(), *added], batch_size=2000)
    ids[change["length"] :] = []
    ids += [each.pk for each in added]


def _take_out(section: ArchiveSection, ids: Sequence[int]) -> None:
    """The ORM would delete what refers to them, or refuse. The database waits for the commit."""
    table = connection.ops.quote_name(section.model._meta.db_table)
    with connection.cursor() as cursor:
        for first in range(0, len(ids), _ROWS_PER_QUERY):
            some = ids[first : first + _ROWS_PER_QUERY]
            cursor.execute(
                f"DELETE FROM {table} WHERE id IN ({', '.join(['%s'] * len(some))})", some
            )


@contextmanager
def blaming_the_file(*errors: type[Exception]) -> Iterator[None]:
    try:
        yield
    except errors as error:
        raise DamagedArchiveError("the database refuses a row") from error
