"""Who has come, who has paid, and who waits."""

from collections.abc import Sequence
from typing import TypedDict, Unpack

from tournaments.models import Entry, LogEntry, Role, Tournament
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.effects.kinds import Kind
from tournaments.queries.entries.attendance import absent_from, unpaid_in
from tournaments.services.accounts.entry_links import own_link
from tournaments.services.draws.redrawing import discard_drafts_for
from tournaments.services.effects import Intention
from tournaments.services.entries.editing import find_entry
from tournaments.services.entries.late_entries import Seater, seat_anywhere
from tournaments.services.money.ticks import set_own_fee, tick
from tournaments.services.problems import Conflict
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _


class Marks(TypedDict, total=False):
    fee: int | None
    """Its own. None takes that away."""
    paid: bool
    present: bool
    waiting: bool


def mark(tournament_id: int, actor: Actor, entry_id: int, **marks: Unpack[Marks]) -> Entry:
    with writing(tournament_id, actor) as write:
        entry = find_entry(write, entry_id, or_waiting=True)
        set_own_fee(write, entry, marks.get("fee", entry.own_fee))
        if "paid" in marks:
            write.intention = Intention(
                title=_("Undo the payment of {name}?").format(name=entry.name),
                confirm_label=_("Undo the payment"),
            )
            tick(write, entry, paid=marks["paid"])
        present, waiting = marks.get("present", entry.present), marks.get("waiting", entry.waiting)
        apply_marks(write, entry, {"present": present, "waiting": waiting})
    return entry


def check_in(tournament_id: int, actor: Actor, entry_id: int) -> None:
    """By the entry's own link."""
    with writing(tournament_id, actor, Role.PLAYER) as write:
        entry = find_entry(write, entry_id, or_waiting=True)
        write.author = own_link(entry, actor)
        if not write.tournament.check_in:
            raise Conflict("no_check_in", _("The check-in is not open."))
        apply_marks(write, entry, {"present": True})


def set_absent_aside(tournament_id: int, actor: Actor, seen: Sequence[int]) -> None:
    """To the waiting list, from which they may still come in late. One that has arrived stays."""
    with writing(tournament_id, actor) as write:
        write.intention = Intention(
            [Kind.DRAFT]
        )  # they are set aside in order to draw without them
        for entry in absent_from(write.tournament).filter(id__in=seen):
            apply_marks(write, entry, {"waiting": True})


def refuse_while_some_are_absent(tournament: Tournament, stage: int) -> None:
    if absent := [*absent_from(tournament, stage).values_list("id", flat=True)]:
        unpaid = [*unpaid_in(tournament, stage).values_list("id", flat=True)]
        message = _("Some duplas have not checked in.")
        raise Conflict("not_checked_in", message, absent=absent, unpaid=unpaid)


def apply_marks(
    write: Write, entry: Entry, marks: dict[str, bool], seat: Seater = seat_anywhere
) -> None:
    assert marks.keys() <= {"present", "waiting"}
    changes = {name: value for name, value in marks.items() if getattr(entry, name) != value}
    if not changes:
        return
    is_drawn = "waiting" in changes and FirstStages(write.tournament).is_drawn_for(entry.category)
    if is_drawn and changes["waiting"]:
        raise Conflict("already_drawn", _("After the draw, a dupla leaves by withdrawing."))
    for name, value in changes.items():
        setattr(entry, name, value)
    if "waiting" in changes:
        entry.waiting_since = write.now
        entry.waiting_reason = Entry.WaitingReason.SET_ASIDE if entry.waiting else ""
        entry.seed = None  # it could be past the number of those who play
    entry.save()
    write.log(LogEntry.Kind.ATTENDANCE, entry=entry.id, **changes)
    write.change_layout()
    if "waiting" in changes:
        discard_drafts_for(write, entry.category)
    if is_drawn:
        seat(write, entry)
