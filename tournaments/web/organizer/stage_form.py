"""One stage's shape, in plain words."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rules.game import Json
from rules.phrases import Voice
from rules.refusal import Refusal
from scoring.paper import read_scores
from scoring.standings import Criterion
from tournaments.formats.format import MAX_ENTRANTS, Format
from tournaments.formats.groups import RoundRobin
from tournaments.formats.ranked import Ranked
from tournaments.formats.swiss import Swiss
from tournaments.formats.tables import Tables
from tournaments.web.forms import FiguresField, Form, MoneyField


def _number(label: str, help_text: str = "", *, least: int = 1) -> forms.Field:
    return forms.IntegerField(
        label=label, help_text=help_text, required=False, min_value=least, max_value=MAX_ENTRANTS
    )


def _yes_or_no(label: str) -> forms.Field:
    return forms.BooleanField(label=label, required=False)


def _fields(stage: Format) -> dict[str, forms.Field]:
    """For every option of every format. A form shows those that its format has."""
    is_groups = isinstance(stage, RoundRobin)
    if isinstance(stage, Tables):
        return {
            "table_size": forms.IntegerField(
                label=_("Most players at a table"), min_value=3, max_value=10
            ),
            "rounds": _number(
                _("Rounds"), _("Empty: the best of each table go on, down to one final table.")
            ),
            "advance": _number(
                _("How many go on"), _("From each table; or, with set rounds, to the next stage.")
            ),
            "placing_points": FiguresField(
                label=_("Points for each place"),
                help_text=_("With set rounds. Empty: 5 4 3 2 1 at tables of five."),
                required=False,
            ),
            "keep_clubs_apart": _yes_or_no(_("Keep duplas of one club apart")),
        }
    return {
        "groups": _number(_("Number of groups"), _("Empty: groups of about 4. 1: a league.")),
        "rounds": _number(_("Rounds"), _("Empty: enough to leave one dupla unbeaten.")),
        "advance": _number(
            _("How many go on from each group") if is_groups else _("How many go on")
        ),
        "best_runners_up": _number(
            _("Extra places"),
            _("For the best of the next placed in each group, such as the best thirds."),
            least=0,
        ),
        "legs": forms.TypedChoiceField(
            label=_("Each pair meets"), choices=[(1, _("Once")), (2, _("Twice"))], coerce=int
        ),
        "repechage": forms.TypedChoiceField(
            label=_("Repescagem"),
            choices=[
                ("", _("None")),
                ("re-entry", _("First-round losers may re-enter")),
                ("side-bracket", _("Losers play for a semifinal place")),
            ],
            empty_value=None,
            required=False,
        ),
        "reentry_fee": MoneyField(label=_("Fee to re-enter, in reais")),
        "walkover_score": forms.CharField(
            label=_("A walkover or a bye counts, per game"),
            help_text=_("Empty: the largest win."),
            required=False,
        ),
        "third_place": _yes_or_no(_("Play for third place")),
        "second_final": _yes_or_no(_("A second final if the unbeaten dupla loses the first")),
        "keep_clubs_apart": _yes_or_no(_("Keep duplas of one club apart")),
        "annul_disqualified": _yes_or_no(_("Annul all the results of a disqualified dupla")),
    }


class StageForm(Form):
    def __init__(self, stage: Format, *args: Any, prefix: str, is_last: bool) -> None:
        self.stage, self.is_last = stage, is_last
        initial = stage.model_dump(mode="json")
        if score := initial.get("walkover_score"):
            initial["walkover_score"] = "x".join(map(str, score))
        super().__init__(*args, prefix=prefix, initial=initial)
        hidden = (
            {"advance", "best_runners_up"}
            if is_last and not isinstance(stage, Tables)
            else {"third_place", "second_final", "repechage", "reentry_fee"}
        )
        self.options = [name for name in _fields(stage) if name in initial and name not in hidden]
        self.fields.update(
            {name: field for name, field in _fields(stage).items() if name in self.options}
        )
        self.tiebreaks: list[str] = []
        if isinstance(stage, Ranked):
            self._add_tiebreaks(stage)

    def _add_tiebreaks(self, stage: Ranked) -> None:
        left_out = {Criterion.LOT, Criterion.PLACING_POINTS} | (
            set() if isinstance(stage, Swiss) else {Criterion.BUCHHOLZ}
        )
        choices = [
            (each.value, Voice(_).say(each.label)) for each in Criterion if each not in left_out
        ]
        chosen = [each.value for each in stage.tiebreaks if each is not Criterion.LOT]
        for n in range(len(choices)):
            self.tiebreaks.append(f"tiebreak_{n}")
            self.fields[f"tiebreak_{n}"] = forms.ChoiceField(
                label=_("Criterion {n}").format(n=n + 1),
                choices=[("", "–"), *choices],
                required=False,
                initial=chosen[n] if n < len(chosen) else "",
            )

    def option_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.options]

    def tiebreak_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.tiebreaks]

    def clean_best_runners_up(self) -> int:
        return self.cleaned_data["best_runners_up"] or 0

    def clean_walkover_score(self) -> list[int] | None:
        if not (typed := self.cleaned_data["walkover_score"]):
            return None
        try:
            (score,) = read_scores(typed, 2)
        except (Refusal, ValueError) as error:
            raise forms.ValidationError(_("Type one score, as 12x0.")) from error
        return sorted(score, reverse=True)

    def clean(self) -> None:
        chosen = [*filter(None, (self.cleaned_data.get(name) for name in self.tiebreaks))]
        chosen = [*dict.fromkeys(chosen)]  # one that was moved up need not be cleared below
        self.cleaned_data["tiebreaks"] = [*chosen, Criterion.LOT.value]

    def plan(self) -> Json:
        edited = [*self.options, *(["tiebreaks"] if self.tiebreaks else [])]
        return self.stage.model_dump(mode="json") | {
            name: self.cleaned_data[name] for name in edited
        }

    def plan_for_its_place(self) -> Json:
        """Without what it kept, out of sight, from another place in the list."""
        plan = self.plan()
        if not self.is_last:
            plan.pop("repechage", None)
        elif "advance" not in self.options and plan.pop("advance", None):
            plan.pop("best_runners_up", None)
        return plan
