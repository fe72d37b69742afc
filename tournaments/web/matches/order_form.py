"""The result of a table of more than two: who came where."""

from django import forms
from django.http import QueryDict

from rules.game import Json
from scoring import paper
from tournaments.text.wording import gettext as _
from tournaments.web.forms import Form
from tournaments.web.matches.open_match import OpenMatch


class OrderForm(Form):
    """Tab goes down the places, then down the scores."""

    def __init__(self, opened: OpenMatch, sent: QueryDict | None = None) -> None:
        super().__init__(sent, auto_id=f"match{opened.match.id}_%s")
        self.record, self.names = opened.record, opened.voice.sides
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
        self.initial.update(self._on_record())

    def _on_record(self) -> dict[str, int]:
        """Those who finished level share a place, so that saving cannot settle it by seats."""
        state, initial = self.record.state, {}
        order = [side for side in state.placings or () if side not in state.absent]
        merits = [(state.games_won[side], state.game.merit(side)) for side in order]
        for place, side in enumerate(order):
            initial[f"place_{side}"] = 1 + (
                merits.index(merits[place], 1) if side in state.level else place
            )
            if state.scores:
                initial[f"score_{side}"] = state.game.score[side]
        return initial

    @property
    def shows_scores(self) -> bool:
        return self.is_bound or any(field.initial is not None for field in self.score_fields())

    def place_fields(self) -> list[forms.BoundField]:
        return [self[f"place_{side}"] for side in self.sides]

    def score_fields(self) -> list[forms.BoundField]:
        return [self[f"score_{side}"] for side in self.sides]

    def clean(self) -> None:
        self._check_places()
        scores = self._column("score")
        if any(score is not None for score in scores):
            for side, place in enumerate(self._column("place")):
                if place and scores[side] is None and f"score_{side}" not in self.errors:
                    said = _("The score of {side} is empty. If it is zero, type 0.")
                    self.add_error(None, said.format(side=self.names[side]))

    def _check_places(self) -> None:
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
        if all(score is None for score in scores):
            return paper.events_for_order(self.record, order, None)
        state = self.record.state
        # Only whoever has no place may be left blank, and keeps what a finished record says.
        unplaced = state.game.score if state.outcome else [0] * len(scores)
        figures = [unplaced[side] if typed is None else typed for side, typed in enumerate(scores)]
        return paper.events_for_order(self.record, order, figures)

    def _column(self, name: str) -> list[int | None]:
        return [self.cleaned_data.get(f"{name}_{side}") for side in self.sides]
