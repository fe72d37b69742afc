"""Asking for a dupla's substitution, on its behalf."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from tournaments.web.access import Visit, referee_page
from tournaments.web.substitution_form import SubstitutionForm


@referee_page
def substitution(visit: Visit, number: int) -> HttpResponse:
    entry = get_object_or_404(visit.tournament.entries.signed_up(), number=number)
    form = SubstitutionForm(entry, visit.request.POST or None)
    if form.was_sent(visit):
        return visit.go_to("floor", saying=_("The substitution is with the organizer."))
    return visit.render("referee/substitution.html", form=form, entry=entry)
