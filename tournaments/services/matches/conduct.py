"""Rulings away from the tables: conduct between matches, and decisions on unforeseen cases."""

from rules.phrases import Voice
from rules.sanctions import Sanction
from tournaments.models import Conduct, Draw, Entry, LogEntry, Role
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.matches.warnings import warnings_of
from tournaments.services.confirmation import Consent, Passage, plain
from tournaments.services.effects import Intention
from tournaments.services.entries.editing import find_entry
from tournaments.services.matches.advancement import Advancement
from tournaments.services.matches.consequences import apply_consequences
from tournaments.services.matches.permissions import is_same_person
from tournaments.services.problems import Malformed, NotAllowed, NotFound
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _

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
        accused = None if entry is None else find_entry(write, entry)
        if accused and sanction != Sanction.NOTE and consent.can_be_asked:
            write.intention = _sanctioning(accused, Sanction(sanction))
        ruling = write.tournament.conduct.create(
            entry=accused,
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
        if ruling.annulled:
            write.changes_nothing = True
            return
        ruling.annulled = True
        ruling.save()
        write.log(LogEntry.Kind.CONDUCT_ANNULLED, conduct=ruling.id)
        _carry_out(write, ruling, consent)


def _sanctioning(entry: Entry, sanction: Sanction) -> Intention:
    passages = []
    if sanction is Sanction.DISQUALIFY:
        passages = plain(_("Out of the tournament: {name}.").format(name=entry.name))
    if warnings := warnings_of(entry.tournament, entry.id):
        passages.append(Passage(warnings.heading, items=warnings.items))
    title = f"{entry.name}: {Voice(_).say(sanction.label)}"
    return Intention(
        title=title, confirm_label=_("Confirm"), passages=passages, is_always_asked=True
    )


def _carry_out(write: Write, ruling: Conduct, consent: Consent) -> None:
    if ruling.entry and ruling.sanction == Sanction.DISQUALIFY:
        advancement = Advancement(write)
        advancement.reconsider(ruling.entry, ruling.after_draw)
        apply_consequences(advancement, consent)
