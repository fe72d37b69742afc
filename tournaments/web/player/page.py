"""A player's page: the parts that its stream keeps current, and its forms."""

import secrets
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404

from rules.game import Json
from tournaments.models import Entry
from tournaments.models.tournament import TableScoring
from tournaments.queries.entries.journeys import Journey, Journeys
from tournaments.queries.hall.requests import waiting_report
from tournaments.services.accounts.entry_links import own_link
from tournaments.services.matches.reports import players_last_hand
from tournaments.web.components.basics import Attributes
from tournaments.web.components.dates import CalendarLinks, calendar_links
from tournaments.web.components.notifying import notifying
from tournaments.web.entries.substitutions import SubstitutionForm
from tournaments.web.following import Follower, Kind
from tournaments.web.frame import Live, Page
from tournaments.web.matches.game_console import GameConsole, game_console
from tournaments.web.matches.open_match import OpenMatch, Reported
from tournaments.web.matches.order_form import OrderForm
from tournaments.web.player.parts import OwnPage, Parts, own_pages, scored_match
from tournaments.web.player.result_form import ResultForm
from tournaments.web.visit import Visit


@dataclass(frozen=True, slots=True)
class Scoring:
    """Where the organizer lets players enter the result, or each hand."""

    match_id: int
    names: str
    reported: Reported | None
    must_answer: bool
    game: GameConsole | None
    undo: Json | None
    key: str
    score_form: ResultForm | None
    order_form: OrderForm | None
    """In its place, at a table of more than two."""
    is_form_open: bool


@dataclass(frozen=True)
class PlayerPage(Page):
    template: ClassVar[str] = "player/page.html"
    number: int
    parts: Parts
    scoring: Scoring | None
    substitution_form: SubstitutionForm | None
    """None on a copy that takes no writes."""
    notifying: Attributes
    calendar: CalendarLinks | None
    """In a season, once it has matches."""

    @property
    def scoring_style(self) -> str:
        return "own-score" if self.scoring and self.scoring.game else ""


class SeasonPlayerPage(PlayerPage):
    template: ClassVar[str] = "season/player.html"


@dataclass(frozen=True)
class OwnEntry:
    """An entry, for whoever holds its link."""

    visit: Visit
    entry: Entry

    @classmethod
    def numbered(cls, visit: Visit, number: int) -> "OwnEntry":
        entry = get_object_or_404(
            visit.tournament.entries.prefetch_related("players"), number=number
        )
        return cls(visit.acting_as(own_link(entry, visit.actor)), entry)

    @cached_property
    def journeys(self) -> Journeys:
        return Journeys(self.visit.tournament)

    @cached_property
    def journey(self) -> Journey:
        return self.journeys.of([self.entry])[0]

    @cached_property
    def page(self) -> OwnPage:
        (page,) = own_pages(self.journeys, {self.visit.staff: self.journey})
        return page

    @cached_property
    def opened(self) -> OpenMatch | None:
        match = scored_match(self.visit.tournament, self.journey)
        return OpenMatch(self.visit, match) if match else None

    def show(
        self,
        result_form: ResultForm | OrderForm | None = None,
        substitution_form: SubstitutionForm | None = None,
    ) -> HttpResponse:
        """A form is given when it has come back with errors."""
        tournament = self.visit.tournament
        has_a_calendar = tournament.is_a_season and bool(self.journey.matches)
        page = (SeasonPlayerPage if tournament.is_a_season else PlayerPage)(
            number=self.entry.number,
            parts=self.page.parts,
            scoring=_scoring(self.opened, self.entry, result_form) if self.opened else None,
            substitution_form=None
            if tournament.is_held_elsewhere
            else substitution_form or SubstitutionForm(self.entry),
            notifying=notifying(tournament, self.entry, self.visit.staff),
            calendar=calendar_links(tournament, self.visit.origin, self.entry)
            if has_a_calendar
            else None,
        )
        follower = Follower(Kind.PLAYER, self.visit.staff.id).token_in(tournament)
        return self.visit.show(page, Live(follower=follower, fingerprint=self.page.fingerprint))


def result_form_for(opened: OpenMatch, sent: QueryDict | None = None) -> ResultForm | OrderForm:
    return OrderForm(opened, sent) if opened.summary.has_many_sides else ResultForm(opened, sent)


def _scoring(opened: OpenMatch, entry: Entry, refused: ResultForm | OrderForm | None) -> Scoring:
    reported = opened.reported(waiting_report(opened.match))
    form = refused or result_form_for(opened)
    keeps_hands = opened.visit.tournament.table_scoring == TableScoring.HANDS
    return Scoring(
        match_id=opened.match.id,
        names=opened.summary.names,
        reported=reported,
        must_answer=reported is not None and reported.report.entry_id != entry.id,
        game=game_console(opened) if keeps_hands and not reported else None,
        undo=opened.annulment_of(players_last_hand(opened.record, opened.events)),
        key=secrets.token_hex(16),
        score_form=form if isinstance(form, ResultForm) else None,
        order_form=form if isinstance(form, OrderForm) else None,
        is_form_open=form.is_bound or not (keeps_hands or reported),
    )
