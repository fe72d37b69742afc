"""An infraction in three taps: the side, what happened, and the confirmation.

The address holds the first two. The last is a tap like any other, so it can wait on the phone.
"""

from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.http import Http404, HttpResponse

from rules.game import Json
from rules.phrases import Voice, spell_score
from rules.sanctions import Sanction
from tournaments.queries.matches.previews import Preview, preview_of
from tournaments.queries.matches.warnings import Warnings, warnings_of
from tournaments.services.matches import doubts
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import referee_page
from tournaments.web.components.basics import Link, with_query
from tournaments.web.components.scoreboards import Scoreboard, scoreboard
from tournaments.web.components.sides import SideLabel, side_labels
from tournaments.web.forms import number_in
from tournaments.web.matches.charges import Case, Charge
from tournaments.web.matches.open_match import OpenMatch
from tournaments.web.matches.pad import RefereePage, SeatedMatch, pad_for, seated_match
from tournaments.web.visit import Visit


class ChoicesForm(forms.Form):
    side = forms.IntegerField(min_value=0)
    points = forms.IntegerField(required=False)
    code = forms.CharField(required=False)
    sanction = forms.ChoiceField(choices=[(s.value, s.value) for s in Sanction], required=False)


@dataclass(frozen=True, slots=True)
class ChargeGroup:
    heading: str
    charges: list[Charge]


@dataclass(frozen=True, slots=True)
class AccusedChoice:
    label: SideLabel
    url: str
    is_chosen: bool


@dataclass(frozen=True, slots=True)
class PaperScore:
    label: SideLabel
    points: int | None
    most: int


@dataclass(frozen=True, slots=True)
class HandValue:
    points: int
    is_chosen: bool


@dataclass(frozen=True, slots=True)
class LastStep:
    charge: Charge
    accused: str
    events: list[Json]
    confirmed: list[str]
    """This step shows what those questions would ask about."""
    scoreboard: Scoreboard | None
    hand_goes_on: bool
    ends_match: bool
    ending: str
    adjust_url: str
    """Where it ends the match on time, and the score may have to be put right first."""
    warnings: Warnings | None
    sanctions: list[Link]
    shows_sanctions: bool
    needs_note: bool
    back_url: str
    score_first_url: str
    """Where the table keeps a paper, and its score has not been given."""


@dataclass(frozen=True)
class InfractionPage(RefereePage):
    template: ClassVar[str] = "matches/infraction.html"
    match: SeatedMatch
    accused: int
    sides: list[AccusedChoice]
    paper_score: list[PaperScore]
    values: list[HandValue]
    groups: list[ChargeGroup]
    last_step: LastStep | None


@referee_page
def infraction(visit: Visit, number: int) -> HttpResponse:
    opened, asked = OpenMatch.numbered(visit, number), visit.request.GET
    sides, choices = range(len(opened.match.entry_ids)), ChoicesForm(asked)
    if not choices.is_valid() or choices.cleaned_data["side"] not in sides:
        raise Http404
    if not opened.match.is_on:
        return visit.go_to("console", number)
    chosen = {
        name: value for name, value in choices.cleaned_data.items() if value not in (None, "")
    }
    typed = [points for side in sides if (points := number_in(asked, f"score_{side}")) is not None]
    return visit.show(_page(Case(opened, chosen, typed if len(typed) == len(sides) else [])))


def _page(case: Case) -> InfractionPage:
    opened, request, summary = case.opened, case.opened.visit.request, case.opened.summary
    value = case.event.get("points", next(iter(case.values), None))
    score = summary.has_points and spell_score(opened.match.state["score"])
    subheading = dotted(summary.where, score, value and f"{_('the hand is worth')} {value}")
    return InfractionPage(
        bar=opened.bar(_("Infraction"), subheading),
        pad=pad_for(opened.visit),
        match=seated_match(opened.visit, summary),
        accused=case.event["side"],
        sides=[
            AccusedChoice(
                side,
                with_query(request, side=side.index, code=None, sanction=None),
                is_chosen=side.index == case.event["side"],
            )
            for side in side_labels(summary)
        ],
        paper_score=_paper_score(case) if case.asks_for_the_score else [],
        values=[HandValue(n, n == value) for n in case.values] if len(case.values) > 1 else [],
        groups=_groups(case),
        last_step=_last_step(case),
    )


def _paper_score(case: Case) -> list[PaperScore]:
    summary, state = case.opened.summary, case.opened.match.state
    known = case.typed_score or ([] if summary.is_on_paper else state["score"])
    most = (state["target"] or 1) - 1
    return [PaperScore(s, known[s.index] if known else None, most) for s in side_labels(summary)]


def _groups(case: Case) -> list[ChargeGroup]:
    as_usual = {name: value for name, value in case.event.items() if name != "sanction"}
    charges = [*filter(None, (case.charge(each, as_usual) for each in case.record.terms.offences))]
    grave = [charge for charge in charges if charge.sanction is Sanction.DISQUALIFY]
    others = [charge for charge in charges if charge.sanction is not Sanction.DISQUALIFY]
    groups = [
        ChargeGroup(_("Most frequent"), [each for each in others if each.offence.frequent]),
        ChargeGroup(_("Others"), [each for each in others if not each.offence.frequent]),
        ChargeGroup(_("Take the dupla out of the tournament"), grave),
    ]
    return [group for group in groups if group.charges]


def _last_step(case: Case) -> LastStep | None:
    offences = (each for each in case.record.terms.offences if each.code == case.event.get("code"))
    charge = next((case.charge(offence, case.event) for offence in offences), None)
    if charge is None:
        return None
    opened, visit = case.opened, case.opened.visit
    side, sanction = case.event["side"], charge.sanction
    request, accused = visit.request, opened.voice.sides[side]
    preview = preview_of(case.record, charge.after, opened.voice)
    is_score_known = bool(case.typed_score) or not opened.summary.is_on_paper
    needs_score = sanction.ends_hand and not sanction.ends_match and case.asks_for_the_score
    shows_score = sanction.touches_score and is_score_known
    is_on_time = doubts.ends_on_time(case.record, charge.after)
    return LastStep(
        charge=charge,
        accused=accused,
        events=[*case.catching_up, case.event],
        confirmed=[doubts.DISQUALIFICATION, doubts.TIME]
        if is_on_time
        else [doubts.DISQUALIFICATION],
        scoreboard=scoreboard(visit.tournament, opened.summary, preview) if shows_score else None,
        hand_goes_on=not (sanction.ends_hand or preview.ends_game or case.catching_up),
        ends_match=bool(preview.outcome),
        ending=_ending(preview, sanction, accused),
        adjust_url=opened.url("adjust") if is_on_time else "",
        warnings=warnings_of(visit.tournament, opened.match.entry_ids[side]),
        sanctions=[
            Link(Voice(_).say(each.label), with_query(request, sanction=each), each is sanction)
            for each in case.record.terms.ruleset.sanctions
        ],
        shows_sanctions=not charge.offence.sanction or "sanction" in case.event,
        needs_note=not case.record.accepts(case.event),
        back_url=with_query(request, code=None, sanction=None),
        score_first_url=with_query(request, code=None)
        if needs_score and not is_score_known
        else "",
    )


def _ending(preview: Preview, sanction: Sanction, accused: str) -> str:
    if preview.outcome and sanction is Sanction.DISQUALIFY:
        return f"{preview.outcome}. " + _("Out of the tournament: {name}.").format(name=accused)
    if preview.outcome:
        return f"{preview.outcome}."
    if sanction.ends_match:
        return _("The others at the table play on.")
    return _("This ends the game.") if preview.ends_game else ""
