"""Which events each role may write to a match."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from rules.events import Appeal, Event, Verdict, Void, Walkover
from scoring import Record
from tournaments.models import Event as StoredEvent
from tournaments.models import Match, Role, Staff
from tournaments.models.entry import fold_name
from tournaments.services.problems import Conflict, NotAllowed


def may_annul(staff: Staff, record: Record, index: int) -> bool:
    return staff.role != Role.REFEREE or index not in record.judged


def check_reach(staff: Staff, match: Match, events: Sequence[object]) -> None:
    if not staff.covers(match.table):
        tables = ", ".join(map(str, staff.tables))
        raise NotAllowed(
            "not_allowed", _("You referee only these tables: {tables}.").format(tables=tables)
        )
    kinds = [event.get("type") if isinstance(event, dict) else None for event in events]
    if any(kind in ("confirm", "substitution") for kind in kinds):
        raise NotAllowed(
            "not_allowed", _("Confirmations and substitutions are asked for and approved.")
        )
    others = [kind for kind in kinds if kind not in ("verdict", "void", "score", "game")]
    if staff.role == Role.COMMITTEE and (others or "verdict" not in kinds):
        raise NotAllowed(
            "not_allowed", _("The committee writes only verdicts, and what they require.")
        )


def check_event(staff: Staff, record: Record, event: Event, stored: Sequence[StoredEvent]) -> None:
    if isinstance(event, Verdict):
        _check_judge(staff, record, event, stored)
    if isinstance(event, Void) and not may_annul(staff, record, event.event):
        raise NotAllowed("not_allowed", _("A referee does not undo what the committee has judged."))
    target = event.event if isinstance(event, Void | Appeal) else len(stored)
    is_about_automatic = target < len(stored) and stored[target].author is None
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
    if ruler is not None and fold_name(ruler.name) == fold_name(staff.name):
        raise NotAllowed(
            "not_allowed", _("Whoever gave a ruling cannot judge the appeal against it.")
        )
