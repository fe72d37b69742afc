"""A table that keeps its own score. Nothing that ends a match stands on one side's word."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from scoring import Record
from tournaments.models import Call, Event, Match, Report, Role
from tournaments.models.tournament import TableScoring
from tournaments.queries.records import record_from, stored_events
from tournaments.queries.requests import waiting_report
from tournaments.queries.roles import Actor
from tournaments.services.calls import open_call, own_match
from tournaments.services.events import (
    Submission,
    append_events,
    check_guards,
    checked_bodies,
    is_repeat,
)
from tournaments.services.problems import Conflict, NotAllowed
from tournaments.services.writing import Write, writing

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
        write.save(match)
        return write.tournament.reports.create(
            entry_id=link.entry_id or 0,
            asked_by=link,
            asked_at=write.now,
            match=match,
            events=bodies,
            sheet=match.sheet,
            expected=match.event_count,
        )


def answer_report(tournament_id: int, actor: Actor, report_id: int, *, agrees: bool) -> None:
    """A disagreement calls the referee."""
    with writing(tournament_id, actor, Role.PLAYER) as write:
        asked = write.tournament.reports.filter(id=report_id).first()
        match, link = own_match(write, actor, asked.match_id if asked else 0)
        assert asked is not None
        if asked.answered_by == link and asked.agreed == agrees:
            return
        if link.entry_id == asked.entry_id:
            raise NotAllowed("not_allowed", _("The other dupla is the one to confirm."))
        if waiting_report(match) != asked:
            raise Conflict("stale", _("That report no longer stands. Check the score."))
        match.reports.filter(answered_at=None).update(answered_at=write.now)
        match.reports.filter(id=asked.id).update(answered_by=link, agreed=agrees)
        if agrees:
            confirmation = {"type": "confirm", "side": match.entry_ids.index(link.entry_id)}
            authors = [*[asked.asked_by] * len(asked.events), link]
            append_events(write, match, Submission([*asked.events, confirmation]), authors)
        else:
            write.save(match)
            open_call(write, match, link, Call.Reason.DISPUTE)


def players_last_hand(record: Record, stored: Sequence[Event]) -> int | None:
    """The one line that a player may undo."""
    last = record.last_standing
    author = None if last is None else stored[last].author
    is_theirs = author is not None and author.role == Role.PLAYER
    return last if is_theirs and stored[last or 0].body["type"] == "hand" else None


def _allowed_kinds(
    write: Write, match: Match, events: Sequence[object], record: Record, stored: Sequence[Event]
) -> set[object]:
    scoring = write.tournament.table_scoring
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
    if not match.is_on or match.table is None:
        raise Conflict("not_ready", _("Your match is not at a table now. Call a referee."))
    return kinds
