"""The result of a table of more than two: who came where."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rules.game import Json
from scoring import paper
from tournaments.web.forms import Form
from tournaments.web.submissions import MatchPage


class OrderForm(Form):
    """Tab goes down the places, then down the scores."""

    def __init__(self, page: MatchPage, *args: Any) -> None:
        super().__init__(*args)
        self.record, self.names = page.record, page.voice.sides
        self.sides = range(len(self.names))
        for side, name in enumerate(self.names):
            self.fields[f"place_{side}"] = forms.IntegerField(
                label=name,
                required=False,
                min_value=1,
                max_value=len(self.sides),
            )
            self.fields[f"score_{side}"] = forms.IntegerField(label=name, required=False)

        self.fields["are_absent"] = forms.BooleanField(label=_("They did not come"), required=False)
        self.asks_about_absence = False

    def place_fields(self) -> list[forms.BoundField]:
        return [self[f"place_{side}"] for side in self.sides]

    def score_fields(self) -> list[forms.BoundField]:
        return [self[f"score_{side}"] for side in self.sides]

    def clean(self) -> None:
        places = sorted(filter(None, self._column("place")))
        if not self.errors and (not places or places != [*range(1, len(places) + 1)]):
            said = _("Number the places 1, 2, 3… with none repeated or skipped.")
            tie = _("In a tie with no play-off, whoever is listed first here goes ahead.")
            raise forms.ValidationError(f"{said} {tie}" if len({*places}) < len(places) else said)
        unplaced = [
            self.names[side]
            for side, place in enumerate(self._column("place"))
            if place is None and side not in self.record.state.removed
        ]
        self.asks_about_absence = bool(unplaced and not self.errors)
        if self.asks_about_absence and not self.cleaned_data["are_absent"]:
            said = _("With no place, it is a walkover for: {names}. Place them, or confirm below.")
            raise forms.ValidationError(said.format(names=", ".join(unplaced)))

    def events(self) -> list[Json]:
        places, scores = self._column("place"), self._column("score")
        order = [places.index(place) for place in sorted(filter(None, places))]
        has_scores = any(score is not None for score in scores)
        return paper.events_for_order(
            self.record, order, [s or 0 for s in scores] if has_scores else None
        )

    def _column(self, name: str) -> list[int | None]:
        return [self.cleaned_data.get(f"{name}_{side}") for side in self.sides]
