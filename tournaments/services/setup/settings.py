"""What an organizer can set. docs/api.md says what each setting means."""

import datetime
from collections.abc import Sequence
from typing import TypedDict

from rules.game import Json


class PlainSettings(TypedDict, total=False):
    """Each is stored in the tournament's field of the same name."""

    city: str
    date: datetime.date
    time_zone: str
    listed: bool
    rest_minutes: int
    first_grace_minutes: int
    grace_minutes: int
    calls_held: bool
    move_up: bool
    table_scoring: str
    details: str
    signup_open: bool
    signup_cap: int | None
    entry_fee: int | None
    pix_key: str
    pix_name: str
    pix_city: str
    club_ranking: Json | None
    check_in: bool
    prizes: list[str]
    prize_shares: list[int]
    lists_entries: bool
    mode: str
    report_hours: int | None
    announcements: list[str]
    wifi_name: str
    wifi_password: str


class Settings(PlainSettings, total=False):
    name: str
    tables: int | None
    stages: Sequence[object]
    """As they were sent. The formats check them."""
    categories: Sequence[object]
    questions: Sequence[object]
    erase_answers: bool
    """Those that the new `questions` have no room for."""
    house_rules: Json
    game_name: str


PLAIN_SETTINGS = tuple(PlainSettings.__annotations__)
