"""How a stage with standings ranks: its points, and the order of its criteria."""

import re
from collections.abc import Collection
from typing import Any

from django import forms

from rules.game import Json
from rules.phrases import Voice
from scoring.standings import Criterion
from tournaments.formats.leagues.ranked import Ranked
from tournaments.formats.leagues.swiss import Swiss
from tournaments.text.wording import gettext as _
from tournaments.web.forms import LinesField

BY_POINTS = "by_points"
POINTS = ("win", "draw", "loss", "absent", "by_games")
LEAST_POINTS, MOST_POINTS, MOST_RESULTS = -99, 999, 50
_SPARE_CRITERIA = 3
_WORTH = "(-?[0-9]{1,2}|[0-9]{3})"
_RESULT = f"([0-9]{{1,2}}) ?[-x×a] ?([0-9]{{1,2}}) ?[:=] ?{_WORTH}(?:[ ,;]+| e | ?[x×] ?){_WORTH}"


class PointsByGamesField(LinesField):
    """A line such as `2x1: 2 1` is cleaned to `{"2-1": [2, 1]}`."""

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return "\n".join(f"{games.replace('-', 'x')}: {a} {b}" for games, (a, b) in value.items())

    def clean(self, value: Any) -> Any:
        lines = [" ".join(line.lower().split()) for line in super().clean(value) if line.strip()]
        if len(lines) > MOST_RESULTS:
            raise forms.ValidationError(_("This takes at most {n} lines.").format(n=MOST_RESULTS))
        points = {}
        for line in lines:
            found = re.fullmatch(_RESULT, line)
            if found is None or f"{int(found[1])}-{int(found[2])}" in points:
                raise forms.ValidationError(_("Type each result once, on its own line: 2x1: 2 1"))
            points[f"{int(found[1])}-{int(found[2])}"] = [int(found[3]), int(found[4])]
        return points


def points_fields(stage: Ranked) -> dict[str, forms.Field]:
    """Where there are draws or teams there are always points, so that is not asked."""
    fields: dict[str, forms.Field] = {}
    if not stage.has_draws and not getattr(stage, "teams", False):
        fields[BY_POINTS] = forms.BooleanField(
            label=_("Rank by points"), required=False, initial=stage.counts_points
        )
    labels = {
        "win": _("Points for a win"),
        "draw": _("Points for a draw"),
        "loss": _("Points for a loss"),
        "absent": _("Points for not coming"),
    }
    for name, label in labels.items():
        fields[name] = forms.IntegerField(
            label=label,
            initial=getattr(stage.worth, name),
            min_value=LEAST_POINTS,
            max_value=MOST_POINTS,
        )
    fields["by_games"] = PointsByGamesField(
        label=_("Points by the score in games"),
        help_text=_("Optional, one on each line. “2x1: 2 1” gives the winner 2 and the loser 1."),
        initial=stage.worth.by_games,
    )
    return fields


def tiebreak_fields(stage: Ranked) -> dict[str, forms.Field]:
    unfit = {Criterion.PLACING_POINTS, *(() if isinstance(stage, Swiss) else [Criterion.BUCHHOLZ])}
    offered = [each for each in Criterion if each not in unfit or each in stage.tiebreaks]
    choices = [(each.value, Voice(_).say(each.label)) for each in offered if each != Criterion.LOT]
    chosen = [each.value for each in stage.tiebreaks if each is not Criterion.LOT]
    return {
        f"tiebreak_{n}": forms.ChoiceField(
            label=_("Criterion {n}").format(n=n + 1),
            choices=[("", "–"), *choices],
            required=False,
            initial=chosen[n] if n < len(chosen) else "",
        )
        for n in range(min(len(choices), len(chosen) + _SPARE_CRITERIA))
    }


def ranking_changes(stage: Ranked, typed: Json, changed: Collection[str]) -> Json:
    """Points that are switched on go first in the order, and those switched off leave it."""
    changes: Json = {}
    order, fields = [each.value for each in stage.tiebreaks], tiebreak_fields(stage)
    if any(name in changed for name in fields):
        chosen = filter(None, (typed[name] for name in fields))
        # One that was moved up need not be cleared below.
        order = changes["tiebreaks"] = [*dict.fromkeys(chosen), Criterion.LOT.value]
    by_points = Criterion.POINTS.value
    if BY_POINTS in changed and not typed[BY_POINTS]:
        order = [each for each in order if each != by_points] or [Criterion.LOT.value]
        return {"points": None, "tiebreaks": order}
    if any(name in changed for name in (BY_POINTS, *POINTS)):
        changes["points"] = {name: typed[name] for name in POINTS}
        if not stage.counts_points and by_points not in order:
            changes["tiebreaks"] = [by_points, *order]
    return changes
