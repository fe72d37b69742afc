"""The `data` of each kind of log entry, in an archive.

The log is never migrated, so a key that any release wrote stays declared.
"""

from typing import Annotated, Literal, NotRequired

from pydantic import Field, TypeAdapter, ValidationInfo

from rules.game import Json
from rules.sanctions import Sanction
from tournaments.documents.archive.field_types import (
    Choice,
    ConductRef,
    Count,
    Day,
    DrawRefOrZero,
    EntryRef,
    Layout,
    Moment,
    NewerArchiveError,
    Occupant,
    Seed,
    Shape,
    StaffRef,
    TimeZone,
    conversion_in,
)
from tournaments.lists.listing import Column, Meaning, Standing
from tournaments.models import LogEntry, Role
from tournaments.models.tournament import Mode, TableScoring

Kind = LogEntry.Kind


class NoData(Shape):
    pass


class SettingsData(Shape, total=False):
    """Only those that were changed."""

    name: str
    tables: Count | None
    stages: list[Json]
    house_rules: Json
    game_name: str
    city: str
    date: Day
    time_zone: TimeZone
    listed: bool
    rest_minutes: Count
    first_grace_minutes: Count
    grace_minutes: Count
    calls_held: bool
    move_up: bool
    table_scoring: Choice[TableScoring]
    details: str
    signup_open: bool
    signup_cap: Count | None
    entry_fee: Count | None
    pix_key: str
    pix_name: str
    pix_city: str
    categories: list[Json]
    questions: list[Json]
    club_ranking: Json | None
    check_in: bool
    prizes: list[str]
    prize_shares: list[Count]
    lists_entries: bool
    mode: Choice[Mode]
    report_hours: Count | None
    announcements: list[str]
    wifi_name: str
    binned: bool
    """Alone in its entry: it went to the bin, or came back."""
    logos: Count


class EntryData(Shape):
    entry: EntryRef
    number: Count
    name: str
    players: list[str]
    seed: Count | None
    club: str
    reserves: list[str]
    category: NotRequired[str]


class EntryRemovedData(Shape):
    entry: EntryRef


class ListLine(Shape):
    players: list[str]
    name: str
    club: str
    reserves: list[str]
    seed: int | None
    paid_by: list[Count]
    standing: Choice[Standing]
    asked: str
    category: NotRequired[str]


class ListData(Shape, total=False):
    rows: dict[str, ListLine]
    """Its keys are made of entries' numbers, which are no references."""
    left_out: list[list[str]]
    brought_back: list[list[str]]
    meanings: dict[str, Choice[Meaning]]
    columns: dict[str, Choice[Column]]


class AttendanceData(Shape):
    entry: EntryRef
    paid: NotRequired[bool]
    paid_by: NotRequired[list[Count]]
    fee: NotRequired[Count | None]
    present: NotRequired[bool]
    waiting: NotRequired[bool]


class ContactsErasedData(Shape):
    count: Count


class NameErasedData(Shape):
    entry: EntryRef | None
    alias: str
    fingerprints: list[str]
    """Of the name's spellings, by which an old list is recognised."""


class PrintedData(Shape):
    document: str
    origin: str


class CustodyData(Shape):
    step: Literal["published", "taken", "returned", "reclaimed", "detached"]


class StaffData(Shape):
    staff: StaffRef
    name: NotRequired[str]
    role: NotRequired[Choice[Role]]
    tables: NotRequired[list[int]]
    entry: NotRequired[EntryRef]


class StaffRevokedData(Shape):
    staff: StaffRef


class DrawData(Shape):
    draw: DrawRefOrZero
    stage: Count
    """Its number."""
    seed: Seed
    layout: Layout
    by_hand: bool


class PublicationData(Shape):
    draw: DrawRefOrZero


class ReseatData(Shape):
    draw: DrawRefOrZero
    layout: Layout
    changes: list[Annotated[list[EntryRef | None], Field(min_length=2, max_length=2)]]
    """Who left a place, and who took it."""


