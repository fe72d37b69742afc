"""Drawing the bracket, publishing it, and following it."""

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from tournaments.formats.advancement import Status
from tournaments.models import Draw, Publication
from tournaments.queries.brackets import bracket_of
from tournaments.queries.placings import results_of
from tournaments.services import draws
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import Form


class DrawForm(Form):
    seed = forms.IntegerField(
        label=_("The draw's number"),
        help_text=_("Optional. The same number with the same duplas gives the same bracket."),
        required=False,
        min_value=0,
        max_value=draws.MAX_SEED,
    )
    publish = forms.IntegerField(required=False, widget=forms.HiddenInput)


@organizer_page
def draw(visit: Visit) -> HttpResponse:
    tournament = visit.tournament
    if "retract" in visit.request.POST:
        draws.retract_draw(tournament.id, visit.actor)
        return visit.go_to("organizer-draw", saying=str(_("The draw was taken back.")))
    form = DrawForm(visit.request.POST or None)
    if form.is_valid():
        if draft_id := form.cleaned_data["publish"]:
            draws.publish_draft(tournament.id, visit.actor, draft_id)
            return visit.go_to("dashboard", saying=str(_("The bracket is published.")))
        draws.draw(tournament.id, visit.actor, seed=form.cleaned_data["seed"])
        return visit.go_to("organizer-draw")

    standing = Draw.objects.filter(stage__tournament=tournament)
    made = standing.exclude(publication=Publication.RETRACTED).last()
    begun = tournament.matches.published().filter(status__in=[Status.PLAYING, Status.FINISHED])
    return visit.render(
        "organizer/draw.html",
        form=form,
        draw=made,
        bracket=bracket_of(made.matches.with_sides()) if made else None,
        results=results_of(tournament),
        entry_count=tournament.entries.signed_up().count(),
        has_begun=begun.exists(),
    )
