"""Writing events to a match's record."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from rules.events import CLOCK_EVENTS
from rules.game import Json
from rules.refusal import Refusal
from scoring import Record
from tournaments.formats.advancement import Status
from tournaments.models import Event, Match, Role, Staff
from tournaments.queries.accounts.roles import Actor, staff_in
from tournaments.queries.matches.records import record_from, stored_events, voice_of
from tournaments.services.confirmation import UNASKED, Consent
from tournaments.services.idempotency import refuse_a_reused_key
from tournaments.services.matches.advancement import Advancement
from tournaments.services.matches.consequences import apply_consequences
from tournaments.services.matches.doubts import Attempt, Doubt
from tournaments.services.matches.permissions import check_event, check_reach
from tournaments.services.matches.reopened_games import with_the_games_settled
from tournaments.services.matches.standing_reports import ClockChange, keep_reports_standing
from tournaments.services.problems import AgainstTheRules, Conflict, NotFound, TooLarge
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _

MAX_EVENTS_PER_MATCH = 5000
MAX_KEY_LENGTH = 200


@dataclass(frozen=True, slots=True)
class Submission:
    """Events that are saved together or not at all, and the guards on them."""

    events: Sequence[object]
    key: str = ""
    expected: int | None = None
    entries: Sequence[int | None] | None = None
    consent: Consent = UNASKED
    doubts: Sequence[Doubt] = ()
    """What to ask about first, in order."""
    tapped_at: datetime | None = None
    """For events with no `at` of their own."""

    @property
    def digest(self) -> str:
        body = json.dumps([self.events, self.expected, self.entries], sort_keys=True)
        return hashlib.sha256(body.encode()).hexdigest()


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
    with writing(tournament_id, actor, Role.REFEREE, Role.COMMITTEE, is_play=True) as write:
        if not write.person.organizes:  # one browser may hold both links
            fitting = staff_in(write.tournament, actor, Role.COMMITTEE if judges else Role.REFEREE)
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
    matches = write.tournament.matches.published().select_related("stage")
    try:
        return matches.prefetch_related("sides").get(id=match_id)
    except Match.DoesNotExist:
        raise NotFound("not_found", _("There is no such match.")) from None


def append_events(
    write: Write, match: Match, submission: Submission, authors: Sequence[Staff] = ()
) -> Advancement:
    """`authors`, one per event, where they are not the writer."""
    check_guards(match, submission)
    stored = stored_events(match)
    before = record_from(write.tournament, match.options, stored)
    events, copied = with_the_games_settled(
        match, before, submission.events, submission.consent, write.now
    )
    if copied:  # whoever could undo those lines can still undo their copies
        own = [write.person] * (len(events) - len(copied))
        authors = [*own, *(stored[index].author or write.person for index in copied)]
    bodies, record = checked_bodies(write, match, before, events, stored, submission.tapped_at)
    attempt = Attempt(write, match, stored, before, record, submission.consent)
    attempt.ask_about(submission.doubts)
    if submission.consent.can_be_asked and not attempt.is_ordinary:
        write.watch_effects(submission.consent)
        write.intention = attempt.intention
    Event.objects.bulk_create(event_rows(write, match, submission, bodies, authors))
    if all(body["type"] in CLOCK_EVENTS for body in bodies):
        keep_reports_standing({match.id: ClockChange(before, record)})

    advancement = Advancement(write, cause=match)
    advancement.follow(match, record)
    apply_consequences(advancement, submission.consent)
    return advancement


def event_rows(
    write: Write,
    match: Match,
    submission: Submission,
    bodies: Sequence[Json],
    authors: Sequence[Staff] = (),
) -> list[Event]:
    """Unsaved. The first one carries the submission's key."""
    rows = [
        Event(match=match, sheet=match.sheet, index=index, body=body, saved_at=write.now)
        for index, body in enumerate(bodies, match.event_count)
    ]
    for row, author in zip(rows, authors or [write.person] * len(rows), strict=True):
        row.author = author
    rows[0].key, rows[0].request_digest = submission.key, submission.digest
    return rows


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
            at = _held_time(match, event.at or tapped_at, record.last_time, write.now)
            bodies.append({**raw, "at": at.isoformat()})
            after = record.append(bodies[-1])
            if after.lines[-1].is_play:
                bodies[-1]["game"] = record.state.game_number
                after = record.append(bodies[-1])
            record = after
        except Refusal as refusal:
            voice = voice_of(match.entry_ids)
            raise AgainstTheRules.of(refusal, voice, event=len(record.lines)) from refusal
    return bodies, record


def is_repeat(match: Match, submission: Submission) -> bool:
    earlier = match.events.filter(key=submission.key).first() if submission.key else None
    refuse_a_reused_key(earlier, submission.digest)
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


def _held_time(
    match: Match, tapped: datetime | None, previous: datetime | None, now: datetime
) -> datetime:
    """Neither before the last event nor in the future."""
    moment, latest = match.time_on_record(tapped or now), match.time_on_record(now)
    # A phone that was offline while the computer's clock jumped still goes by the old one.
    if tapped and previous and previous <= tapped <= latest and not previous <= moment <= latest:
        moment = tapped
    moment = min(moment, latest)
    return timezone.localtime(max(moment, previous or moment))
