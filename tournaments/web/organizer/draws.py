"""Drawing, adjusting and publishing, and following the stage."""

import re
from functools import partial
from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournaments.models import Draw
from tournaments.queries.attendance import absent_from, unpaid_in
from tournaments.queries.brackets import lanes_of, rounds_of
from tournaments.queries.cards import MatchCard
from tournaments.queries.course import course_of
from tournaments.queries.draws import DrawCard, due_draw
from tournaments.queries.reentries import reentry_matches
from tournaments.services import draws
from tournaments.services.attendance import set_absent_aside
from tournaments.services.reentries import reenter
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import Form, number_in, numbers_in
from tournaments.web.questions import with_consent
from tournaments.web.stages import stage_context


class DrawForm(Form):
    seed = forms.IntegerField(
        label=_("The draw's number"),
        help_text=_("Optional. The same number with the same duplas gives the same bracket."),
        required=False,
        min_value=0,
        max_value=draws.MAX_SEED,
    )
    layout = forms.CharField(
        label=_("The duplas' numbers"), required=False, widget=forms.Textarea({"rows": 8})
    )

    def __init__(self, visit: Visit, *args: Any) -> None:
        super().__init__(*args)
        self.entries = visit.tournament.entries.signed_up()

    def clean_layout(self) -> list[list[int]] | None:
        if "by_hand" not in self.data:
            return None
        ids = {str(number): entry for number, entry in self.entries.values_list("number", "id")}
        # What stands before a colon is a label, as in "Jogo 1: 3 x 7".
        lines = [line.rpartition(":")[2] for line in self.cleaned_data["layout"].splitlines()]
        typed = [[n.lstrip("0") for n in re.findall(r"[0-9]+", line)] for line in lines]
        for row, numbers in enumerate(typed, 1):
            if unknown := next(
                (number for number in numbers if number and number not in ids), None
            ):
                fault = gettext("Line {row}: there is no dupla {number}.")
                raise forms.ValidationError(fault.format(row=row, number=unknown[:10]))
        return [[ids[number] for number in numbers if number] for numbers in typed if any(numbers)]


@organizer_page
def draw(visit: Visit) -> HttpResponse:
    tournament = visit.tournament
    if visit.is_post and (answer := _act(visit)):
        return answer
    form = DrawForm(visit, visit.request.POST or None)
    if form.is_valid():
        with form.explaining():
            draws.draw(tournament.id, visit.actor, with_absent=True, **form.cleaned_data)
            return visit.go_to("organizer-draw")

    course, latest = course_of(tournament), Draw.objects.standing_in(tournament).last()
    context: dict[str, object] = {}
    if latest is None or not latest.is_draft:
        context = stage_context(visit.request, tournament, course)
    elif (matches := latest.matches.filter(group=None).with_sides()) and matches[
        0
    ].round_id.eliminates:
        context = {"lanes": lanes_of(matches)}
    else:
        context = {"rounds": rounds_of(matches)}
    return visit.render(
        "organizer/draw.html",
        form=form,
        absent=absent_from(tournament),
        unpaid=unpaid_in(tournament),
        due=due_draw(tournament, course),
        latest=latest and DrawCard(latest, tournament.entries.in_bulk()),
        reentries=[MatchCard(match) for match in reentry_matches(tournament)],
        **context,
    )


def _act(visit: Visit) -> HttpResponse | None:
    """Every button but those that draw."""
    posted, who = visit.request.POST, (visit.tournament.id, visit.actor)
    if draft := number_in(posted, "publish"):
        draws.publish_draft(*who, draft)
        return visit.go_to("dashboard", saying=gettext("The draw is published."))
    if absent := numbers_in(posted, "absent"):
        set_absent_aside(*who, absent)
        return visit.go_to(
            "organizer-draw",
            saying=gettext("They are on the waiting list, and can still come in late."),
        )
    if "swap" in posted:
        draws.swap(*who, number_in(posted, "one") or 0, number_in(posted, "other") or 0)
        return visit.go_to("organizer-draw", saying=gettext("The two duplas changed places."))
    if match := number_in(posted, "returns") or number_in(posted, "stays_out"):
        reenter(*who, match, returns="returns" in posted)
        return visit.go_to("organizer-draw")
    if draw_id := number_in(posted, "retract"):
        if question := with_consent(visit, partial(draws.retract_draw, *who, draw_id=draw_id)):
            return question
        return visit.go_to("organizer-draw", saying=gettext("The draw was taken back."))
    return None
