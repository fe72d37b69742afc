"""The comissão disciplinar: its queue, and its verdicts (Art. 25)."""

from functools import partial
from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext as _

from rules.events import MAX_NOTE_LENGTH, Infraction
from rules.game import Json
from rules.phrases import Voice
from scoring.verdicts import events_for_verdict
from tournaments.models import Role
from tournaments.queries.cards import MatchCard
from tournaments.queries.conduct import conduct_cards
from tournaments.queries.journeys import warnings_of
from tournaments.queries.requests import under_appeal
from tournaments.services.conduct import annul_conduct
from tournaments.web.access import Visit, staff_page
from tournaments.web.forms import Form, number_in
from tournaments.web.questions import with_consent
from tournaments.web.submissions import MatchPage

committee_page = staff_page(Role.COMMITTEE)


class VerdictForm(Form):
    def __init__(self, page: MatchPage, *args: Any) -> None:
        super().__init__(*args)
        self.record, self.appeal = (
            page.record,
            page.record.open_appeals[-1],
        )  # the latest first: it may be in the way of another
        self.ruling = self.record.contested_by(self.appeal)
        choices = [("keep", _("Keep the ruling")), ("annul", _("Annul the ruling"))]
        if isinstance(self.record.lines[self.ruling].event, Infraction):
            change = _("Change to: {sanction}")
            choices += [
                (each.value, change.format(sanction=Voice(_).say(each.label)))
                for each in self.record.terms.ruleset.sanctions
            ]
        self.fields["decision"] = forms.ChoiceField(label=_("Verdict"), choices=choices)
        self.fields["note"] = forms.CharField(
            label=_("The committee's reason"),
            max_length=MAX_NOTE_LENGTH,
            widget=forms.Textarea({"rows": 3}),
        )
        if page.visit.staff.organizes:
            self.fields["decided_by"] = forms.CharField(
                label=_("Who decided"),
                help_text=_("The committee's members. It goes on the public record."),
                max_length=200,
            )
        self.sides: list[str] = []
        if self.record.last_standing != self.ruling:
            for side, name in enumerate(page.voice.sides):
                self.sides.append(f"side_{side}")
                self.fields[f"side_{side}"] = forms.IntegerField(label=name, required=False)

    def score_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.sides]

    def clean(self) -> None:
        if len({self.cleaned_data.get(name) is None for name in self.sides}) > 1:
            raise forms.ValidationError(_("Fill in both sides of the score, or neither."))

    def events(self) -> list[Json]:
        typed = self.cleaned_data
        verdict = {
            "type": "verdict",
            "appeal": self.appeal,
            "decision": typed["decision"],
            "note": typed["note"],
        }
        if typed["decision"] not in ("keep", "annul"):
            verdict |= {"decision": "change", "sanction": typed["decision"]}
        if "decided_by" in typed:
            verdict["decided_by"] = typed["decided_by"]
        score = [typed[name] for name in self.sides if typed[name] is not None]
        return events_for_verdict(self.record, verdict, score)


@committee_page
def queue(visit: Visit) -> HttpResponse:
    tournament = visit.tournament
    if ruling := number_in(visit.request.POST, "annul"):
        question = with_consent(visit, partial(annul_conduct, tournament.id, visit.actor, ruling))
        return question or visit.go_to("committee", saying=_("Saved."))
    return visit.render(
        "committee/queue.html",
        appealed=[MatchCard(match) for match in under_appeal(tournament)],
        rulings=conduct_cards(tournament, tournament.conduct.reverse()),
    )


@committee_page
def verdict(visit: Visit, number: int) -> HttpResponse:
    page = MatchPage.numbered(visit, number)
    if not page.record.open_appeals:
        return visit.go_to("committee")
    form = VerdictForm(page, visit.request.POST or None)
    if form.is_valid():
        with page.explaining(form):
            return _give(page, form.events())
    lines = {line.index: line for line in page.lines}
    penalty = page.record.lines[form.ruling].remark.penalty
    accused = page.match.entry_ids[penalty.side] if penalty else None
    return page.render(
        "committee/verdict.html",
        form=form,
        case=[(lines[index], page.events[index].author) for index in (form.ruling, form.appeal)],
        since=[
            line for line in page.lines if line.index > form.ruling and line.stands and line.score
        ],
        warnings=warnings_of(visit.tournament, accused) if accused else [],
    )


def _give(page: MatchPage, events: list[Json]) -> HttpResponse:
    if "seen" not in page.visit.request.POST:
        voided = {event["event"] for event in events if event["type"] == "void"}
        preview = page.preview(page.record.extend(events))
        dropped = [line for line in page.lines if line.index in voided]
        return page.ask(
            "verdict", {"seen": "1", "time_checked": "1"}, preview=preview, dropped=dropped
        )
    return page.submit(events) or page.visit.go_to(
        "committee", saying=_("The verdict is on the record.")
    )