class LateEntryData(Shape):
    draw: DrawRefOrZero
    entry: EntryRef
    layout: Layout


class WithdrawalData(Shape):
    entry: EntryRef
    withdrawn: bool


class ReentryData(Shape):
    returns: bool
    entry: Occupant


class ConductData(Shape):
    conduct: ConductRef
    entry: EntryRef | None
    code: str
    sanction: Choice[Sanction]
    note: str


class ConductAnnulledData(Shape):
    conduct: ConductRef


class SubstitutionData(Shape):
    entry: EntryRef
    leaving: str
    coming: str
    reason: str
    approved: bool


class TableData(Shape):
    table: Count
    """Its number."""
    closed: NotRequired[bool]


class RoundStartData(Shape):
    stage: Count
    """Its number."""
    round: str
    at: Moment | None


class CalendarData(Shape):
    stage: Count
    """Its number."""
    calendar: Json


class MovedData(Shape):
    at: Moment | None
    venue: str


class ClockJumpData(Shape):
    seconds: int


class SidesChangedData(Shape):
    entries: list[EntryRef | None]
    """Those that were to play it."""


class CallWithdrawnData(SidesChangedData):
    table: Count
    """Its number."""


class SheetAnnulledData(Shape):
    sheet: Count
    entries: list[EntryRef | None]
    options: Json
    cause: Count | None
    """The number of the match that was corrected."""


LOG_DATA: dict[str, type[Shape]] = {
    Kind.SETTINGS: SettingsData,
    Kind.ENTRY: EntryData,
    Kind.ENTRY_REMOVED: EntryRemovedData,
    Kind.LIST: ListData,
    Kind.ATTENDANCE: AttendanceData,
    Kind.CONTACTS_ERASED: ContactsErasedData,
    Kind.NAME_ERASED: NameErasedData,
    Kind.PRINTED: PrintedData,
    Kind.IMPORTED: NoData,
    Kind.CUSTODY: CustodyData,
    Kind.STAFF: StaffData,
    Kind.STAFF_REVOKED: StaffRevokedData,
    Kind.DRAW: DrawData,
    Kind.PUBLISH: PublicationData,
    Kind.RETRACT: PublicationData,
    Kind.SWAP: ReseatData,
    Kind.RESEAT: ReseatData,
    Kind.LATE_ENTRY: LateEntryData,
    Kind.WITHDRAWAL: WithdrawalData,
    Kind.REENTRY: ReentryData,
    Kind.CONDUCT: ConductData,
    Kind.CONDUCT_ANNULLED: ConductAnnulledData,
    Kind.SUBSTITUTION: SubstitutionData,
    Kind.TABLE: TableData,
    Kind.ROUND_START: RoundStartData,
    Kind.CALENDAR: CalendarData,
    Kind.MOVED: MovedData,
    Kind.TIME_UP: NoData,
    Kind.GRACE_OVER: NoData,
    Kind.CLOCK_JUMP: ClockJumpData,
    Kind.CALL_WITHDRAWN: CallWithdrawnData,
    Kind.SIDES_CHANGED: SidesChangedData,
    Kind.DRAW_KEPT: PublicationData,
    Kind.SHEET_ANNULLED: SheetAnnulledData,
}
_KINDS = frozenset(Kind.values)
_SCHEMAS = {kind: TypeAdapter(shape) for kind, shape in LOG_DATA.items()}


def data_of_its_kind(data: Json, info: ValidationInfo) -> Json:
    """Validates a log row's `data`, which is declared after its `kind`."""
    if "kind" not in info.data:  # the row is refused for that already
        return data
    if (kind := info.data["kind"]) not in _KINDS:
        raise NewerArchiveError(f"no log entry is of the kind {kind!r}")
    shaped = conversion_in(info).apply(_SCHEMAS[kind], data)
    converted = dict(shaped)
    return {key: converted[key] for key in data if key in converted}  # in the order written
