"""The comissão disciplinar: its queue, and its verdicts (Art. 25)."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.http import HttpResponse

from rules.events import MAX_NOTE_LENGTH, Infraction
from rules.game import Json
from rules.phrases import Voice
from scoring.reopening import reopening_by
from scoring.verdicts import events_for_verdict
from tournaments.models import Role
from tournaments.queries.hall.requests import under_appeal
from tournaments.queries.matches.conduct import ruling_summaries
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.queries.matches.warnings import Warnings, warnings_of
from tournaments.services.matches import doubts
from tournaments.services.matches.conduct import annul_conduct
from tournaments.text.wording import gettext as _
from tournaments.web.access import action_for, form_page_for, page_for
from tournaments.web.components.bars import Bar, match_bar
from tournaments.web.components.basics import Link
from tournaments.web.components.match_boxes import MatchList, match_list
from tournaments.web.components.record_lines import RecordLine, Ruling, record_line, ruling
from tournaments.web.components.scoreboards import Scoreboard, scoreboard
from tournaments.web.forms import Form
from tournaments.web.frame import Live, Page
from tournaments.web.hall.referee import to_the_start
from tournaments.web.matches.open_match import Guards, OpenMatch
from tournaments.web.visit import Visit


class VerdictForm(Form):
    def __init__(self, opened: OpenMatch, *args: Any) -> None:
        super().__init__(*args)
        self.record = opened.record
        self.appeal = self.record.open_appeals[-1]  # the latest may be in the way of another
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
        if opened.visit.staff.organizes:
            self.fields["decided_by"] = forms.CharField(
                label=_("Who decided"),
                help_text=_("The committee's members. It goes on the public record."),
                max_length=200,
            )
        self.sides: list[str] = []
        if self.record.last_standing != self.ruling:
            for side, name in enumerate(opened.voice.sides):
                self.sides.append(f"side_{side}")
                self.fields[f"side_{side}"] = forms.IntegerField(label=name, required=False)

    def verdict_fields(self) -> list[forms.BoundField]:
        return [each for each in self if each.name not in self.sides]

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
        if not score and reopening_by(self.record, verdict):
            return [verdict]  # the committee is asked what becomes of the later games
        return events_for_verdict(self.record, verdict, score)


@dataclass(frozen=True)
class CommitteePage(Page):
    template: ClassVar[str] = "matches/committee.html"
    bar: Bar
    appeals: MatchList
    rulings: list[Ruling]


@page_for(Role.COMMITTEE)
def queue(visit: Visit) -> HttpResponse:
    tournament = visit.tournament
    appealed = map(MatchSummary, under_appeal(tournament))
    page = CommitteePage(
        bar=Bar(_("Disciplinary committee"), tournament.name, to_the_start(visit)),
        appeals=match_list(tournament, _("Appeals to judge"), appealed, "verdict"),
        rulings=[
            ruling(each, with_note=True, annul_url=visit.url("annul-ruling", each.ruling.id))
            for each in ruling_summaries(tournament, tournament.conduct.reverse())
        ],
    )
    return visit.show(page, Live())


@action_for(Role.COMMITTEE, on="committee")
def annul_ruling(visit: Visit, conduct_id: int) -> HttpResponse:
    annul_conduct(visit.tournament.id, visit.actor, conduct_id, visit.consent)
    return visit.go_to("committee", saying=_("Saved."))


@dataclass(frozen=True)
class VerdictPage(Page):
    template: ClassVar[str] = "matches/verdict.html"
    bar: Bar
    scoreboard: Scoreboard
    case: list[RecordLine]
    """The ruling, and the appeal against it."""
    warnings: Warnings | None
    played_since: list[RecordLine]
    guards: Guards
    form: VerdictForm


@form_page_for(Role.COMMITTEE)
def verdict(visit: Visit, number: int) -> HttpResponse:
    opened = OpenMatch.numbered(visit, number)
    if not opened.record.open_appeals:
        return visit.go_to("committee")
    form = VerdictForm(opened, visit.sent)
    if form.is_valid():
        with opened.explaining(form):
            opened.submit(form.events(), doubts.about_a_verdict)
            return visit.go_to("committee", saying=_("The verdict is on the record."))
    return visit.show(_verdict_page(opened, form))


def _verdict_page(opened: OpenMatch, form: VerdictForm) -> VerdictPage:
    tournament, penalty = opened.visit.tournament, opened.record.lines[form.ruling].remark.penalty
    back = Link(_("Back"), opened.visit.url("committee"), icon="back")
    case = [line for line in opened.lines if line.index in (form.ruling, form.appeal)]
    since = [
        line for line in opened.lines if line.index > form.ruling and line.stands and line.score
    ]
    return VerdictPage(
        bar=match_bar(_("Appeal"), opened.summary, back),
        scoreboard=scoreboard(tournament, opened.summary),
        case=[record_line(line, author=opened.author_of(line), with_note=True) for line in case],
        warnings=warnings_of(tournament, opened.match.entry_ids[penalty.side]) if penalty else None,
        played_since=[record_line(line, with_note=True, with_score=True) for line in since],
        guards=opened.guards,
        form=form,
    )
