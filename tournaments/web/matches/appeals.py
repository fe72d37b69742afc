"""Registering a dupla's appeal (Art. 25)."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.http import HttpResponse

from rules.events import MAX_NOTE_LENGTH
from tournaments.text.wording import gettext as _
from tournaments.web.access import referee_form_page
from tournaments.web.forms import Form
from tournaments.web.matches.open_match import Guards, OpenMatch
from tournaments.web.matches.pad import RefereePage, pad_for
from tournaments.web.visit import Visit


class AppealForm(Form):
    def __init__(self, opened: OpenMatch, *args: Any) -> None:
        super().__init__(*args)
        rulings = opened.appealable()[::-1]
        penalty = (
            opened.record.lines[rulings[0].index].remark.penalty if len(rulings) == 1 else None
        )
        self.fields["event"] = forms.TypedChoiceField(
            label=_("Against which ruling"),
            choices=[(line.index, f"{line.text} · Art. {line.article}") for line in rulings],
            coerce=int,
        )
        self.fields["side"] = forms.TypedChoiceField(
            label=_("Who appeals"),
            choices=[*enumerate(opened.voice.sides)],
            coerce=int,
            initial=penalty and penalty.side,
            widget=forms.RadioSelect,
        )
        self.fields["note"] = forms.CharField(
            label=_("The dupla's reason"),
            max_length=MAX_NOTE_LENGTH,
            widget=forms.Textarea({"rows": 3}),
        )


@dataclass(frozen=True)
class AppealPage(RefereePage):
    template: ClassVar[str] = "matches/appeal.html"
    guards: Guards
    form: AppealForm


@referee_form_page
def appeal(visit: Visit, number: int) -> HttpResponse:
    opened = OpenMatch.numbered(visit, number)
    if not opened.appealable():
        return visit.go_to("console", number)
    form = AppealForm(opened, visit.sent)
    if form.is_valid():
        with opened.explaining(form):
            opened.submit([{"type": "appeal", **form.cleaned_data}])
            return visit.go_to("console", number, saying=_("The appeal is with the committee."))
    return visit.show(AppealPage(opened.bar(_("Appeal")), pad_for(visit), opened.guards, form))
