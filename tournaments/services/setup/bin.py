"""Removing a tournament to the bin, and bringing it back."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db import transaction

from tournaments.models import LogEntry, Role, Staff, Tournament
from tournaments.models.tournament import Custody
from tournaments.queries.accounts.roles import Actor, staff_in
from tournaments.queries.setup.bin import binned_tournaments_of
from tournaments.services.confirmation import Alternative, Consent, Question, key_for, plain
from tournaments.services.problems import NotFound
from tournaments.services.setup.succession import hand_over
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _

_BESIDE = "beside"


class Restored(NamedTuple):
    tournament: Tournament
    is_copy: bool
    """Its address and its links stayed with the one that replaced it."""


def bin_tournament(tournament_id: int, actor: Actor, consent: Consent) -> None:
    with writing(tournament_id, actor) as write:
        consent.require(_removal_question(write.tournament))
        put_in_the_bin(write)


def replace_tournament(
    earlier: Tournament, coming: Write, actor: Actor, known: Mapping[str, Staff] | None = None
) -> None:
    """The earlier one ends up in the bin, where it may be already. See `hand_over`."""
    take_out_of_the_bin(earlier)  # nothing in the bin can be written to
    with writing(earlier.id, actor) as leaving:
        hand_over(leaving, coming, known or {})
        put_in_the_bin(leaving)


def put_in_the_bin(write: Write) -> None:
    tournament = write.tournament
    tournament.binned_at = write.now
    # Deadlines and workers find these rows without going through their tournament.
    tournament.matches.exclude(alert_at=None).update(alert_at=None)
    tournament.jobs.unfinished().delete()
    write.log(LogEntry.Kind.SETTINGS, binned=True)
    write.change_layout()


def take_out_of_the_bin(tournament: Tournament) -> None:
    Tournament.with_binned.filter(id=tournament.id).update(binned_at=None, replaced_by=None)


@transaction.atomic
def restore_tournament(tournament_id: int, actor: Actor, consent: Consent) -> Restored:
    """One that a backup replaced may take its place back, or return beside it."""
    binned = binned_tournaments_of(actor).select_for_update(no_key=True).filter(id=tournament_id)
    found = binned.first()
    if found is None:
        raise NotFound("not_found", _("That is not in your bin."))
    heir = found.replaced_by
    is_copy = bool(heir and (consent.has(_BESIDE) or not staff_in(heir, actor, Role.ORGANIZER)))
    take_out_of_the_bin(found)
    with writing(found.id, actor) as write:
        write.log(LogEntry.Kind.SETTINGS, binned=False)
        if heir and not is_copy:
            consent.require(_return_question(heir))
            replace_tournament(heir, write, actor)
        for match in write.tournament.matches.occupying():
            write.save(match)  # which sets its alert again
        write.change_layout()
    return Restored(write.tournament, is_copy)


def _removal_question(tournament: Tournament) -> Question:
    said = [
        _(
            "Its pages, links and codes stop working, for everyone. Nothing is erased: you can "
            "bring it back from the bin."
        )
    ]
    if is_under_way := tournament.matches.occupying().exists():
        said.append(_("It has matches at the tables right now, and their clocks will not stop."))
    if tournament.custody == Custody.MIRRORED:
        said.append(_("Its page on the internet stays as it is now, and stops following the hall."))
    if circuits := ", ".join(tournament.circuits.order_by("id").values_list("name", flat=True)):
        said.append(_("It stops counting in: {circuits}.").format(circuits=circuits))
    return Question(
        key=key_for("bin", tournament.id, is_under_way, circuits),
        title=_("Move “{name}” to the bin?").format(name=tournament.name),
        confirm_label=_("Move to the bin"),
        passages=plain(*said),
        is_grave=True,
    )


def _return_question(heir: Tournament) -> Question:
    return Question(
        key=key_for("take-back", heir.id),
        title=_("“{name}” has taken its place").format(name=heir.name),
        confirm_label=_("Take its place back"),
        passages=plain(
            _(
                "If it takes its place back, the address, links and codes open it again, and the "
                "other one goes to the bin."
            ),
            _("A copy has its own address, links and codes. Printed cards do not open it."),
        ),
        alternative=Alternative(_BESIDE, _("Bring it back as a copy")),
        is_grave=True,
    )
