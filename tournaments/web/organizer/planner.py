"""Which format fits the day."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournaments.formats import planner as model
from tournaments.formats.format import MAX_ENTRANTS
from tournaments.formats.planner import Outlook
from tournaments.queries.candidates import Candidate, candidates_for
from tournaments.services.tournaments import MAX_TABLES, change_settings
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import Form
from tournaments.web.organizer.match_rules import games_field

ENTRIES_ASSUMED = 32


class PlannerForm(Form):
    entries = forms.IntegerField(label=_("Duplas"), min_value=2, max_value=MAX_ENTRANTS)
    tables = forms.IntegerField(
        label=_("Tables"), required=False, min_value=1, max_value=MAX_TABLES
    )
    start = forms.TimeField(
        label=_("It starts at"), widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )
    hours = forms.FloatField(label=_("Hours available"), min_value=0.5, max_value=1000)
    minutes_per_game = forms.IntegerField(label=_("Minutes a game"), min_value=1, max_value=600)
    best_of = games_field(1)


@dataclass(frozen=True, slots=True)
class Bar:
    candidate: Candidate
    outlook: Outlook
    start: time
    available: float
    scale: float
    """The minutes that the chart's width stands for."""

    @property
    def verdict(self) -> str:
        if self.outlook.longest <= self.available:
            return "fits"
        return "tight" if self.outlook.minutes <= self.available else "over"

    @property
    def finish(self) -> time | None:
        """Where it is all one day."""
        end = datetime.combine(date.min, self.start) + timedelta(minutes=self.outlook.minutes)
        return end.time() if self.outlook.minutes < 24 * 60 else None

    @property
    def seconds(self) -> dict[str, int]:
        return {
            name: 60 * getattr(self.outlook, name) for name in ("minutes", "shortest", "longest")
        }

    @property
    def x(self) -> dict[str, str]:
        marks = {name: s / 60 for name, s in self.seconds.items()} | {"available": self.available}
        return {name: f"{min(100, 100 * m / self.scale):.1f}%" for name, m in marks.items()}


@organizer_page
def planner(visit: Visit) -> HttpResponse:
    tournament = visit.tournament
    count = tournament.entries.signed_up().count()
    usual = {
        "entries": count if count > 1 else tournament.signup_cap or ENTRIES_ASSUMED,
        "tables": tournament.table_count or "",
        "start": "13:00",
        "hours": 6,
        "minutes_per_game": tournament.ruleset.minutes_per_game,
        "best_of": tournament.stages.all()[0].format.options.get("best_of", 1),
    }
    form = PlannerForm(usual | visit.request.GET.dict())
    if not form.is_valid():
        return visit.render("organizer/planner.html", form=form)
    typed = dict(form.cleaned_data)
    start, available = typed.pop("start"), 60 * typed.pop("hours")
    candidates = candidates_for(tournament, **typed)
    for chosen in (each for each in candidates if each.key == visit.request.POST.get("use")):
        change_settings(tournament.id, visit.actor, stages=chosen.stages, tables=typed["tables"])
        return visit.go_to(
            "dashboard", saying=gettext("The format is now: {title}.").format(title=chosen.title)
        )
    longest = max((each.outlook.longest for each in candidates if each.outlook), default=0)
    scale = min(max(longest, available * 1.1), available * 2)
    return visit.render(
        "organizer/planner.html",
        form=form,
        bars=[Bar(c, c.outlook, start, available, scale) for c in candidates if c.outlook],
        impossible=[each for each in candidates if not each.outlook],
        model=model,
    )
