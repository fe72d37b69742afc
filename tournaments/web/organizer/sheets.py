"""Typing in paper súmulas one after another, by keyboard alone."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext as _

from rules.game import Json
from scoring import paper
from tournaments.queries.cards import MatchCard, spell_scores
from tournaments.queries.floor import floor_of
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import Form
from tournaments.web.match_number import MatchNumberForm
from tournaments.web.order_form import OrderForm
from tournaments.web.submissions import MatchPage

RECENT_RESULTS = 8
RESULT_FIELDS = ("placings", "winner", "reason", "scores", "games_won", "absent")


class SheetForm(Form):
    def __init__(self, page: MatchPage, *args: Any) -> None:
        super().__init__(*args)
        self.record = page.record
        sides = range(self.record.state.game.size.sides)
        self.endings: dict[str, Json] = {"absent-all": {"type": "walkover", "absent": [*sides]}}
        for side in sides:
            self.endings[f"winner-{side}"] = {"type": "result", "winner": side}
            self.endings[f"absent-{side}"] = {"type": "walkover", "absent": [side]}
        self.is_tallied = page.record.terms.ruleset.is_tallied
        has_games = self.record.terms.options.best_of > 1
        self.fields["scores"] = forms.CharField(
            label=_("Score"),
            help_text=self._hint(has_games),
            required=False,
            widget=forms.TextInput({"autocomplete": "off"}),
        )
        if self.record.terms.options.time_limit:
            self.fields["on_time"] = forms.BooleanField(
                label=_("It ended at the time limit: the last score is an unfinished game"),
                required=False,
            )

    def _hint(self, has_games: bool) -> str:
        if not self.is_tallied:
            return _("Each game's final score, as 3050x-200; or only the games won, as 1x0.")
        if has_games:
            return _("Tentos of each game, as 12x7 9x12 12x3; or only the games, as 2x1.")
        return _("The tentos, as 12x7; or only who won, as 1x0 or 0x1.")

    def events(self) -> list[Json]:
        on_time = self.cleaned_data.get("on_time", False)
        if ending := self.endings.get(self.data.get("ending", "")):
            reason = {"reason": "time"} if on_time and ending["type"] == "result" else {}
            return paper.events_for_ending(self.record, ending | reason)
        scores = paper.read_scores(self.cleaned_data["scores"], 2, are_large=not self.is_tallied)
        return paper.events_for_scores(self.record, scores, on_time=on_time)


@organizer_page
def sheets(visit: Visit) -> HttpResponse:
    form = MatchNumberForm(visit)
    form.focus("number")
    if form.is_valid():
        return visit.go_to("organizer-sheet", form.cleaned_data["number"])
    floor = floor_of(visit.tournament)
    return visit.render(
        "organizer/sheets.html",
        form=form,
        awaited=sorted(floor.at_tables + floor.queued, key=lambda card: card.match.number),
        awaited_count=len(floor.at_tables) + floor.queued_count,
        recent=floor.finished[:RECENT_RESULTS],
    )


@organizer_page
def sheet(visit: Visit, number: int) -> HttpResponse:
    page = MatchPage.numbered(visit, number)
    if not page.match.is_playable:
        return visit.go_to("organizer-sheets")
    is_table = MatchCard(page.match).has_many_sides and "ending" not in visit.request.POST
    form = (OrderForm if is_table else SheetForm)(page, visit.request.POST or None)
    form.focus("place_0" if is_table else "scores")
    if form.is_valid():
        with page.explaining(form, field="scores"):
            return _save(page, form.events())
    return page.render("organizer/sheet.html", form=form, order=is_table and form)


def _save(page: MatchPage, events: list[Json]) -> HttpResponse:
    voided = {event["event"] for event in events if event["type"] == "void"}
    if voided and "replace" not in page.visit.request.POST:
        replaced = [line for line in page.lines if line.index in voided]
        preview = page.preview(page.record.extend(events))
        if all(preview["state"][field] == page.match.state[field] for field in RESULT_FIELDS):
            said = _("Match {n} already had that result.").format(n=page.match.number)
            return page.visit.go_to("organizer-sheets", saying=said)
        scores = spell_scores(preview["state"])
        return page.ask(
            "replace", {"replace": "1"}, replaced=replaced, preview=preview, scores=scores
        )
    if question := page.submit(events):
        return question
    card = MatchCard(MatchPage.numbered(page.visit, page.match.number).match)
    said = _("Match {n}: {outcome}").format(n=card.match.number, outcome=card.outcome)
    return page.visit.go_to(
        "organizer-sheets", saying=said + (f" ({card.scores})" if card.scores else "")
    )
