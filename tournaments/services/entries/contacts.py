"""Erasing contact details, with the answers and the dates of birth."""

from tournaments.models import LogEntry
from tournaments.queries.accounts.roles import Actor
from tournaments.services.confirmation import UNASKED, Consent, Question, plain
from tournaments.services.writing import writing
from tournaments.text.wording import gettext as _


def erase_contacts(tournament_id: int, actor: Actor, consent: Consent = UNASKED) -> None:
    with writing(tournament_id, actor) as write:
        title = _("Erase the contact details")
        effect = _(
            "Every dupla's phone and e-mail is erased for good. Names and results stay. Backups "
            "and spreadsheets already made still hold them."
        )
        said, entries = [effect], write.tournament.entries
        if entries.exclude(answers={}, birth_dates=[]).exists():
            said.append(_("Dates of birth and the answers to your questions are erased too."))
        consent.require(Question("contacts", title, title, plain(*said), is_grave=True))
        count = entries.erase_private_details()
        write.tournament.jobs.all().delete()  # uploaded lists and exports hold them too
        write.log(LogEntry.Kind.CONTACTS_ERASED, count=count)
