"""A match's record, replayed from its stored events."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NotRequired, TypedDict

from django.db.models import prefetch_related_objects

from rules.game import Json, MatchOptions
from rules.phrases import Voice
from rules.refusal import Refusal
from rules.terms import Terms
from scoring import Record
from scoring.sheet import SheetLine, sheet_lines
from tournaments.models import Entry, Event, LogEntry, Match, Player, Publication, Tournament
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
    if None in entry_ids:
        return Voice(gettext)
    names = dict(Entry.objects.filter(id__in=entry_ids).values_list("id", "name"))
    players = Player.objects.filter(entry_id__in=entry_ids)
    return _voice({entry: names[entry] for entry in entry_ids if entry}, players)


def voice_of_match(match: Match) -> Voice:
    """As `voice_of`, for a match that was read with its sides. It prefetches their players."""
    entries = [side.entry for side in match.side_rows if side.entry]
    if len(entries) < len(match.side_rows):
        return Voice(gettext)
    prefetch_related_objects(entries, "players")
    players = [player for entry in entries for player in entry.players.all()]
    return _voice({entry.id: entry.name for entry in entries}, players)


def _voice(names_by_entry: dict[int, str], players: Iterable[Player]) -> Voice:
    """Seats alternate between sides."""
    sides = [*names_by_entry]
    seated = sorted(players, key=lambda player: (player.position, sides.index(player.entry_id)))
    return Voice(gettext, [*names_by_entry.values()], [player.name for player in seated])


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
