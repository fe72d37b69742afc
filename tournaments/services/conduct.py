"""Rulings away from the tables: conduct between matches, and decisions on unforeseen cases."""

from django.utils.translation import gettext as _

from rules.sanctions import Sanction
from tournaments.models import Conduct, Draw, LogEntry, Role
from tournaments.queries.roles import Actor
from tournaments.services.advancement import Advancement
from tournaments.services.consequences import Consent, conclude
from tournaments.services.entries import find_entry
from tournaments.services.permissions import is_same_person
from tournaments.services.problems import Malformed, NotAllowed, NotFound
from tournaments.services.writing import Write, writing

CODES = ("misconduct", "other")
SANCTIONS = (Sanction.NOTE, Sanction.WARNING, Sanction.DISQUALIFY)


def log_conduct(
    tournament_id: int,
    actor: Actor,
    consent: Consent,
    *,
    entry: int | None,
    code: str,
    sanction: str,
    note: str,
) -> Conduct:
    with writing(tournament_id, actor, Role.REFEREE) as write:
        if entry is None and sanction != Sanction.NOTE:
            raise Malformed(
                "invalid", _("Choose the dupla that the sanction is for."), field="entry"
            )
        if sanction == Sanction.DISQUALIFY and write.person.tables:
            raise NotAllowed(
                "not_allowed", _("Away from a table, only a head referee disqualifies.")
            )
        ruling = write.tournament.conduct.create(
            entry=None if entry is None else find_entry(write, entry),
            code=code,
            sanction=sanction,
            note=note,
            author=write.person,
            at=write.now,
            after_draw=Draw.objects.latest_id_in(write.tournament),
        )
        write.log(
            LogEntry.Kind.CONDUCT,
            conduct=ruling.id,
            entry=entry,
            code=code,
            sanction=sanction,
            note=note,
        )
        _carry_out(write, ruling, consent)
    return ruling


def annul_conduct(tournament_id: int, actor: Actor, conduct_id: int, consent: Consent) -> None:
    with writing(tournament_id, actor, Role.COMMITTEE) as write:
        ruling = write.tournament.conduct.filter(id=conduct_id).first()
        if ruling is None:
            raise NotFound("not_found", _("There is no such ruling."))
        if not write.person.organizes and is_same_person(write.person, ruling.author):
            raise NotAllowed(
                "not_allowed", _("Whoever gave a ruling cannot judge the appeal against it.")
            )
        ruling.annulled = True
        ruling.save()
        write.log(LogEntry.Kind.CONDUCT_ANNULLED, conduct=ruling.id)
        _carry_out(write, ruling, consent)


def _carry_out(write: Write, ruling: Conduct, consent: Consent) -> None:
    if ruling.sanction == Sanction.DISQUALIFY:
        advancement = Advancement(write)
        advancement.changed_draws.add(ruling.after_draw)
        advancement.revisit(write.tournament.matches.filter(sides__entry=ruling.entry_id))
        write.change_layout()
        conclude(advancement, consent)
