"""Where the day stands."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from django.http import HttpResponse

from tournaments.installation.laptop import links_stay_in_the_hall
from tournaments.models import Draw
from tournaments.queries.draws.focus import focus_on
from tournaments.queries.draws.placings import Results, results_of
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.draws.titles import plan_title
from tournaments.queries.hall.forecast import Forecast, forecast_of
from tournaments.queries.hall.status import HallStatus
from tournaments.queries.installation.clock_jumps import recent_clock_jump
from tournaments.queries.mirror.status import mirror_shown_in
from tournaments.text.hours import hour_with_its_day
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_page
from tournaments.web.components.basics import Notice, day_and_hour, hour, spell_entries
from tournaments.web.components.offers import OfferForm, offer_form
from tournaments.web.components.printing import new_address_notice
from tournaments.web.components.sharing import whatsapp_url
from tournaments.web.components.stages import held_notice
from tournaments.web.components.tiles import HallOverview, hall_overview
from tournaments.web.frame import Live, Page
from tournaments.web.hall.attention import Matter, matters_for
from tournaments.web.hall.next_step import NextStep, next_step
from tournaments.web.mirror.page import POLL_SECONDS as MIRRORS_POLL_SECONDS
from tournaments.web.mirror.whereabouts import Whereabouts, for_its_organizer
from tournaments.web.season.matters import SeasonMatters
from tournaments.web.visit import Visit

_POLL_SECONDS = 60
_MOST_SEASON_MATTERS = 8


@dataclass(frozen=True, slots=True)
class Milestone:
    title: str
    detail: str
    is_done: bool
    is_current: bool


@dataclass(frozen=True, slots=True)
class Estimate:
    heading: str
    basis: str


@dataclass(frozen=True)
class DashboardPage(Page):
    template: ClassVar[str] = "hall/dashboard.html"
    about: str
    whereabouts: Whereabouts | None
    """None where every page says it already."""
    notices: list[Notice]
    offer: OfferForm | None
    milestones: list[Milestone]
    next_step: NextStep
    held_notice: Notice | None
    hall: HallOverview | None
    matters: list[Matter]
    estimate: Estimate | None
    public_address: str
    whatsapp_url: str
    is_hall_only: bool


@organizer_page
def dashboard(visit: Visit) -> HttpResponse:
    tournament, hall = visit.tournament, HallStatus(visit.tournament)
    histories, latest = stage_histories_of(tournament), Draw.objects.standing_in(tournament).last()
    results, forecast = results_of(tournament, histories), forecast_of(tournament)
    is_under_way = tournament.published and not results.is_over
    mirror = mirror_shown_in(tournament)
    address = mirror.url if mirror else visit.origin + visit.url("public")
    season = SeasonMatters(visit) if tournament.is_a_season else None
    route = "organizer-date-match" if season else "console"
    page = DashboardPage(
        about=dotted(
            _(tournament.ruleset.title), plan_title(stage for stage, _history in histories)
        ),
        whereabouts=None if tournament.is_held_elsewhere else for_its_organizer(tournament),
        notices=[*_notices(visit)],
        offer=offer_form(visit, "dashboard"),
        milestones=_milestones(hall, latest, results, forecast),
        next_step=next_step(visit, results, focus_on(tournament, histories), season),
        held_notice=held_notice()
        if Draw.objects.published_in(tournament).filter(held=True).exists()
        else None,
        hall=hall_overview(visit.request, hall, route) if is_under_way else None,
        matters=[*(season.listed(_MOST_SEASON_MATTERS) if season else ()), *matters_for(visit)],
        estimate=_estimate(forecast) if forecast else None,
        public_address=address,
        whatsapp_url=whatsapp_url(f"{tournament.name}\n{address}"),
        is_hall_only=links_stay_in_the_hall() and mirror is None,
    )
    return visit.show(page, Live(poll_seconds=MIRRORS_POLL_SECONDS if mirror else _POLL_SECONDS))


def _notices(visit: Visit) -> Iterator[Notice]:
    if new_address := new_address_notice(visit):
        yield new_address
    if jump := recent_clock_jump(visit.tournament):
        yield Notice(jump, icon="alert", role="status")


def _milestones(
    hall: HallStatus, latest: Draw | None, results: Results, forecast: Forecast | None
) -> list[Milestone]:
    tournament = hall.tournament
    spell = day_and_hour if tournament.is_a_season else hour
    drawn = (
        _("To do") if latest is None else _("Draft") if latest.is_draft else spell(latest.drawn_at)
    )
    played = _("{done} of {total} finished").format(done=hall.finished_count, total=hall.total)
    ending = _("Now") if results.is_over else _("After the final")
    details = {
        _("Sign-up"): spell_entries(tournament.entries.holding_places().count()),
        _("Draw"): drawn,
        _("Matches"): played if hall.total else _("After the draw"),
        _("Podium"): f"≈ {hour(forecast.finish)}" if forecast else ending,
    }
    reached = sum([latest is not None, tournament.published, results.is_over])
    return [
        Milestone(title, detail, is_done=index < reached, is_current=index == reached)
        for index, (title, detail) in enumerate(details.items())
    ]


def _estimate(forecast: Forecast) -> Estimate:
    if forecast.samples:
        basis = _("At {minutes} minutes a game, from {n} of today's matches.")
    else:
        basis = _("Assuming {minutes} minutes a game, until three matches have been timed.")
    return Estimate(
        _("It should end at about {time}").format(time=hour_with_its_day(forecast.finish)),
        basis.format(minutes=forecast.minutes_per_game, n=forecast.samples),
    )
