"""How far a tournament has got, in a sentence, for choosing between two copies of it."""

from tournaments.formats.advancement import Status
from tournaments.models import Event, Tournament
from tournaments.text.wording import gettext as _


def figures_of(tournament: Tournament) -> str:
    finished = tournament.matches.published().filter(status=Status.FINISHED)
    events = Event.objects.filter(match__tournament=tournament).count()
    entries, payments = tournament.entries.listed().count(), tournament.payments.count()
    return spell_figures(entries, finished.count(), events, payments)


def spell_figures(entries: int, matches: int, events: int, payments: int) -> str:
    said = _("Entries: {entries}. Finished matches: {matches}.")
    more = _("Lines on score sheets: {events}. Lines in the cash book: {payments}.")
    return f"{said} {more}".format(
        entries=entries, matches=matches, events=events, payments=payments
    )
