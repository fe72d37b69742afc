"""One entry: editing it, removing it, and its withdrawal."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import ClassVar

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from tournaments.models import Entry
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.entries.ages import too_young_in
from tournaments.queries.entries.categories import also_playing
from tournaments.services.entries.details import EntryDetails
from tournaments.services.entries.editing import edit_entry, remove_entry
from tournaments.services.entries.withdrawals import withdraw
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action, organizer_form_page
from tournaments.web.components.basics import Button, Link, Notice
from tournaments.web.entries.entry_form import EntryForm
from tournaments.web.frame import Page
from tournaments.web.privacy.names import ErasableName, names_in
from tournaments.web.visit import Visit


@dataclass(frozen=True)
class EntryPage(Page):
    template: ClassVar[str] = "entries/editing.html"
    entry: Entry
    notices: list[Notice]
    form: EntryForm
    may_be_replaced: bool
    way_out: Button
    names: list[ErasableName]


@organizer_form_page
def edit(visit: Visit, number: int) -> HttpResponse:
    tournament, entry = visit.tournament, _entry(visit, number)
    form = EntryForm(tournament, visit.sent, entry=entry)

    def save(new: EntryDetails) -> None:
        # Its home venue is not on this form, and stays.
        shown = {name: value for name, value in asdict(new).items() if name != "venue"}
        edit_entry(tournament.id, visit.actor, entry.id, **shown)

    if form.saved_by(save):
        return visit.go_to("organizer-entries", saying=_("Saved."))
    is_drawn = FirstStages(tournament).is_drawn_for(entry.category) and not entry.waiting
    has_played = tournament.matches.published().begun().filter(sides__entry=entry).exists()
    way_out = _way_out(visit, entry, is_drawn=is_drawn)
    names = names_in(visit, entry)
    notices = [*_notices(visit, entry)]
    return visit.show(EntryPage(entry, notices, form, is_drawn and not has_played, way_out, names))


@organizer_action(on="organizer-entry")
def remove(visit: Visit, number: int) -> HttpResponse:
    entry = _entry(visit, number)
    remove_entry(visit.tournament.id, visit.actor, entry.id)
    return visit.go_to("organizer-entries", saying=_("{name} was removed.").format(name=entry))


@organizer_action(on="organizer-entry")
def record_withdrawal(visit: Visit, number: int) -> HttpResponse:
    entry = _entry(visit, number)
    withdraw(visit.tournament.id, visit.actor, entry.id, visit.consent)
    return visit.go_to("organizer-entries", saying=_("{name} has withdrawn.").format(name=entry))


@organizer_action(on="organizer-entry")
def undo_withdrawal(visit: Visit, number: int) -> HttpResponse:
    entry = _entry(visit, number)
    withdraw(
        visit.tournament.id, visit.actor, entry.id, visit.consent, withdrawn=False, from_now=True
    )
    said = _("{name} is back in the tournament.").format(name=entry)
    return visit.go_to("organizer-entries", saying=said)


def _entry(visit: Visit, number: int) -> Entry:
    return get_object_or_404(visit.tournament.entries.listed(), number=number)


def _notices(visit: Visit, entry: Entry) -> Iterator[Notice]:
    said = _(
        "{player} also plays in {category}, in “{entry}”, and is never called to both at once. If "
        "that is another person, add a surname."
    )
    for player, other in also_playing(entry):
        link = Link(_("Open"), visit.url("organizer-entry", other.number))
        category = other.category or _("No category")
        yield Notice(said.format(player=player, category=category, entry=other.name), link=link)
    for sentence in too_young_in(entry).values():
        yield Notice(sentence, icon="alert")


def _way_out(visit: Visit, entry: Entry, *, is_drawn: bool) -> Button:
    if entry.is_withdrawn:
        return Button(
            _("Undo the withdrawal"), visit.url("organizer-undo-withdrawal", entry.number)
        )
    if is_drawn:
        url = visit.url("organizer-withdraw", entry.number)
        return Button(_("Record a withdrawal"), url, "btn--alert")
    url = visit.url("organizer-remove-entry", entry.number)
    return Button(_("Remove from the tournament"), url, "btn--alert")
