"""What a referee needs less often: the clock, a walkover, setting the score, annulling an entry."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from rules.game import Json, Topic
from tournaments.services.hall import clock_event
from tournaments.web.access import Visit, referee_page
from tournaments.web.forms import Form
from tournaments.web.order_form import OrderForm
from tournaments.web.submissions import MatchPage


class ScoreForm(Form):
    def __init__(self, page: MatchPage, *args: Any) -> None:
        super().__init__(*args)
        self.game = page.record.state.game
        for side, name in enumerate(page.voice.sides):
            self.fields[f"side_{side}"] = forms.IntegerField(
                label=name,
                initial=self.game.score[side],
                widget=forms.NumberInput({"data-select": True}),
            )
        self.fields["dealer"] = forms.TypedChoiceField(
            label=_("Who deals now (the pé)"),
            choices=[("", _("Leave as it is")), *enumerate(page.voice.seats)],
            coerce=int,
            empty_value=None,
            required=False,
        )

    def event(self) -> Json:
        typed = self.cleaned_data
        score = [typed[f"side_{side}"] for side in range(self.game.size.sides)]
        dealer = {} if typed["dealer"] is None else {"dealer": typed["dealer"]}
        return self.game.written_score(score) | dealer


@referee_page
def order(visit: Visit, number: int) -> HttpResponse:
    page = MatchPage.numbered(visit, number)
    if not page.match.is_on and not visit.is_post:
        return visit.go_to("console", number)
    form = OrderForm(page, visit.request.POST or None)
    if form.is_valid():
        with page.explaining(form):
            return page.submit(form.events()) or visit.go_to("console", number)
    return page.render("referee/order.html", form=form, order=form)


@referee_page
def adjust(visit: Visit, number: int) -> HttpResponse:
    page = MatchPage.numbered(visit, number)
    if not page.match.is_playable:
        return visit.go_to("console", number)
    form = ScoreForm(page, visit.request.POST or None)
    if form.is_valid():
        with page.explaining(form):
            return page.submit([form.event()]) or visit.go_to("console", number)

    record, now = page.record, timezone.now().isoformat()

    def offered(*actions: tuple[str, Json]) -> list[tuple[str, Json]]:
        return [(label, event) for label, event in actions if record.accepts(event | {"at": now})]

    extend = (_("5 more minutes"), clock_event("extend"))
    sides = page.voice.sides
    return page.render(
        "referee/adjust.html",
        form=form,
        actions=offered(
            (_("Pause the clock"), {"type": "pause"}),
            (_("Resume the clock"), {"type": "resume"}),
            *([extend] if record.state.clock.limit else []),
            (_("Call time"), {"type": "call_time"}),
            (_("Change the deck"), {"type": "change_deck"}),
        ),
        walkovers=offered(
            *[
                (_("{side} did not come").format(side=name), {"type": "walkover", "absent": [side]})
                for side, name in enumerate(sides)
            ],
            (
                _("Nobody came"),
                {
                    "type": "walkover",
                    "absent": [n for n in range(len(sides)) if n not in record.state.removed],
                },
            ),
        ),
        lines=[(line, page.void_of(line.index)) for line in page.lines if line.topic != Topic.CARD],
    )
