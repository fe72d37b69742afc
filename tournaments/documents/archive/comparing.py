"""Finding what changed in a tournament by comparing it with how it stood.

No service says what it wrote, so none can forget to.
"""

import json
from dataclasses import dataclass, field

from django.db.models import TextField
from django.db.models.functions import Cast

from rules.game import Json
from tournaments.documents.archive.delivery import RowChanges, SectionChange
from tournaments.documents.archive.format import SECTIONS
from tournaments.documents.archive.stored import StoredRows
from tournaments.models import Tournament

_APPENDED = ("events", "log")
"""Only an erasure edits their rows, and it changes the layout."""


@dataclass(frozen=True, slots=True)
class RowHashes:
    """How a tournament stood, as hashes, which mean nothing outside this process."""

    settings: Json = field(default_factory=dict)
    as_stored: dict[str, dict[int, int]] = field(default_factory=dict)
    """For each section, by id. These are quick to read, and say which rows are worth converting."""
    as_archived: dict[str, dict[int, int]] = field(default_factory=dict)
    """For each section, by position."""


def changes_since(before: RowHashes, tournament: Tournament) -> tuple[RowChanges, RowHashes]:
    """Within a consistent read. Since no hashes, everything has changed."""
    as_stored = {name: _stored_hashes(name, tournament, before) for name in SECTIONS}
    stored = StoredRows(tournament, {name: [*hashes] for name, hashes in as_stored.items()})
    # A deletion moves positions, and with them the references of rows that nobody wrote to.
    has_lost_rows = any(ids.keys() - as_stored[name] for name, ids in before.as_stored.items())
    sections, as_archived = {}, {}
    for name, hashes in as_stored.items():
        known = {} if has_lost_rows else before.as_stored.get(name, {})
        rows = stored.by_position(
            name, [pk for pk, each in hashes.items() if known.get(pk) != each]
        )
        sent = before.as_archived.get(name, {})
        fresh = {n: hash(json.dumps(row)) for n, row in rows.items()}
        as_archived[name] = fresh if has_lost_rows else sent | fresh
        changed = [n for n, each in fresh.items() if sent.get(n) != each]
        if changed or len(hashes) != len(sent) or name not in before.as_archived:
            sections[name] = SectionChange(
                length=len(hashes), positions=changed, rows=[rows[n] for n in changed]
            )
    settings: Json = dict(stored.settings())
    altered = dict(each for each in settings.items() if each not in before.settings.items())
    return RowChanges(tournament=altered, sections=sections), RowHashes(
        settings, as_stored, as_archived
    )


def _stored_hashes(section: str, tournament: Tournament, before: RowHashes) -> dict[int, int]:
    rows, known = StoredRows(tournament).of(section), {}
    if section in _APPENDED and before.settings.get("layout_version") == tournament.layout_version:
        known = before.as_stored[section]
        rows = rows.filter(id__gt=max(known, default=0))
    # As text, which spares parsing every date and JSON. A logo's digest stands for its content.
    columns = [Cast(name, TextField()) for name in SECTIONS[section].fields if name != "content"]
    return known | {row[0]: hash(row) for row in rows.values_list("id", *columns)}
