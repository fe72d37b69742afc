"""Writing events to a match's record."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from rules.events import Result
from rules.game import Json
from rules.refusal import Refusal
from scoring import Record
from scoring.state import Reason
from tournaments.formats.advancement import Status
from tournaments.models import Event, Match, Role, Side, Staff, Stage
from tournaments.queries.compiled import compiled
from tournaments.queries.records import record_from, stored_events, voice_of
from tournaments.queries.roles import Actor, post_in
from tournaments.services.advancement import Advancement
from tournaments.services.consequences import Consent, conclude
from tournaments.services.permissions import check_event, check_reach
from tournaments.services.problems import AgainstTheRules, Conflict, NotFound, TooLarge
from tournaments.services.writing import Write, writing

MAX_EVENTS_PER_MATCH = 5000
MAX_KEY_LENGTH = 200
_published = compiled(lambda within, pk: Match.objects.published().filter(tournament=within, pk=pk))
_sides = compiled(lambda match: Side.objects.filter(match=match))
_stage = compiled(lambda pk: Stage.objects.filter(pk=pk))


@dataclass(frozen=True, slots=True)
class Submission:
    """Events that are saved together or not at all, and the guards on them."""

    events: Sequence[object]
    key: str = ""
    expected: int | None = None
    entries: Sequence[int | None] | None = None
    consent: Consent = field(default_factory=Consent)
    ask_before_time_ends_it: bool = False
    tapped_at: datetime | None = None
    """For events with no `at` of their own."""

    @property
    def digest(self) -> str:
        body = json.dumps([self.events, self.expected, self.entries], sort_keys=True)
        return hashlib.sha256(body.encode()).hexdigest()


class EndsOnTime(Conflict):
    """Tento's score may lag behind a table's paper, so the pages show it before it decides."""

    def __init__(self, record: Record) -> None:
        super().__init__("ends_on_time", _("This ends the match on time. Check the score."))
        self.record = record


def stale(match: Match) -> Conflict:
    message = _("The match changed before your entry arrived, so it was not saved. Check it now.")
    return Conflict("stale", message, expected=match.event_count, entries=match.entry_ids)


def why_unplayable(match: Match) -> str:
    if match.status == Status.SKIPPED:
        return _("This match is not played.")
    if None in match.entry_ids:
        return _("A side is not known yet.")
    return _("This match waits for an appeal or a correction in an earlier one.")


def submit(tournament_id: int, actor: Actor, match_id: int, submission: Submission) -> Match:
    judges = any(isinstance(e, dict) and e.get("type") == "verdict" for e in submission.events)
    with writing(tournament_id, actor, Role.REFEREE, Role.COMMITTEE) as write:
        if not write.person.organizes:  # one browser may hold both links
            fitting = post_in(write.tournament, actor, Role.COMMITTEE if judges else Role.REFEREE)
            write.author = fitting or write.author
        match = find_match(write, match_id)
        if is_repeat(match, submission):
            write.changes_nothing = True
        else:
            check_reach(write.person, match, submission.events)
            if append_events(write, match, submission).went_further:
                match = find_match(write, match_id)
    return match


def find_match(write: Write, match_id: int) -> Match:
    for match in _published(write.tournament.id, match_id):
        match.tournament, (match.stage,) = write.tournament, _stage(match.stage_id)
        match.known_sides = _sides(match_id)
        return match
    raise NotFound("not_found", _("There is no such match."))


def append_events(
    write: Write, match: Match, submission: Submission, authors: Sequence[Staff] = ()
) -> Advancement:
    """`authors`, one per event, where they are not the writer."""
    check_guards(match, submission)
    stored = stored_events(match)
    before = record_from(write.tournament, match.options, stored)
    bodies, record = checked_bodies(
        write, match, before, submission.events, stored, submission.tapped_at
    )
    if submission.ask_before_time_ends_it and _ends_on_time(before, record):
        raise EndsOnTime(record)
    rows = [
        Event(match=match, sheet=match.sheet, index=len(stored) + n, body=body, saved_at=write.now)
        for n, body in enumerate(bodies)
    ]
    for row, author in zip(rows, authors or [write.person] * len(rows), strict=True):
        row.author = author
    rows[0].key, rows[0].request_digest = submission.key, submission.digest
    Event.objects.bulk_create(rows)

    advancement = Advancement(write, cause=match)
    advancement.follow(match, record)
    conclude(advancement, submission.consent)
    return advancement


def checked_bodies(
    write: Write,
    match: Match,
    record: Record,
    events: Sequence[object],
    stored: Sequence[Event],
    tapped_at: datetime | None = None,
) -> tuple[list[Json], Record]:
    """The events as they would be stored, and the record that they would make."""
    bodies = []
    for raw in events:
        try:
            # Known fields only: a misspelt one would be stored and silently mean nothing.
            event = record.terms.read(raw, known_fields_only=True)
            check_event(write.person, record, event, stored)
            assert isinstance(raw, dict)
            at = _held_time(event.at or tapped_at, record.last_time, write.now)
            bodies.append({**raw, "at": at.isoformat()})
            record = record.append(bodies[-1])
        except Refusal as refusal:
            voice = voice_of(match.entry_ids)
            raise AgainstTheRules.of(refusal, voice, event=len(record.lines)) from refusal
    return bodies, record


def is_repeat(match: Match, submission: Submission) -> bool:
    earlier = match.events.filter(key=submission.key).first() if submission.key else None
    if earlier is not None and earlier.request_digest != submission.digest:
        raise Conflict("key_reused", _("That key was already used for something else."))
    return earlier is not None


def check_guards(match: Match, submission: Submission) -> None:
    sides_changed = submission.entries is not None and [*submission.entries] != match.entry_ids
    if sides_changed or submission.expected not in (None, match.event_count):
        raise stale(match)
    if not match.is_playable:
        raise Conflict("not_ready", why_unplayable(match))
    if match.event_count + len(submission.events) > MAX_EVENTS_PER_MATCH:
        message = _("A match holds at most {n} events.").format(n=MAX_EVENTS_PER_MATCH)
        raise TooLarge("too_large", message)


def _held_time(tapped: datetime | None, previous: datetime | None, now: datetime) -> datetime:
    moment = min(tapped or now, now)
    return timezone.localtime(max(moment, previous or moment))


def _ends_on_time(before: Record, after: Record) -> bool:
    outcome = after.state.outcome
    if outcome is None or outcome.reason is not Reason.TIME or outcome == before.state.outcome:
        return False
    return not isinstance(after.lines[-1].event, Result)
