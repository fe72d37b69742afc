"""Who did what: the tournament's log and its matches' records, as one list."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import F, QuerySet, Value

from rules.phrases import Voice
from rules.sanctions import Sanction
from tournaments.models import Entry, Event, LogEntry, Match, Tournament
from tournaments.queries.installation.clock_jumps import spell_clock_jump
from tournaments.queries.matches.records import ScoreSheet, sheets_of
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

Kind = LogEntry.Kind


@dataclass(frozen=True, slots=True)
class Activity:
    at: datetime
    author: str
    text: str
    match: int | None


def activity_in(
    tournament: Tournament, *, author: int | None = None, with_records: bool = True
) -> QuerySet[Any, Any]:
    """The latest first. A page of it goes to `described`."""
    by = {"author": author} if author else {}
    columns = ("id", "when", "is_log")
    logged = tournament.log.filter(**by).annotate(when=F("at"), is_log=Value(True))
    written = Event.objects.filter(match__tournament=tournament, **by)
    written = written.annotate(when=F("saved_at"), is_log=Value(False))
    rows = logged.order_by().values_list(*columns)
    if with_records:
        rows = rows.union(written.order_by().values_list(*columns), all=True)
    return rows.order_by("-when", "-id")


def described(tournament: Tournament, rows: Sequence[tuple[int, datetime, bool]]) -> list[Activity]:
    ids = [row[0] for row in rows]
    logged = tournament.log.select_related("author", "match").in_bulk(ids)
    events = Event.objects.select_related("author", "match").in_bulk(
        [n for n, _at, is_log in rows if not is_log]
    )
    matches = Match.objects.with_sides().in_bulk({event.match_id for event in events.values()})
    sheets = {match.id: sheets_of(tournament, match) for match in matches.values()}
    entries, staff = tournament.entries.in_bulk(), dict(tournament.staff.values_list("id", "name"))
    found = []
    for row_id, at, is_log in rows:
        row: LogEntry | Event
        if is_log:
            row = logged[row_id]
            text = _logged(
                row, entries.get(row.data.get("entry")), staff.get(row.data.get("staff"), "")
            )
        else:
            row = events[row_id]
            sheet = sheets[row.match_id][row.sheet - 1]
            text = _written(sheet, row)
        author = row.author.name if row.author else "Tento"
        found.append(Activity(at, author, text, row.match.number if row.match else None))
    return found


def _written(sheet: ScoreSheet, event: Event) -> str:
    if event.index >= len(sheet.record.lines):
        return _("An entry of a score sheet that can no longer be read")
    remark = sheet.record.lines[event.index].remark
    return dotted(*(sheet.voice.say(said) for said in (remark.text, remark.consequence) if said))


def _logged(row: LogEntry, entry: Entry | None, holder: str) -> str:
    if row.kind == Kind.CLOCK_JUMP:
        return spell_clock_jump(row)
    data = row.data
    if "binned" in data:
        return _("Moved it to the bin") if data["binned"] else _("Brought it back from the bin")
    if row.kind == Kind.CUSTODY:
        return _custody(data["step"])
    said = {
        Kind.SETTINGS: _("Changed the settings: {settings}"),
        Kind.ENTRY: _("Saved the entry of {name}"),
        Kind.ENTRY_REMOVED: _("Removed {entry}"),
        Kind.LIST: _("Saved a list"),
        Kind.ATTENDANCE: "{entry}: {marks}",
        Kind.CONTACTS_ERASED: _("Erased the contact details"),
        Kind.NAME_ERASED: _("Erased a name on request, which now reads “{alias}”"),
        Kind.PRINTED: _("Made sheets with the address {origin}"),
        Kind.IMPORTED: _("Opened the tournament from a backup"),
        Kind.STAFF: _("Gave {holder} a link")
        if "role" in data
        else _("Changed the tables of {holder}"),
        Kind.STAFF_REVOKED: _("Revoked the link of {holder}"),
        Kind.DRAW: _("Typed in a draw") if data.get("by_hand") else _("Made draw number {seed}"),
        Kind.PUBLISH: _("Published the draw"),
        Kind.RETRACT: _("Took the draw back"),
        Kind.SWAP: _("Swapped two duplas"),
        Kind.RESEAT: _("Changed who is in a draw"),
        Kind.LATE_ENTRY: _("Fitted {entry} into the draw"),
        Kind.WITHDRAWAL: _("Withdrew {entry}")
        if data.get("withdrawn")
        else _("Brought {entry} back"),
        Kind.REENTRY: _("Re-entered {entry}")
        if data.get("returns")
        else _("Undid the re-entry of {entry}"),
        Kind.CONDUCT: _("Ruled away from the tables: {sanction}. {entry} “{note}”"),
        Kind.CONDUCT_ANNULLED: _("Annulled a ruling made away from the tables"),
        Kind.SUBSTITUTION: _("Approved {coming} for {leaving}")
        if data.get("approved")
        else _("Refused {coming} for {leaving}"),
        Kind.TABLE: {
            True: _("Blocked table {table}"),
            False: _("Unblocked table {table}"),
            None: _("Put the match at table {table}"),
        }[data.get("closed")],
        Kind.ROUND_START: _("Changed a round's start time"),
        Kind.CALENDAR: _("Set the dates of stage {stage}"),
        Kind.MOVED: _("Changed the match's date or place"),
        Kind.TIME_UP: _("Time is up"),
        Kind.GRACE_OVER: _("Grace is over"),
        Kind.CALL_WITHDRAWN: _("Withdrew the call to table {table}"),
        Kind.SIDES_CHANGED: _("Changed who plays the match"),
        Kind.DRAW_KEPT: _("Corrected a result, and kept the next stage as it was drawn"),
        Kind.SHEET_ANNULLED: _("Annulled the score sheet, by a correction"),
    }[Kind(row.kind)]
    sanction = Voice(_).say(Sanction(data["sanction"]).label) if "sanction" in data else ""
    names = {"entry": entry or "", "holder": holder, "sanction": sanction}
    return said.format_map(data | names | {"marks": _marks(data), "settings": _settings(data)})


def _custody(step: str) -> str:
    return {
        "published": _("Put the tournament on the internet"),
        "taken": _("Took the tournament to a laptop"),
        "returned": _("Handed the tournament to the server"),
        "reclaimed": _("Took the tournament back from the laptop"),
        "detached": _("Cut the tournament off from the server"),
    }[step]


def _marks(data: dict[str, Any]) -> str:
    said = {
        "paid": (_("not paid"), _("paid")),
        "paid_by": (_("no share paid"), _("a share paid")),
        "fee": (_("its own fee changed"), _("its own fee changed")),
        "present": (_("absent"), _("present")),
        "waiting": (_("got a place"), _("to the waiting list")),
    }
    return ", ".join(words[bool(data[name])] for name, words in said.items() if name in data)


def _settings(data: dict[str, Any]) -> str:
    topics = {
        "name": _("the name"),
        "stages": _("the format"),
        "house_rules": _("the house rules"),
        "tables": _("the tables"),
        "calls_held": _("calls held") if data.get("calls_held") else _("calls resumed"),
        "announcements": _("the announcements"),
        **dict.fromkeys(["prizes", "prize_shares"], _("the prizes")),
        "wifi_name": "Wi-Fi",
        **dict.fromkeys(["rest_minutes", "first_grace_minutes", "grace_minutes"], _("the times")),
        **dict.fromkeys(["entry_fee", "pix_key", "pix_name", "pix_city"], _("the fee")),
        **dict.fromkeys(["signup_open", "signup_cap", "details"], _("the sign-up")),
        **dict.fromkeys(["city", "date", "time_zone"], _("the place and the day")),
        "categories": _("the categories"),
        "questions": _("the sign-up's questions"),
        "club_ranking": _("the ranking of clubs"),
        "listed": _("the first page"),
        "check_in": "check-in",
        "logos": _("the logos"),
        "lists_entries": _("the public list of entries"),
    }
    return ", ".join(sorted({topics.get(name, _("other options")) for name in data}))
