"""One stage's shape, in plain words."""

from collections.abc import Sequence
from dataclasses import dataclass

from django import forms
from django.http import QueryDict

from rules.game import Json
from rules.refusal import Refusal
from scoring.paper import read_scores
from tournaments.formats.format import Format
from tournaments.formats.graph import Graph
from tournaments.formats.knockouts.knockout import SingleElimination
from tournaments.formats.leagues.groups import RoundRobin
from tournaments.formats.leagues.ranked import Ranked
from tournaments.formats.leagues.swiss import Swiss
from tournaments.formats.sources import MAX_ENTRANTS, Source
from tournaments.formats.tables import Tables
from tournaments.text.wording import gettext as _
from tournaments.web.forms import FiguresField, Form, MoneyField
from tournaments.web.setup.conditions import TICKED, Shown, always, only_when
from tournaments.web.setup.plan_editor.ranking_fields import (
    BY_POINTS,
    POINTS,
    points_fields,
    ranking_changes,
    tiebreak_fields,
)
from tournaments.web.setup.plan_editor.source_fields import (
    DETAILS,
    answers_needing,
    missing_detail,
    name_field,
    source_fields,
    source_in,
)

MOST_ROUNDS = 30
GOING_ON = ("advance", "best_runners_up")
_FOR_A_TITLE = ("third_place", "second_final", "repechage", "reentry_fee")
_RARE = {
    *("redraw", "teams", "keep_clubs_apart", "walkover_score"),
    *("annul_withdrawn", "annul_disqualified"),
}


def _number(
    label: str, help_text: str = "", *, least: int = 1, most: int = MAX_ENTRANTS
) -> forms.Field:
    return forms.IntegerField(
        label=label, help_text=help_text, required=False, min_value=least, max_value=most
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
                _("Rounds"),
                _("Empty: the best of each table go on, down to one final table."),
                most=MOST_ROUNDS,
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
        "rounds": _number(
            _("Rounds"), _("Empty: enough to leave one dupla unbeaten."), most=MOST_ROUNDS
        ),
        "advance": _number(
            _("How many go on from each group") if is_groups else _("How many go on"),
            _("Any number: with 64 duplas and 10 going on, the rounds leave 40, 20 and 10.")
            if isinstance(stage, SingleElimination)
            else "",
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
        "redraw": _yes_or_no(_("Draw each round afresh, as from a hat")),
        "teams": _yes_or_no(_("By teams: clubs meet each other, dupla against dupla")),
        "keep_clubs_apart": _clubs_apart(stage),
        "annul_withdrawn": forms.ChoiceField(
            label=_("The results of a dupla that leaves"),
            choices=[
                ("never", _("Stand")),
                ("under_half", _("Are annulled if it played under half")),
                ("always", _("Are always annulled")),
            ],
        ),
        "annul_disqualified": _yes_or_no(_("Annul all the results of a disqualified dupla")),
    }


def _clubs_apart(stage: Format) -> forms.Field:
    label = _("Keep duplas of one club apart")
    if not isinstance(stage, Swiss):
        return _yes_or_no(label)
    return forms.TypedChoiceField(
        label=label,
        choices=[
            (False, _("No")),
            (True, _("In the first round")),
            ("always", _("In every round")),
        ],
        coerce=lambda answer: {"True": True, "False": False}.get(answer, answer),
    )


@dataclass(frozen=True, slots=True)
class Fold:
    """Fields that are folded away, unless one of them has an error."""

    title: str
    fields: list[Shown]
    criteria: Sequence[forms.BoundField] = ()

    @property
    def is_open(self) -> bool:
        return any(
            field.errors for field in [*(each.field for each in self.fields), *self.criteria]
        )


class StageForm(Form):
    def __init__(
        self,
        graph: Graph,
        number: int,
        sent: QueryDict | None,
        *,
        categories: Sequence[str],
        keeps_advance: bool,
    ) -> None:
        """`keeps_advance` is for a stage that has one though no stage takes its qualifiers."""
        self.graph, self.number, self.stage = graph, number, graph[number]
        self.keeps_advance = keeps_advance or isinstance(self.stage, Tables)
        initial = self.stage.model_dump(mode="json")
        if score := initial.get("walkover_score"):
            initial["walkover_score"] = "x".join(map(str, score))
        super().__init__(sent, prefix=str(number), initial=initial)
        idle = self._idle_options()
        options = {n: f for n, f in _fields(self.stage).items() if n in initial and n not in idle}
        self.options = ["name", *options]
        self.fields["name"] = name_field(_("The stage's name"), _("Optional, as Série Ouro."))
        self.fields |= source_fields(graph, number, categories) | options
        if isinstance(self.stage, Ranked):
            self.fields |= points_fields(self.stage) | tiebreak_fields(self.stage)

    def _idle_options(self) -> Sequence[str]:
        """Those that mean nothing at its place in the plan."""
        if not self.graph.sends_qualifiers(self.number):
            return () if self.keeps_advance else GOING_ON
        return _FOR_A_TITLE[:2] if self.initial.get("repechage") else _FOR_A_TITLE

    def _is_rare(self, name: str) -> bool:
        if name in ("name", "source", *DETAILS):
            is_plain = self.graph.is_a_chain and not self.stage.name
            return is_plain and (name == "name" or self.number == 1)
        return name in _RARE and not (name in ("redraw", "teams") and self.initial[name])

    def _laid_out(self, *, rare: bool) -> list[Shown]:
        names = ["name", "source", *DETAILS, *self.options[1:]]
        return [
            only_when(self[name], self["source"], answers_needing(name, self.number))
            if name in DETAILS
            else always(self[name])
            for name in names
            if name in self.fields and self._is_rare(name) == rare
        ]

    def usual_fields(self) -> list[Shown]:
        return self._laid_out(rare=False)

    def folds(self) -> list[Fold]:
        rare = Fold(_("More options"), self._laid_out(rare=True))
        if not isinstance(self.stage, Ranked):
            return [rare]
        points = [always(self[name]) for name in POINTS]
        if BY_POINTS in self.fields:
            asked = self[BY_POINTS]
            points = [always(asked), *(only_when(self[name], asked, [TICKED]) for name in POINTS)]
        criteria = [self[name] for name in tiebreak_fields(self.stage)]
        return [Fold(_("Points and tie-breaks"), points, criteria), rare]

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
        if detail := missing_detail(self.cleaned_data):
            self.add_error(detail, self.fields[detail].error_messages["required"])

    def plan(self) -> Json:
        """What was not changed here stays exactly as it was, whether or not it is shown."""
        typed = self.cleaned_data
        changed = {n for n in self.fields if (typed[n] or None) != (self[n].initial or None)}
        plan = self.stage.model_dump(mode="json")
        plan |= {name: typed[name] for name in self.options if name in changed}
        if isinstance(self.stage, Ranked):
            plan |= ranking_changes(self.stage, typed, changed)
        if "teams" in changed and typed["teams"] and "groups" not in changed:
            plan["groups"] = 1
        source = source_in(typed)
        if source and source != self.graph.sources[self.number]:
            is_usual = source == Source(stage=self.number - 1 or None)
            plan["from"] = None if is_usual else source.model_dump()
        return plan
