"""Registering a dupla's appeal (Art. 25)."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext as _

from rules.events import MAX_NOTE_LENGTH
from tournaments.web.access import Visit, referee_page
from tournaments.web.forms import Form
from tournaments.web.submissions import MatchPage


class AppealForm(Form):
    def __init__(self, page: MatchPage, *args: Any) -> None:
        super().__init__(*args)
        rulings = page.appealable()[::-1]
        penalty = page.record.lines[rulings[0].index].remark.penalty if len(rulings) == 1 else None
        self.fields["event"] = forms.TypedChoiceField(
            label=_("Against which ruling"),
            choices=[(line.index, f"{line.text} · Art. {line.article}") for line in rulings],
            coerce=int,
        )
        self.fields["side"] = forms.TypedChoiceField(
            label=_("Who appeals"),
            choices=[*enumerate(page.voice.sides)],
            coerce=int,
            initial=penalty and penalty.side,
            widget=forms.RadioSelect,
        )
        self.fields["note"] = forms.CharField(
            label=_("The dupla's reason"),
            max_length=MAX_NOTE_LENGTH,
            widget=forms.Textarea({"rows": 3}),
        )


@referee_page
def appeal(visit: Visit, number: int) -> HttpResponse:
    page = MatchPage.numbered(visit, number)
    if not page.appealable():
        return visit.go_to("console", number)
    form = AppealForm(page, visit.request.POST or None)
    if form.is_valid():
        with page.explaining(form):
            question = page.submit([{"type": "appeal", **form.cleaned_data}])
            return question or visit.go_to(
                "console", number, saying=_("The appeal is with the committee.")
            )
    return page.render("referee/appeal.html", form=form)
