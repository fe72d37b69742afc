"""What an archive holds. It is a public format: see docs/archive.md.

A row is named by its position in its section, from 1, and never by a database id, so the same
tournament gives the same archive on any installation.
"""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Model

from rules.game import Json
from tournaments import models

FORMAT, VERSION = "tento-archive", 1

Numbering = Mapping[str, Mapping[int, int]]
"""By section: from database ids to positions, or back."""


@dataclass(frozen=True, slots=True)
class Section:
    model: type[Model]
    path: str
    """From one of its rows to the tournament."""
    plain: str
    references: Mapping[str, str] = field(default_factory=dict)
    """The fields that name rows, however deep in a list, with those rows' section."""

    @property
    def fields(self) -> list[str]:
        return [*self.plain.split(), *self.references]


TOURNAMENT_FIELDS = """
    slug name frozen_ruleset table_count rest_minutes first_grace_minutes grace_minutes calls_held
    next_call_at table_scoring move_up details signup_open signup_cap entry_fee pix_key pix_name
    pix_city check_in prizes announcements wifi_name wifi_password printed_origins published
    version layout_version created_at
"""
_REQUEST = {"entry": "entries", "asked_by": "staff", "answered_by": "staff"}
_LOGGED = {
    **dict.fromkeys(["entry", "entries", "layout", "changes"], "entries"),
    "draw": "draws",
    "staff": "staff",
    "conduct": "conduct",
}

# Each follows the sections that its foreign keys point to.
SECTIONS = {
    "entries": Section(
        models.Entry,
        "tournament",
        "number name folded_name seed club reserves contact paid present waiting "
        "waiting_since removed",
        {"withdrawn_after": "draws"},
    ),
    "players": Section(
        models.Player, "entry__tournament", "position name folded_name", {"entry": "entries"}
    ),
    "staff": Section(
        models.Staff, "tournament", "role name token code tables revoked", {"entry": "entries"}
    ),
    "stages": Section(models.Stage, "tournament", "number plan round_starts dropped"),
    "draws": Section(
        models.Draw,
        "stage__tournament",
        "number seed by_hand adjusted held publication drawn_at",
        {"stage": "stages"}
        | dict.fromkeys(["layout", "compromises", "parted", "basis"], "entries"),
    ),
    "matches": Section(
        models.Match,
        "tournament",
        """publication number round phase section group places priority loser_returns options sheet
        table not_before called_at grace_until alert_at left_table_at appeal_window_until version
        status state event_count has_begun held""",
        {"stage": "stages", "draw": "draws", "finishers": "entries"},
    ),
    "sides": Section(
        models.Side,
        "match__tournament",
        "index source_number source_rank bye disqualified",
        {"match": "matches", "source": "matches", "entry": "entries"},
    ),
    "events": Section(
        models.Event,
        "match__tournament",
        "sheet index body saved_at",
        {"match": "matches", "author": "staff"},
    ),
    "tables": Section(models.Table, "tournament", "number closed", {"match": "matches"}),
    "conduct": Section(
        models.Conduct,
        "tournament",
        "code sanction note at annulled",
        {"entry": "entries", "author": "staff", "after_draw": "draws"},
    ),
    "calls": Section(
        models.Call, "tournament", "asked_at answered_at reason", _REQUEST | {"match": "matches"}
    ),
    "reports": Section(
        models.Report,
        "tournament",
        "asked_at answered_at events sheet expected agreed",
        _REQUEST | {"match": "matches"},
    ),
    "substitutions": Section(
        models.Substitution,
        "tournament",
        "asked_at answered_at leaving coming reason approved",
        _REQUEST,
    ),
    "log": Section(
        models.LogEntry, "tournament", "kind data at", {"match": "matches", "author": "staff"}
    ),
}


def renumbered(section: Section, row: Json, numbering: Numbering) -> Json:
    row = _with_references(row, section.references, numbering)
    if section.model is models.LogEntry:
        row["data"] = _with_references(row["data"], _LOGGED, numbering)
    return row


def checksum(archive: Json) -> str:
    content = {name: value for name, value in archive.items() if name != "sha256"}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _with_references(row: Json, references: Mapping[str, str], numbering: Numbering) -> Json:
    return {
        name: _mapped(value, numbering.get(references[name], {})) if name in references else value
        for name, value in row.items()
    }


def _mapped(value: Any, numbers: Mapping[int, int]) -> Any:
    """0 stands for no row, such as a draft that was drawn over."""
    if isinstance(value, list):
        return [_mapped(each, numbers) for each in value]
    if isinstance(value, dict):
        return {name: _mapped(each, numbers) for name, each in value.items()}
    return numbers.get(value, 0) if isinstance(value, int) else value
