"""The organizer's page of a season: what waits, each round's matches, and the calendar."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from itertools import pairwise
from typing import ClassVar
from zoneinfo import ZoneInfo

from django.core.paginator import Paginator
from django.http import HttpResponse

from tournaments.formats.leagues.calendar import Calendar
from tournaments.models import Stage, Tournament
from tournaments.queries.draws.brackets import rounds_of
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.titles import round_title, stage_titles
from tournaments.queries.hall.status import HallStatus
from tournaments.queries.season.spelling import spell_date
from tournaments.queries.season.turns import this_round, turns_in
from tournaments.queries.setup.plans import rounds_by_stage
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Link, Notice, Pager, pager_for
from tournaments.web.components.match_boxes import MatchList, match_list
from tournaments.web.forms import number_in
from tournaments.web.frame import Live, Page
from tournaments.web.hall.attention import Matter
from tournaments.web.season.forms import CalendarForm, ReportHoursForm
from tournaments.web.season.matters import SeasonMatters
from tournaments.web.visit import Visit

MATCHES_PER_PAGE = 128
MOST_MATTERS = 128


@dataclass(frozen=True, slots=True)
class ShownCalendar:
    form: CalendarForm
    url: str
    dates: list[str]
    notices: list[Notice]

    @property
    def comes_first(self) -> bool:
        return self.form.is_bound or not self.dates


@dataclass(frozen=True)
class RoundsPage(Page):
    template: ClassVar[str] = "season/rounds.html"
    matters: list[Matter]
    stages: list[Link]
    round_links: list[Link]
    rounds: list[MatchList]
    pager: Pager | None
    calendar: ShownCalendar
    hours_form: ReportHoursForm
    hours_url: str
    homes: str


def show_rounds(
    visit: Visit,
    calendar_form: CalendarForm | None = None,
    hours_form: ReportHoursForm | None = None,
) -> HttpResponse:
    """A form is given when it has come back with errors."""
    tournament, asked = visit.tournament, visit.request.GET
    stage = chosen_stage(visit)
    own = f"?stage={stage.number}"
    url, titles = visit.url("organizer-season"), stage_titles(graph_in(tournament))
    matches = stage.matches.published().without_skipped()
    numbers = [*matches.order_by("round").values_list("round", flat=True).distinct()]
    shown = number_in(asked, "round")
    if shown not in numbers:
        shown = this_round(matches) or max(numbers, default=0)
    in_the_round = Paginator(matches.filter(round=shown).with_sides(), MATCHES_PER_PAGE)
    matches_page = in_the_round.get_page(asked.get("page"))
    dates, notices = _dates_of(tournament, stage)
    page = RoundsPage(
        matters=SeasonMatters(visit).listed(MOST_MATTERS),
        stages=[
            Link(title, f"{url}?stage={n}", n == stage.number)
            for n, title in titles.items()
            if len(titles) > 1
        ],
        round_links=[Link(f"{n}ª", f"{url}{own}&round={n}#matches", n == shown) for n in numbers],
        rounds=[
            match_list(tournament, round_title(each.id), each.summaries, "organizer-date-match")
            for each in rounds_of(matches_page)
        ],
        pager=pager_for(visit.request, matches_page),
        calendar=ShownCalendar(
            calendar_form or CalendarForm(stage),
            visit.url("organizer-calendar") + own,
            dates,
            notices,
        ),
        hours_form=hours_form or ReportHoursForm(tournament),
        hours_url=visit.url("organizer-report-hours") + own,
        homes=_homes(tournament),
    )
    return visit.show(page, Live() if tournament.published else None)


def chosen_stage(visit: Visit) -> Stage:
    """The one in the address, or else that of the next match."""
    stages = {stage.number: stage for stage in visit.tournament.stages.all()}
    if stage := stages.get(number_in(visit.request.GET, "stage") or 0):
        return stage
    coming = HallStatus(visit.tournament).to_play.values_list("stage__number", flat=True).first()
    return stages[coming or min(stages)]


def _dates_of(tournament: Tournament, stage: Stage) -> tuple[list[str], list[Notice]]:
    """Those of the rounds that are still to be drawn too."""
    if stage.calendar is None:
        return [], [*_about_the_stage_before(tournament, stage, None)]
    calendar, dates = Calendar.from_json(stage.calendar), _round_dates(tournament, stage)
    shown = [
        spell_date(each, with_year=before is None or before.year != each.year)
        for before, each in pairwise([None, *dates])
        if each
    ]
    before = _about_the_stage_before(tournament, stage, dates[0])
    return shown, [*before, *_about_idle_skips(calendar, dates[-1].date())]


def _round_dates(tournament: Tournament, stage: Stage) -> list[datetime]:
    assert stage.calendar is not None
    planned = (each.number for each in rounds_by_stage(tournament)[stage])
    count = max([1, *planned, *turns_in(stage).values()])
    return Calendar.from_json(stage.calendar).dates(count, ZoneInfo(tournament.time_zone))


def _about_the_stage_before(
    tournament: Tournament, stage: Stage, first: datetime | None
) -> Iterator[Notice]:
    """A consolation cup may well begin before its bracket ends."""
    source = graph_in(tournament).sources[stage.number]
    before = tournament.stages.filter(number=source.stage or 0).first()
    if before is None or before.calendar is None or not source.waits_for_the_end:
        return
    last = _round_dates(tournament, before)[-1]
    if first is None or first <= last:
        said = _("The stage before ends on {date}. This one can begin only after it.")
        yield Notice(said.format(date=spell_date(last)), icon="alert", role="status")


def _about_idle_skips(calendar: Calendar, last: date) -> Iterator[Notice]:
    if idle := sorted({*calendar.idle_skips, *(day for day in calendar.skip if day > last)}):
        said = _("No round falls on {dates}, so skipping changes nothing. Check what was typed.")
        spelt = ", ".join(f"{day:%d/%m/%Y}" for day in idle)
        yield Notice(said.format(dates=spelt), icon="alert", role="status")


def _homes(tournament: Tournament) -> str:
    entries = tournament.entries.holding_places()
    said = _("With a place of their own: {n} of {total}")
    return said.format(n=entries.exclude(venue="").count(), total=entries.count())
