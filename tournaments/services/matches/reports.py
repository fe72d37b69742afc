"""A table that keeps its own score. Nothing that ends a match stands on one side's word."""

from collections.abc import Sequence
from dataclasses import replace

from rules.game import Json
from scoring import Record
from tournaments.models import Call, Event, Match, Proposal, Report, Role, Staff
from tournaments.models.tournament import TableScoring
from tournaments.queries.accounts.roles import Actor, staff_in
from tournaments.queries.hall.requests import waiting_report, waiting_reports
from tournaments.queries.matches.records import record_from, stored_events
from tournaments.services.confirmation import UNASKED, Consent
from tournaments.services.hall.referee_calls import open_call, own_match
from tournaments.services.matches.doubts import Attempt
from tournaments.services.matches.events import (
    Submission,
    append_events,
    check_guards,
    checked_bodies,
    find_match,
    is_repeat,
)
from tournaments.services.problems import Conflict, NotAllowed
from tournaments.services.season.report_deadlines import note_the_next_report_due
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _

_RESULTS = ("game", "score", "result")
_HANDS = ("start", "hand", "void")


def report(
    tournament_id: int, actor: Actor, match_id: int, submission: Submission
) -> Report | None:
    """Hands are saved at once. Whatever ends the match waits for the other side, as a report."""
    with writing(tournament_id, actor, Role.PLAYER) as write:
        match, link = own_match(write, actor, match_id)
        if is_repeat(match, submission):
            write.changes_nothing = True
            return None
        check_guards(match, submission)
        stored = stored_events(match)
        record = record_from(write.tournament, match.options, stored)
        kinds = _allowed_kinds(write, match, submission.events, record, stored)
        bodies, after = checked_bodies(write, match, record, submission.events, stored)
        if after.state.outcome is None:
            if not kinds <= {*_HANDS}:
                raise Conflict("no_result", _("Report the whole result of the match."))
            append_events(write, match, replace(submission, tapped_at=None))
            return None
        Attempt(write, match, stored, record, after, submission.consent).ask_about(
            submission.doubts
        )
        write.save(match)
        made = write.tournament.reports.create(
            entry_id=link.entry_id or 0,
            asked_by=link,
            asked_at=write.now,
            match=match,
            events=bodies,
            sheet=match.sheet,
            expected=match.event_count,
        )
        if write.tournament.is_a_season:
            _settle_crossed_reports(write, match, made, link)
            note_the_next_report_due(write)
        return made


def _settle_crossed_reports(write: Write, match: Match, made: Report, link: Staff) -> None:
    """Far from each other, both sides may report. The same result is an agreement. Another is a
    dispute, so that the later word does not come to stand in silence."""
    earlier = waiting_reports().filter(match=match).exclude(id=made.id)
    theirs = earlier.exclude(entry=made.entry_id).last()
    earlier.update(answered_at=write.now)
    if theirs is not None:
        agrees = _without_times(theirs.events) == _without_times(made.events)
        settle_report(write, match, theirs, link, agrees=agrees)


def _without_times(events: Sequence[Json]) -> list[Json]:
    return [{name: each[name] for name in each if name != "at"} for each in events]


def answer_report(tournament_id: int, actor: Actor, report_id: int, *, agrees: bool) -> None:
    """By the other dupla, whose disagreement calls the referee, or by a season's organizer."""
    with writing(tournament_id, actor, Role.PLAYER) as write:
        asked = write.tournament.reports.filter(id=report_id).first()
        match, answerer = answering(write, actor, asked)
        assert asked is not None
        if not is_a_new_answer(asked, answerer, agrees=agrees):
            return
        if waiting_report(match) != asked:
            raise Conflict("stale", _("That report no longer stands. Check the score."))
        # A result may reach a later draw, and only an organizer can decide about that.
        consent = Consent(answers=actor.answers) if answerer.organizes else UNASKED
        settle_report(write, match, asked, answerer, agrees=agrees, consent=consent)


def answering(write: Write, actor: Actor, asked: Report | Proposal | None) -> tuple[Match, Staff]:
    """Its match, and who the actor is to it."""
    if write.tournament.is_a_season and (
        organizer := staff_in(write.tournament, actor, Role.ORGANIZER)
    ):
        write.author = organizer
        return find_match(write, asked.match_id if asked else 0), organizer
    return own_match(write, actor, asked.match_id if asked else 0)


def is_a_new_answer(asked: Report | Proposal, answerer: Staff, *, agrees: bool) -> bool:
    """A second tap is not. The dupla that asked is refused."""
    if asked.answered_by == answerer and asked.agreed == agrees:
        return False
    if answerer.entry_id == asked.entry_id:
        raise NotAllowed("not_allowed", _("The other dupla is the one to confirm."))
    return True


def settle_report(
    write: Write,
    match: Match,
    asked: Report,
    by: Staff | None,
    *,
    agrees: bool,
    consent: Consent = UNASKED,
) -> None:
    """`by` is None where nobody answered."""
    match.reports.filter(answered_at=None).update(answered_at=write.now)
    match.reports.filter(id=asked.id).update(answered_by=by, agreed=agrees)
    events, authors = [*asked.events], [asked.asked_by] * len(asked.events)
    if agrees and by and by.entry_id:
        events.append({"type": "confirm", "side": match.entry_ids.index(by.entry_id)})
        authors.append(by)
    if agrees:
        append_events(write, match, Submission(events, consent=consent), authors)
    else:
        write.save(match)
        if by and by.entry_id:
            open_call(write, match, by, Call.Reason.DISPUTE)


def players_last_hand(record: Record, stored: Sequence[Event]) -> int | None:
    """The one line that a player may undo."""
    last = record.last_standing
    author = None if last is None else stored[last].author
    is_theirs = author is not None and author.role == Role.PLAYER
    return last if is_theirs and stored[last or 0].body["type"] == "hand" else None


def _allowed_kinds(
    write: Write, match: Match, events: Sequence[object], record: Record, stored: Sequence[Event]
) -> set[object]:
    scoring = write.tournament.players_scoring
    allowed = {TableScoring.RESULT: _RESULTS, TableScoring.HANDS: _RESULTS + _HANDS}.get(
        TableScoring(scoring), ()
    )
    kinds = set()
    for event in events:
        kind = event.get("type") if isinstance(event, dict) else None
        if not isinstance(event, dict) or kind not in allowed or {"at", "elapsed"} & event.keys():
            raise NotAllowed("not_allowed", _("Only a referee can enter that."))
        if kind == "void" and (
            len(events) > 1 or event.get("event", -1) != players_last_hand(record, stored)
        ):
            raise NotAllowed(
                "not_allowed", _("Players undo only the last hand, if they entered it.")
            )
        kinds.add(kind)
    if write.tournament.is_a_season and not match.is_on:
        raise Conflict("not_ready", _("This match has a result already. Talk to the organizer."))
    if not match.is_on or (match.table is None and not write.tournament.is_a_season):
        raise Conflict("not_ready", _("Your match is not at a table now. Call a referee."))
    return kinds
