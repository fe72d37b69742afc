"""The rows of each section of an archive, field by field, in the file's order.

A field has its model's name. It is `Required` where the model has nothing to put in its place, so
an archive from before a field was added still opens. `Json` holds no reference.
"""

from typing import Annotated, Literal, Required

from pydantic import AfterValidator, Field

from rules.game import Json
from rules.sanctions import Sanction
from tournaments.documents.archive.field_types import (
    Binary,
    Choice,
    Count,
    Day,
    DrawRef,
    DrawRefOrZero,
    EntryRef,
    Layout,
    MatchRef,
    Moment,
    Occupant,
    PaymentRef,
    Seed,
    Shape,
    StaffRef,
    StageRef,
    TimeZone,
)
from tournaments.documents.archive.log import data_of_its_kind
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import Phase, Section
from tournaments.models import Call, Entry, Payment, Publication, Role
from tournaments.models.tournament import Mode, TableScoring


class PlacingRow(Shape):
    place: Count
    number: Count
    name: str


class TournamentRow(Shape, total=False):
    slug: Required[str]
    name: Required[str]
    city: str
    date: Day
    time_zone: TimeZone
    listed: bool
    frozen_ruleset: Required[Json]
    mode: Choice[Mode]
    report_hours: Count | None
    table_count: Count | None
    rest_minutes: Count
    first_grace_minutes: Count
    grace_minutes: Count
    calls_held: bool
    next_call_at: Moment | None
    table_scoring: Choice[TableScoring]
    move_up: bool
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
    announcements: list[str]
    wifi_name: str
    wifi_password: str
    printed_origins: dict[str, str]
    published: bool
    version: Count
    layout_version: Count
    created_at: Required[Moment]


class EntryRow(Shape, total=False):
    number: Required[Count]
    name: Required[str]
    folded_name: Required[str]
    seed: Count | None
    club: str
    category: str
    qualified_as: str
    reserves: list[str]
    answers: Json
    birth_dates: list[Day | None]
    contact: str
    venue: str
    own_fee: Count | None
    paid: bool
    paid_by: list[Count]
    present: bool
    waiting: bool
    waiting_since: Moment | None
    waiting_reason: Choice[Entry.WaitingReason] | Literal[""]
    removed: bool
    withdrawn_after: DrawRefOrZero | None


class PlayerRow(Shape, total=False):
    position: Required[Count]
    name: Required[str]
    folded_name: Required[str]
    entry: Required[EntryRef]


class StaffRow(Shape, total=False):
    role: Required[Choice[Role]]
    name: Required[str]
    token: str | None
    code: str | None
    tables: list[int]
    revoked: bool
    entry: EntryRef | None


class StageRow(Shape, total=False):
    number: Required[Count]
    plan: Required[Json]
    label: str
    round_starts: dict[str, Moment | None]
    calendar: Json | None
    dropped: bool


class Compromise(Shape):
    code: str
    entries: list[EntryRef]


class DrawRow(Shape, total=False):
    number: Required[Count]
    seed: Required[Seed]
    by_hand: bool
    adjusted: bool
    held: bool
    publication: Choice[Publication]
    drawn_at: Required[Moment]
    stage: Required[StageRef]
    layout: Required[Layout]
    compromises: list[Compromise]
    parted: list[EntryRef]
    basis: list[list[EntryRef]] | None


class MatchRow(Shape, total=False):
    publication: Choice[Publication]
    number: Required[Count]
    round: Required[Count]
    phase: Required[Choice[Phase]]
    section: Required[Choice[Section]]
    group: Count | None
    places: Required[Annotated[list[Count | None], Field(min_length=1)]]
    priority: Count
    loser_returns: bool
    options: Required[Json]
    sheet: Count
    table: Count | None
    """Its number."""
    scheduled_at: Moment | None
    venue: str
    is_moved: bool
    not_before: Moment | None
    called_at: Moment | None
    grace_until: Moment | None
    alert_at: Moment | None
    left_table_at: Moment | None
    appeal_window_until: Moment | None
    seconds_jumped: float
    version: Required[Count]
    status: Required[Choice[Status]]
    state: Required[Json]
    event_count: Count
    has_begun: bool
    held: bool
    stage: Required[StageRef]
    draw: Required[DrawRef]
    finishers: Required[list[Occupant]]


class SideRow(Shape, total=False):
    index: Required[Count]
    source_number: Count | None
    source_rank: Count | None
    bye: bool
    disqualified: bool
    match: Required[MatchRef]
    source: MatchRef | None
    entry: EntryRef | None


class EventRow(Shape, total=False):
    sheet: Required[Count]
    index: Required[Count]
    body: Required[Json]
    saved_at: Required[Moment]
    match: Required[MatchRef]
    author: StaffRef | None


class TableRow(Shape, total=False):
    number: Required[Count]
    closed: bool
    match: MatchRef | None


class ConductRow(Shape, total=False):
    code: Required[str]
    sanction: Required[Choice[Sanction]]
    note: Required[str]
    at: Required[Moment]
    annulled: bool
    entry: EntryRef | None
    author: Required[StaffRef]
    after_draw: Required[DrawRefOrZero]


class CallRow(Shape, total=False):
    asked_at: Required[Moment]
    answered_at: Moment | None
    reason: Required[Choice[Call.Reason]]
    entry: Required[EntryRef]
    asked_by: Required[StaffRef]
    answered_by: StaffRef | None
    match: Required[MatchRef]


class ReportRow(Shape, total=False):
    asked_at: Required[Moment]
    answered_at: Moment | None
    events: Required[list[Json]]
    sheet: Required[Count]
    expected: Required[Count]
    agreed: bool
    entry: Required[EntryRef]
    asked_by: Required[StaffRef]
    answered_by: StaffRef | None
    match: Required[MatchRef]


class ProposalRow(Shape, total=False):
    asked_at: Required[Moment]
    answered_at: Moment | None
    scheduled_at: Required[Moment]
    venue: str
    agreed: bool
    entry: Required[EntryRef]
    asked_by: Required[StaffRef]
    answered_by: StaffRef | None
    match: Required[MatchRef]


class PaymentRow(Shape, total=False):
    kind: Required[Choice[Payment.Kind]]
    amount: Required[Count]
    method: Required[Choice[Payment.Method]]
    player: Count | None
    note: str
    at: Required[Moment]
    entry: EntryRef | None
    author: StaffRef | None
    reverses: PaymentRef | None


class SubstitutionRow(Shape, total=False):
    asked_at: Required[Moment]
    answered_at: Moment | None
    leaving: Required[str]
    coming: Required[str]
    reason: str
    approved: bool
    entry: Required[EntryRef]
    asked_by: Required[StaffRef]
    answered_by: StaffRef | None


class LogoRow(Shape, total=False):
    is_sponsors: bool
    name: str
    content: Required[Binary]
    digest: Required[str]
    width: Required[Count]
    height: Required[Count]


class LogRow(Shape, total=False):
    kind: Required[str]
    data: Required[Annotated[Json, AfterValidator(data_of_its_kind)]]
    at: Required[Moment]
    match: MatchRef | None
    author: StaffRef | None
