"""Which events each role may write to a match."""

from collections.abc import Sequence
from typing import cast

from rules.events import Appeal, Event, Verdict, Void, Walkover
from rules.game import Json
from rules.refusal import Refusal
from scoring import Record
from scoring.verdicts import events_for_verdict
from tournaments.models import Event as StoredEvent
from tournaments.models import Match, Role, Staff
from tournaments.queries.matches.records import record_of
from tournaments.services.problems import Conflict, NotAllowed
from tournaments.text.spelling import fold_name
from tournaments.text.wording import gettext as _


def may_annul(staff: Staff, record: Record, stored: Sequence[StoredEvent], index: int) -> bool:
    """Nobody undoes a substitution, and no referee what the committee has kept or written."""
    if index >= len(stored):
        return True
    author = stored[index].author
    is_committees = index in record.judged or (author is not None and author.role == Role.COMMITTEE)
    return stored[index].body["type"] != "substitution" and not (
        is_committees and staff.role == Role.REFEREE
    )


def is_same_person(one: Staff, other: Staff | None) -> bool:
    """Links have no account behind them, so the name is all there is to go by."""
    return other is not None and fold_name(one.name) == fold_name(other.name)


def check_table(staff: Staff, match: Match) -> None:
    if not staff.covers(match.table):
        tables = ", ".join(map(str, staff.tables))
        raise NotAllowed(
            "not_allowed", _("You referee only these tables: {tables}.").format(tables=tables)
        )


def check_reach(staff: Staff, match: Match, events: Sequence[object]) -> None:
    check_table(staff, match)
    kinds = [event.get("type") if isinstance(event, dict) else None for event in events]
    if any(kind in ("confirm", "substitution") for kind in kinds):
        raise NotAllowed(
            "not_allowed", _("Confirmations and substitutions are asked for and approved.")
        )
    if staff.role == Role.COMMITTEE and not _is_a_verdict(match, events, kinds):
        raise NotAllowed(
            "not_allowed", _("The committee writes only verdicts, and what they require.")
        )


def _is_a_verdict(match: Match, events: Sequence[object], kinds: list[object]) -> bool:
    """The annulments that it needs and no more, then at most the game's score."""
    if kinds.count("verdict") != 1:
        return False
    position = kinds.index("verdict")
    try:
        needed = events_for_verdict(
            record_of(match.tournament, match), cast(Json, events[position])
        )
    except Refusal:
        needed = [cast(Json, events[position])]  # the record will say what is wrong with it
    return (
        position in (0, len(needed) - 1)
        and kinds[position + 1 :] in ([], ["score"], ["game"])
        and [*events[:position]] == needed[:position]
    )


def check_event(staff: Staff, record: Record, event: Event, stored: Sequence[StoredEvent]) -> None:
    if isinstance(event, Verdict):
        _check_judge(staff, record, event, stored)
    if isinstance(event, Void) and not may_annul(staff, record, stored, event.event):
        raise NotAllowed(
            "not_allowed",
            _("That entry was decided by the committee or the organizer, and stands."),
        )
    target = event.event if isinstance(event, Void | Appeal) else len(stored)
    is_about_automatic = target < len(stored) and stored[target].author_id is None
    if is_about_automatic or (isinstance(event, Walkover) and (event.cause or event.cause_match)):
        message = _("An automatic walkover comes and goes only with what causes it.")
        raise Conflict("automatic_walkover", message)


def _check_judge(
    staff: Staff, record: Record, verdict: Verdict, stored: Sequence[StoredEvent]
) -> None:
    if staff.role == Role.REFEREE:
        raise NotAllowed("not_allowed", _("A referee does not judge appeals."))
    if staff.organizes or verdict.appeal not in record.open_appeals:
        return  # the organizer only writes down what others decided
    contested = record.contested_by(verdict.appeal)
    ruler = stored[contested].author if contested < len(stored) else None
    if is_same_person(staff, ruler):
        raise NotAllowed(
            "not_allowed", _("Whoever gave a ruling cannot judge the appeal against it.")
        )
