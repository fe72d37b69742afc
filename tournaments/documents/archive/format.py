"""What an archive holds. It is a public format: see docs/archive.md.

A row is named by its position in its section, from 1, and never by a database id, so the same
tournament gives the same archive on any installation.
"""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Required, get_args, get_type_hints

from django.db.models import Model
from pydantic import Field, TypeAdapter

from rules.game import Json
from tournaments import models
from tournaments.documents.archive import rows
from tournaments.documents.archive.field_types import Shape

FORMAT, VERSION = "tento-archive", 1


@dataclass(frozen=True, slots=True)
class StoredIn:
    model: type[Model]
    path: str = "tournament"
    """From one of its rows to the tournament."""


class Archive(Shape, total=False):
    """All but the checksum. A section follows those that its foreign keys point to."""

    format: Required[str]
    version: Required[Annotated[int, Field(ge=1)]]
    placings: list[rows.PlacingRow]
    tournament: Required[rows.TournamentRow]
    entries: Annotated[list[rows.EntryRow], StoredIn(models.Entry)]
    players: Annotated[list[rows.PlayerRow], StoredIn(models.Player, "entry__tournament")]
    staff: Annotated[list[rows.StaffRow], StoredIn(models.Staff)]
    stages: Annotated[list[rows.StageRow], StoredIn(models.Stage)]
    draws: Annotated[list[rows.DrawRow], StoredIn(models.Draw, "stage__tournament")]
    matches: Annotated[list[rows.MatchRow], StoredIn(models.Match)]
    sides: Annotated[list[rows.SideRow], StoredIn(models.Side, "match__tournament")]
    events: Annotated[list[rows.EventRow], StoredIn(models.Event, "match__tournament")]
    tables: Annotated[list[rows.TableRow], StoredIn(models.Table)]
    conduct: Annotated[list[rows.ConductRow], StoredIn(models.Conduct)]
    calls: Annotated[list[rows.CallRow], StoredIn(models.Call)]
    reports: Annotated[list[rows.ReportRow], StoredIn(models.Report)]
    proposals: Annotated[list[rows.ProposalRow], StoredIn(models.Proposal)]
    payments: Annotated[list[rows.PaymentRow], StoredIn(models.Payment)]
    substitutions: Annotated[list[rows.SubstitutionRow], StoredIn(models.Substitution)]
    logos: Annotated[list[rows.LogoRow], StoredIn(models.Logo)]
    log: Annotated[list[rows.LogRow], StoredIn(models.LogEntry)]


@dataclass(frozen=True, slots=True)
class ArchiveSection:
    """What `Archive` declares of one list of stored rows."""

    model: type[Model]
    path: str
    row: type[Shape]
    schema: TypeAdapter[list[Json]]

    @property
    def fields(self) -> list[str]:
        return [*self.row.__annotations__]


def _sections() -> dict[str, ArchiveSection]:
    found = {}
    for name, declared in get_type_hints(Archive, include_extras=True).items():
        match get_args(declared):
            case list_of_rows, StoredIn(model, path):
                (row,) = get_args(list_of_rows)
                found[name] = ArchiveSection(model, path, row, TypeAdapter(list_of_rows))
    return found


SCHEMA = TypeAdapter(Archive)
SECTIONS = _sections()


def checksum(archive: Mapping[str, object]) -> str:
    content = {name: value for name, value in archive.items() if name != "sha256"}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
