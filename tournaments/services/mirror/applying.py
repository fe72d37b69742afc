"""Storing a laptop's changes on the server, and checking what they leave.

A reference is a position among the tournament's own rows, so no other tournament can be named.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from rules.game import Json
from tournaments.documents.archive.checks import check_archive, check_matches
from tournaments.documents.archive.delivery import (
    RowChanges,
    SectionChange,
    archive_with,
    read_changes,
)
from tournaments.documents.archive.export import placings_of
from tournaments.documents.archive.field_types import DamagedArchiveError
from tournaments.documents.archive.format import SECTIONS
from tournaments.documents.archive.logo_checks import check_logos
from tournaments.documents.archive.rows import LogoRow
from tournaments.documents.archive.stored import StoredRows
from tournaments.models import LogEntry, Notification, Side, Tournament
from tournaments.queries.accounts.roles import creator_of
from tournaments.services.accounts.allowances import check_room_for_entries
from tournaments.services.mirror.checks import check_sizes, replay_records
from tournaments.services.mirror.transfer import fresh_organizer_link
from tournaments.services.money.settling import recount_amounts
from tournaments.services.setup.archive_rows import store_sections
from tournaments.services.writing import Write

_THE_SERVERS_OWN = {"slug", "created_at"}
_CHANGED_BY_PLAY = {"version", "layout_version", "next_call_at"}
_MAY_SHRINK = {"draws", "matches", "sides", "logos"}
_STRUCTURE = {"entries", "players", "stages", "draws", "payments", "logos"}
_TIES = ("match", "source", "source_rank", "stage", "draw", "publication")
_ERASURES = {LogEntry.Kind.NAME_ERASED, LogEntry.Kind.CONTACTS_ERASED}
_MOST_MATCHES_BY_ID = 500


@dataclass(frozen=True, slots=True)
class _Difference:
    """In one section. Rows are by position, and one that is stored already is left out."""

    old: dict[int, Json]
    new: dict[int, Json]
    length: int
    growth: int

    @classmethod
    def of(cls, stored: StoredRows, section: str, change: SectionChange) -> "_Difference":
        ids, sent = stored.ids(section), zip(change["positions"], change["rows"], strict=True)
        old = stored.by_position(
            section, [ids[n - 1] for n in change["positions"] if n <= len(ids)]
        )
        new = {position: row for position, row in sent if row != old.get(position)}
        replaced = {position: old[position] for position in new.keys() & old.keys()}
        return cls(replaced, new, change["length"], change["length"] - len(ids))

    @property
    def as_a_change(self) -> SectionChange:
        return SectionChange(length=self.length, positions=[*self.new], rows=[*self.new.values()])

    @property
    def reshapes_a_draw(self) -> bool:
        """For matches, or sides."""
        for position, old in self.old.items():
            is_drawn_there = "source" in old and old["source"] is None
            ties = (*_TIES, "entry") if is_drawn_there else _TIES
            if any(old.get(field) != self.new[position].get(field) for field in ties):
                return True
        return bool(self.growth)


def apply_changes(write: Write, changes: RowChanges) -> None:
    check_sizes(changes)
    tournament, stored = write.tournament, StoredRows(write.tournament)
    before = stored.settings()
    after, delivered = read_changes(changes, before, lambda section: len(stored.ids(section)))
    settings = _store_settings(tournament, dict(before), dict(after))
    found = {name: _Difference.of(stored, name, change) for name, change in delivered.items()}
    sections = {name: each for name, each in found.items() if each.new or each.growth}
    if any(each.growth < 0 for name, each in sections.items() if name not in _MAY_SHRINK):
        raise DamagedArchiveError("it deletes what is never deleted")
    if "entries" in sections and sections["entries"].growth:
        check_room_for_entries(tournament.owner_id, sections["entries"].growth)
    if "staff" in sections:
        _keep_the_ways_in(write, stored, sections["staff"])
    store_sections(stored, {name: each.as_a_change for name, each in sections.items()})

    logged = {row["kind"] for row in sections["log"].new.values()} if "log" in sections else set()
    if logged & _ERASURES:
        _forget_what_was_made_here(tournament)

    stored = StoredRows(tournament)
    touched = None if "frozen_ruleset" in settings else _matches_touched(stored, sections)
    reshaped = any(
        sections[name].reshapes_a_draw for name in sections.keys() & {"matches", "sides"}
    )
    if touched is None or reshaped or sections.keys() & _STRUCTURE or settings - _CHANGED_BY_PLAY:
        _check_everything(stored, touched, with_logos="logos" in sections)
        replay_records(tournament, touched)
        placings_of(tournament)  # what would fail on every page fails here, and is not kept
        recount_amounts(tournament)
    else:
        _check_play(stored, touched)
        replay_records(tournament, touched)


def _store_settings(tournament: Tournament, before: Json, after: Json) -> set[str]:
    """Gives the names of those that changed."""
    if after["version"] <= before["version"] or after["version"] < after["layout_version"]:
        raise DamagedArchiveError("its version is out of order")
    changed = {name for name in after.keys() - _THE_SERVERS_OWN if after[name] != before[name]}
    for field in Tournament._meta.fields:
        if field.name in changed:
            setattr(tournament, field.name, field.to_python(after[field.name]))
    tournament.fold_title()
    return changed


def _keep_the_ways_in(write: Write, stored: StoredRows, staff: _Difference) -> None:
    """A link stays what it was, and nobody locks out those who could take the tournament back."""
    founder = creator_of(write.tournament) or write.person
    needed = {stored.position_of("staff", each.id) for each in (founder, write.person)}
    for position, row in staff.new.items():
        if old := staff.old.get(position):
            is_revoked = old["revoked"] or (row.get("revoked", False) and position not in needed)
            row.update(role=old["role"], entry=old["entry"], revoked=is_revoked)
            row.pop("token", None)
            row.pop("code", None)
        else:
            row.update(fresh_organizer_link(row))


def _forget_what_was_made_here(tournament: Tournament) -> None:
    """Documents and sent notifications hold names and contacts too, and no delivery has them."""
    tournament.jobs.all().delete()
    sent = Notification.objects.filter(subscription__audience__tournament=tournament, due_at=None)
    sent.update(payload={})


def _matches_touched(stored: StoredRows, sections: Mapping[str, _Difference]) -> set[int] | None:
    """Their ids, with those of the matches that they feed. None if they are many."""
    positions = {*sections["matches"].new} if "matches" in sections else set()
    for name in sections.keys() & {"sides", "events", "log"}:
        rows = (*sections[name].old.values(), *sections[name].new.values())
        positions |= {row["match"] for row in rows if row.get("match")}
    ids = stored.ids("matches")
    touched = {ids[position - 1] for position in positions if position <= len(ids)}
    has_lost_sides = "sides" in sections and sections["sides"].growth < 0
    if len(touched) > _MOST_MATCHES_BY_ID or has_lost_sides:
        return None
    return touched | {*Side.objects.filter(source__in=touched).values_list("match", flat=True)}


def _check_everything(stored: StoredRows, touched: set[int] | None, *, with_logos: bool) -> None:
    """Of the events, which are most of a tournament, only those of the touched matches are read."""
    sections = {name: stored.rows(name) for name in SECTIONS.keys() - {"events", "logos"}}
    sections["events"] = stored.rows(
        "events", **({} if touched is None else {"match__in": touched})
    )
    check_archive(archive_with(stored.settings(), sections))
    if with_logos:
        check_logos(cast(list[LogoRow], [*stored.of("logos").values()]))


def _check_play(stored: StoredRows, touched: set[int]) -> None:
    sections = {
        "sides": stored.rows("sides", match__in=touched),
        "events": stored.rows("events", match__in=touched),
        "log": stored.rows("log", match__in=touched, kind=LogEntry.Kind.SHEET_ANNULLED),
    }
    part = archive_with(
        stored.settings(), sections | {"matches": stored.rows("matches", id__in=touched)}
    )
    positions = sorted(stored.position_of("matches", each) for each in touched)
    check_matches(
        dict(zip(positions, part["matches"], strict=True)), part, stored.tournament.ruleset
    )
