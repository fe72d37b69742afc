"""A match's record, replayed from its stored events."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NotRequired, TypedDict

from rules.game import Json, MatchOptions
from rules.phrases import Voice
from rules.refusal import Refusal
from rules.terms import Terms
from scoring import Record
from scoring.sheet import SheetLine, sheet_lines
from tournaments.models import Entry, Event, LogEntry, Match, Publication, Tournament
from tournaments.models.entry import read_player_names
from tournaments.text.wording import gettext

WITHHELD = "…"
_KEPT_REPLAYS = 512
_replays: dict[int, tuple[list[object], Record]] = {}


class BrokenRecordError(Exception):
    """A stored record that today's rules refuse. Its match keeps the result that was stored."""

    def __init__(self, match_id: int) -> None:
        super().__init__(f"the record of the match with id {match_id} no longer replays")
        self.match_id = match_id


class _SheetFacts(TypedDict):
    """Of one of a match's records, as the log keeps them when it is annulled."""

    sheet: int
    entries: list[int | None]
    options: MatchOptions
    cause: NotRequired[int | None]


def stored_events(match: Match, sheet: int | None = None) -> list[Event]:
    return [*match.events.filter(sheet=sheet or match.sheet)]


def record_from(tournament: Tournament, options: MatchOptions, events: Sequence[Event]) -> Record:
    """Goes on from the match's last replay if that read the very same things: never stale."""
    match_id = events[0].match_id if events else 0
    read = [tournament.frozen_ruleset, options, *(event.body for event in events)]
    was_read, record = _replays.pop(match_id, ([], None))
    if record is None or was_read != read[: len(was_read)]:
        record = Record(Terms.of(tournament.ruleset, options))
    try:
        record = record.extend(event.body for event in events[len(record.lines) :])
    except Refusal as refusal:
        raise BrokenRecordError(match_id) from refusal
    for least_recent in [*_replays][:-_KEPT_REPLAYS]:
        _replays.pop(least_recent, None)
    _replays[match_id] = read, record
    return record


def record_of(tournament: Tournament, match: Match) -> Record:
    return record_from(tournament, match.options, stored_events(match))


def record_document(tournament: Tournament, match: Match, *, private: bool) -> Json:
    """What `tento replay` takes. Onlookers get no notes, and no hidden cards until the end."""
    document = _document(tournament, match, match.sheet, match.options, private=private)
    del document["events"][match.event_count :]  # written since the match was read
    if not private and match.is_on:
        document["events"] = [tournament.ruleset.conceal(event) for event in document["events"]]
    return document


def annulled_documents(tournament: Tournament, match: Match, *, private: bool) -> list[Json]:
    """The match's earlier records, each with the `entries` that played it."""
    return [
        _document(tournament, match, data["sheet"], data["options"], private=private)
        | {"entries": data["entries"]}
        for data in _annulments(match)
    ]


def _annulments(match: Match) -> list[_SheetFacts]:
    if match.sheet == 1:
        return []
    return [logged.data for logged in match.log.filter(kind=LogEntry.Kind.SHEET_ANNULLED)]


def _document(
    tournament: Tournament, match: Match, sheet: int, options: MatchOptions, *, private: bool
) -> Json:
    events = [event.body for event in stored_events(match, sheet)]
    if not private:
        # The note's place is kept, since some events are legal only with one.
        events = [event | {"note": WITHHELD} if event.get("note") else event for event in events]
    return {
        "id": record_id(tournament, match),
        "ruleset": tournament.ruleset.name,
        "ruleset_version": tournament.ruleset.version,
        "options": options,
        "events": events,
    }


def record_id(tournament: Tournament, match: Match) -> str:
    return f"{tournament.slug}-{match.number}"


def voice_of(entry_ids: Sequence[int | None]) -> Voice:
    """Speaks the reader's language, with these sides' names."""
    entries = Entry.objects.in_bulk([*filter(None, entry_ids)])
    return voice_among([entries[each] if each else None for each in entry_ids])


def voice_among(sides: Sequence[Entry | None]) -> Voice:
    """As `voice_of`. It reads the players that are not yet loaded. Seats alternate by side."""
    entries = [entry for entry in sides if entry]
    if len(entries) < len(sides):
        return Voice(gettext)
    if unread := [entry for entry in entries if not entry.loaded_player_names]:
        read_player_names(unread)
    by_position = zip_longest(*(entry.player_names for entry in entries))
    seats = [name for names in by_position for name in names if name is not None]
    return Voice(gettext, [entry.name for entry in entries], seats)


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    match: Match
    entries: Sequence[int | None]
    voice: Voice
    record: Record
    lines: list[SheetLine]
    counts: bool
    cause: int | None = None
    """The number of the match whose correction annulled it."""

    @property
    def is_broken(self) -> bool:
        """Today's rules refuse its events. Only the sheet that counts can tell."""
        return self.counts and self.match.event_count > 0 and not self.record.lines

    @property
    def names(self) -> Sequence[str]:
        return self.voice.sides


def sheets_of(tournament: Tournament, match: Match) -> list[ScoreSheet]:
    """Every record that the match has had, the latest last. A broken one has no lines."""
    latest: _SheetFacts = {
        "sheet": match.sheet,
        "entries": match.entry_ids,
        "options": match.options,
    }
    sheets = []
    for data in (*_annulments(match), latest):
        voice = voice_of(data["entries"])
        try:
            record = record_from(tournament, data["options"], stored_events(match, data["sheet"]))
        except BrokenRecordError:
            record = record_from(tournament, data["options"], [])
        counts = data is latest and match.publication == Publication.PUBLISHED
        lines = sheet_lines(record, voice)
        sheets.append(
            ScoreSheet(match, data["entries"], voice, record, lines, counts, data.get("cause"))
        )
    return sheets
