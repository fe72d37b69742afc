"""An infraction in three taps: the side, what happened, and the confirmation."""

from dataclasses import dataclass

from django import forms
from django.http import Http404, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rules.events import MAX_NOTE_LENGTH
from rules.game import Json
from rules.refusal import Refusal
from rules.sanctions import Offence, Sanction
from scoring import Record
from scoring.state import Reason
from tournaments.queries.journeys import warnings_of
from tournaments.queries.records import WITHHELD
from tournaments.services.problems import AgainstTheRules
from tournaments.web.access import Visit, referee_page
from tournaments.web.forms import Form, number_in
from tournaments.web.submissions import MatchPage


class ChoiceForm(forms.Form):
    """The taps so far, which the address holds."""

    side = forms.IntegerField(min_value=0)
    points = forms.IntegerField(required=False)
    code = forms.CharField(required=False)
    sanction = forms.ChoiceField(choices=[(s.value, s.value) for s in Sanction], required=False)


class NoteForm(Form):
    note = forms.CharField(
        label=_("Note"),
        max_length=MAX_NOTE_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )


@dataclass(frozen=True, slots=True)
class Charge:
    """An infraction that the rules would accept now, and what it would do."""

    offence: Offence
    after: Record
    article: str | None
    consequence: str
    sanction: Sanction


@referee_page
def infraction(visit: Visit, number: int) -> HttpResponse:
    page = MatchPage.numbered(visit, number)
    choice = ChoiceForm(visit.request.GET)
    if not choice.is_valid() or choice.cleaned_data["side"] >= len(page.match.entry_ids):
        raise Http404
    chosen = {name: value for name, value in choice.cleaned_data.items() if value not in (None, "")}
    typed = (number_in(visit.request.GET, f"score_{n}") for n in range(len(page.match.entry_ids)))
    paper_score = [points for points in typed if points is not None]
    event: Json = {"type": "infraction", **chosen}
    first, record = _catch_up(page, paper_score)
    values = record.state.game.hand_values()
    if event.get("points") not in values[1:]:
        event.pop("points", None)

    form = NoteForm(visit.request.POST or None)
    if form.is_valid():
        note = {"note": form.cleaned_data["note"]} if form.cleaned_data["note"] else {}
        with page.explaining(form):
            return page.submit([*first, event | note]) or visit.go_to("console", number)
    elif not page.match.is_on:
        return visit.go_to("console", number)

    plain = {name: value for name, value in event.items() if name != "sanction"}
    offences = record.terms.offences
    charges = [*filter(None, (_charge(page, record, offence, plain) for offence in offences))]
    entry_id = page.match.entry_ids[event["side"]]
    return page.render(
        "referee/infraction.html",
        accused=event["side"],
        values=values,
        value=event.get("points", next(iter(values), None)),
        groups=_grouped(charges),
        warnings=warnings_of(visit.tournament, entry_id) if entry_id else [],
        form=form,
        asks_score=bool(values)
        and not page.match.state["by_hand"]
        and page.match.state["dealer"] is None,
        paper_score=paper_score if len(paper_score) == len(page.match.entry_ids) else None,
        events=[*first, event],
        **_confirmation(page, record, event),
    )


def _catch_up(page: MatchPage, score: list[int]) -> tuple[list[Json], Record]:
    """The event that brings the record to a table's paper, and the record after it."""
    game = page.record.state.game
    if len(score) != len(game.score) or tuple(score) == game.score or not page.match.is_on:
        return [], page.record
    event = game.written_score(score)
    try:
        return [event], page.record.append(event)
    except Refusal as refusal:
        raise AgainstTheRules.of(refusal, page.voice) from refusal


def _charge(page: MatchPage, record: Record, offence: Offence, event: Json) -> Charge | None:
    trial = event | {"code": offence.code, "note": WITHHELD, "at": timezone.now().isoformat()}
    try:
        after = record.append(trial)
    except Refusal:
        return None
    remark = after.lines[-1].remark
    assert remark.consequence is not None
    assert remark.penalty is not None
    consequence = page.voice.say(remark.consequence)
    return Charge(offence, after, remark.article, consequence, remark.penalty.sanction)


def _grouped(charges: list[Charge]) -> list[tuple[object, list[Charge]]]:
    grave = [charge for charge in charges if charge.sanction is Sanction.DISQUALIFY]
    others = [charge for charge in charges if charge.sanction is not Sanction.DISQUALIFY]
    return [
        (_("Most frequent"), [charge for charge in others if charge.offence.frequent]),
        (_("Others"), [charge for charge in others if not charge.offence.frequent]),
        (_("Take the dupla out of the tournament"), grave),
    ]


def _confirmation(page: MatchPage, record: Record, event: Json) -> Json:
    offences = record.terms.offences
    offence = next((offence for offence in offences if offence.code == event.get("code")), None)
    charge = offence and _charge(page, record, offence, event)
    if not charge:
        return {}
    outcome = charge.after.state.outcome
    return {
        "charge": charge,
        "preview": page.preview(charge.after) | {"was": record.state.game.score},
        "ends_on_time": outcome is not None and outcome.reason is Reason.TIME,
        "needs_note": not record.accepts(event),
        "sanctions": record.terms.ruleset.sanctions,
    }
