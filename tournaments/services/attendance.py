"""The public sign-up, its waiting list, and who has come and paid."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from tournaments.models import Entry, LogEntry, Role, Staff, Tournament
from tournaments.queries.attendance import absent_from, places_on_offer, unpaid_in
from tournaments.queries.roles import Actor
from tournaments.services.entries import EntryDetails, enter, find_entry, own_link
from tournaments.services.late_entries import seat_late
from tournaments.services.limits import SIGNUPS
from tournaments.services.problems import Conflict, NotAllowed
from tournaments.services.redrawing import discard_draft
from tournaments.services.writing import Write, writing, writing_as_system


def sign_up(tournament_id: int, details: EntryDetails, address: str) -> Staff:
    """By anyone. Gives the new entry's link."""
    SIGNUPS.spend(address)
    with writing_as_system(tournament_id) as write:
        tournament = write.tournament
        if not tournament.takes_signups:
            raise NotAllowed("signup_closed", _("The sign-up is closed. Talk to the organizer."))
        is_full = places_on_offer(tournament) == 0
        return enter(write, replace(details, seed=None), waiting=is_full).links.get()


def mark(tournament_id: int, actor: Actor, entry_id: int, **marks: bool) -> Entry:
    """`marks` are any of `paid`, `present` and `waiting`."""
    with writing(tournament_id, actor) as write:
        entry = find_entry(write, entry_id, or_waiting=True)
        apply_marks(write, entry, marks)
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
        for entry in absent_from(write.tournament).filter(id__in=seen):
            apply_marks(write, entry, {"waiting": True})


def refuse_while_some_are_absent(tournament: Tournament) -> None:
    if absent := [*absent_from(tournament).values_list("id", flat=True)]:
        unpaid = [*unpaid_in(tournament).values_list("id", flat=True)]
        message = _("Some duplas have not checked in.")
        raise Conflict("not_checked_in", message, absent=absent, unpaid=unpaid)


def apply_marks(write: Write, entry: Entry, marks: dict[str, bool]) -> None:
    assert marks.keys() <= {"paid", "present", "waiting"}
    changes = {name: value for name, value in marks.items() if getattr(entry, name) != value}
    if not changes:
        return
    if changes.get("waiting") and write.tournament.published:
        raise Conflict("already_drawn", _("After the draw, a dupla leaves by withdrawing."))
    for name, value in changes.items():
        setattr(entry, name, value)
    if "waiting" in changes:
        entry.waiting_since = write.now
        entry.seed = None  # it could be past the number of those who play
    entry.save()
    write.log(LogEntry.Kind.ATTENDANCE, entry=entry.id, **changes)
    write.change_layout()
    if "waiting" in changes:
        discard_draft(write)
        if write.tournament.published:
            seat_late(write, entry)
