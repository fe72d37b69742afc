"""The forms of the closing page."""

import secrets
from typing import Any

from django import forms
from django.db.models import Q
from django.http import QueryDict

from tournaments.models import Tournament
from tournaments.money.shares import MAX_PRIZES
from tournaments.queries.money.lines import kind_names, method_names
from tournaments.services.money.lines import NewLine
from tournaments.services.typed_text import TEXT_LENGTH
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.forms import FiguresField, Form, MoneyField, number_in
from tournaments.web.setup.settings_form import SettingsForm

_MOST_ENTRIES_TO_CHOOSE_FROM = 256


class LineForm(Form):
    kind = forms.ChoiceField(label=_("Kind of line"), widget=forms.RadioSelect)
    amount = MoneyField(label=_("Amount, in reais"))
    method = forms.ChoiceField(label=_("Method"), widget=forms.RadioSelect)
    entry = forms.IntegerField(label=_("Dupla"), help_text=_("Optional."), required=False)
    note = forms.CharField(
        label=_("Note"), help_text=_("Optional."), required=False, max_length=TEXT_LENGTH
    )
    key = forms.CharField(widget=forms.HiddenInput, max_length=64, initial=secrets.token_hex)

    def __init__(self, tournament: Tournament, sent: QueryDict | None, query: QueryDict) -> None:
        """`query` may say what it starts with."""
        starts_with = {name: number_in(query, name) for name in ("entry", "amount")}
        super().__init__(sent, initial={"kind": query.get("kind"), **starts_with})
        self._entries = tournament.entries.filter(Q(removed=False) | ~Q(amount_paid=0))
        for name, labels in (("kind", kind_names()), ("method", method_names())):
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = [*labels.items()]
        self.fields["amount"].required = True
        names = self._entries.values_list("number", "name")[: _MOST_ENTRIES_TO_CHOOSE_FROM + 1]
        if len(names) > _MOST_ENTRIES_TO_CHOOSE_FROM:
            self.fields["entry"].label = gettext("The dupla's number")
        else:
            choices = [("", "–"), *((number, f"{number} · {name}") for number, name in names)]
            self.fields["entry"].widget = forms.Select(choices=choices)

    def clean_entry(self) -> int | None:
        """From its number to its id."""
        if (number := self.cleaned_data["entry"]) is None:
            return None
        if entry := self._entries.filter(number=number).first():
            return entry.id
        raise forms.ValidationError(gettext("There is no such entry."))

    @property
    def line(self) -> NewLine:
        typed = self.cleaned_data
        return NewLine(
            typed["kind"], typed["amount"] or 0, typed["method"], typed["entry"], note=typed["note"]
        )


class PercentagesField(FiguresField):
    def clean(self, value: Any) -> list[int]:
        try:
            return super().clean(str(value or "").replace("%", " ")) or []
        except forms.ValidationError as error:
            said = gettext("Give up to {n} whole percentages that add up to 100, as: 50 30 20.")
            raise forms.ValidationError(said.format(n=MAX_PRIZES)) from error


class SharesForm(SettingsForm):
    prize_shares = PercentagesField(
        label=_("Prizes as shares of the pot"),
        help_text=_("Percentages from first place down, as: 50 30 20. Empty: no shares."),
        required=False,
    )
