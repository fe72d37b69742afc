"""The result of a match, as its players report it."""

from collections.abc import Sequence
from contextlib import suppress

from django import forms
from django.http import QueryDict

from rules.game import Json
from rules.phrases import phrase, spell_score
from rules.refusal import Refusal
from scoring import paper
from tournaments.text.wording import gettext as _
from tournaments.web.forms import FieldRow, Form
from tournaments.web.matches.open_match import OpenMatch


class ResultForm(Form):
    """A box per game and side, so that nobody has to guess whose tentos come first."""

    def __init__(self, opened: OpenMatch, sent: QueryDict | None = None) -> None:
        # Its ids name the match, so that a live update carries nothing typed into the next one.
        super().__init__(sent, auto_id=f"match{opened.match.id}_%s")
        self.record, kept = opened.record, opened.record.state.games
        self.in_a_season = opened.visit.tournament.is_a_season
        self.games = [
            [f"game{n}side{side}" for side in range(len(opened.voice.sides))]
            for n in range(min(opened.record.terms.options.length.most_games, 9))
        ]
        for n, names in enumerate(self.games):
            for side, name in enumerate(names):
                initial = kept[n][side] if n < len(kept) else None
                self.fields[name] = forms.IntegerField(
                    label=opened.voice.sides[side], required=False, initial=initial
                )
        if self.record.terms.options.time_limit:
            self.fields["on_time"] = forms.BooleanField(
                label=_("It ended at the time limit: the last score is an unfinished game"),
                required=False,
            )

    def start_from(self, reported: Sequence[Json]) -> None:
        """So that correcting one figure takes no typing of the others."""
        with suppress(Refusal):
            games = self.record.extend(reported).state.games
            for names, score in zip(self.games, games, strict=False):
                self.initial.update(zip(names, score, strict=True))

    def rows(self) -> list[FieldRow]:
        return [
            FieldRow(_("Game {n}").format(n=number), [self[name] for name in names])
            for number, names in enumerate(self.games, 1)
        ]

    def time_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name == "on_time"]

    def clean(self) -> None:
        for row, names in zip(self.rows(), self._games_played(), strict=False):
            for name in names:
                if name not in self.errors and self.cleaned_data[name] is None:
                    said = _("The box for {side} is empty. If it is zero, type 0.")
                    self.add_error(None, f"{row.title}: {said.format(side=self[name].label)}")

    def _games_played(self) -> list[list[str]]:
        """Up to the last one with anything typed in."""
        games = [*self.games]
        while games and all(self.cleaned_data.get(name) is None for name in games[-1]):
            games.pop()
        return games

    def events(self) -> list[Json]:
        scores = [tuple(self.cleaned_data[name] for name in row) for row in self._games_played()]
        on_time = self.cleaned_data.get("on_time", False)
        events = paper.events_for_scores(self.record, scores, on_time=on_time)
        if any(event["type"] == "void" for event in events):
            kept = ", ".join(map(spell_score, self.record.state.games))
            reason = phrase(
                "The record already has {games}. If that is wrong, call a referee.", games=kept
            )
            if self.in_a_season:
                reason = phrase(
                    "The record already has {games}. If that is wrong, talk to the organizer.",
                    games=kept,
                )
            raise Refusal("invalid_score", None, reason)
        return events
