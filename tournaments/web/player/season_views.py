"""What a dupla does about any of its matches, in a season."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from django.contrib import messages
from django.http import HttpResponse

from tournaments.formats.advancement import Status
from tournaments.models import Match, Role
from tournaments.queries.draws.titles import spell_terms
from tournaments.queries.season.pending import Pending, pending_about
from tournaments.services.hall.referee_calls import call_referee
from tournaments.services.matches.events import stale, why_unplayable
from tournaments.services.matches.reports import report
from tournaments.services.season.proposals import answer_proposal, propose
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import form_page_for
from tournaments.web.components.bars import Bar, closing_to
from tournaments.web.components.basics import Link
from tournaments.web.components.match_boxes import MatchBox, match_box
from tournaments.web.forms import Form, number_in
from tournaments.web.frame import Live, Page
from tournaments.web.matches.open_match import Guards, OpenMatch
from tournaments.web.matches.order_form import OrderForm
from tournaments.web.player.page import OwnEntry, result_form_for
from tournaments.web.player.result_form import ResultForm
from tournaments.web.player.season import OwnSeason, Waiting
from tournaments.web.player.season_forms import OrganizerCallForm, ProposalForm
from tournaments.web.player.views import player_action
from tournaments.web.visit import Visit

player_form_page = form_page_for(Role.PLAYER)


@dataclass(frozen=True)
class OwnMatchPage(Page):
    template: ClassVar[str] = "season/own_match.html"
    bar: Bar
    box: MatchBox
    terms: str
    waiting: list[Waiting]
    guards: Guards
    score_form: ResultForm | None
    order_form: OrderForm | None
    """In its place, for more than two sides."""
    why_no_form: str
    links: list[Link]


@dataclass(frozen=True)
class OwnFormPage(Page):
    template: ClassVar[str] = "season/own_form.html"
    bar: Bar
    box: MatchBox | None
    waiting: list[Waiting]
    introduction: str
    form: Form
    button: str


@dataclass(frozen=True)
class _Opened:
    """One of a dupla's matches, for whoever holds its link."""

    own: OwnEntry
    match: Match

    @classmethod
    def numbered(cls, own: OwnEntry, number: int) -> "_Opened | None":
        tournament = own.visit.tournament
        matches = tournament.matches.published().with_sides()
        match = matches.filter(number=number, sides__entry=own.entry).first()
        return cls(own, match) if match and tournament.is_a_season else None

    @cached_property
    def opened(self) -> OpenMatch:
        return OpenMatch(self.own.visit, self.match)

    @cached_property
    def pending(self) -> Pending:
        return pending_about(self.own.visit.tournament, [self.opened.summary])[0]

    def waiting(self) -> list[Waiting]:
        cards = OwnSeason(self.own.visit.tournament, self.own.entry, [self.pending]).waiting()
        return [card.seen_from(self.own.visit.request.path) for card in cards]

    def box(self) -> MatchBox:
        return match_box(self.own.visit.tournament, self.opened.summary)

    def url(self, route: str) -> str:
        return self.own.visit.url(route, self.own.entry.number, self.match.number)


@player_form_page
def own_match(visit: Visit, number: int, match_number: int) -> HttpResponse:
    own = OwnEntry.numbered(visit, number)
    its = _Opened.numbered(own, match_number)
    if its is None:
        return _not_its_match(own)
    opened = its.opened
    if not its.match.is_on:
        if visit.sent is not None:
            messages.error(visit.request, stale(its.match).message)
        return visit.show(_match_page(its, None), Live(match_id=its.match.id))
    form, waiting = result_form_for(opened, visit.sent), its.pending.waiting
    if isinstance(form, ResultForm) and waiting and waiting.report.entry_id == own.entry.id:
        form.start_from(waiting.report.events)
    if form.is_valid():
        with opened.explaining(form):
            submission = opened.submission(form.events())
            report(visit.tournament.id, its.own.visit.actor, its.match.id, submission)
            its.match.refresh_from_db(fields=["status"])
            if its.match.status == Status.FINISHED:  # the other dupla had said the same
                return visit.go_to("player", number, saying=_("The result is confirmed."))
            return visit.go_to("player", number, saying=_("The result was sent."))
    return visit.show(_match_page(its, form), Live(match_id=its.match.id))


@player_form_page
def propose_a_date(visit: Visit, number: int, match_number: int) -> HttpResponse:
    own = OwnEntry.numbered(visit, number)
    its = _Opened.numbered(own, match_number)
    if its is None:
        return _not_its_match(own)
    if not its.match.is_on:
        messages.error(visit.request, _why_no_form(its.match))
        return visit.go_to("player-match", number, match_number)
    form = ProposalForm(its.own.entry, its.pending, visit.sent)
    if form.is_valid():
        with form.explaining():
            moment, venue = form.cleaned_data["scheduled_at"], form.cleaned_data["venue"]
            propose(visit.tournament.id, its.own.visit.actor, its.match.id, moment, venue)
            return visit.go_to("player", number, saying=_("The proposal was sent."))
    page = OwnFormPage(
        bar=_bar(its.own, _("Propose another date")),
        box=its.box(),
        waiting=its.waiting(),
        introduction=_("The match moves only once the other dupla accepts."),
        form=form,
        button=_("Send it to the other dupla"),
    )
    return visit.show(page)


@player_action
def accept_date(visit: Visit, number: int, proposal_id: int) -> HttpResponse:
    actor = OwnEntry.numbered(visit, number).visit.actor
    answer_proposal(visit.tournament.id, actor, proposal_id, agrees=True)
    return visit.go_to("player", number, saying=_("The match has its new date."))


@player_action
def refuse_date(visit: Visit, number: int, proposal_id: int) -> HttpResponse:
    actor = OwnEntry.numbered(visit, number).visit.actor
    answer_proposal(visit.tournament.id, actor, proposal_id, agrees=False)
    return visit.go_to("player", number, saying=_("The match keeps its date."))


@player_form_page
def reach_the_organizer(visit: Visit, number: int) -> HttpResponse:
    own = OwnEntry.numbered(visit, number)
    if not visit.tournament.is_a_season or not own.journey.matches:
        return visit.go_to("player", number)
    form = OrganizerCallForm(own.journey, number_in(visit.request.GET, "match"), visit.sent)
    if form.is_valid():
        with form.explaining():
            match_id, reason = form.cleaned_data["match"], form.cleaned_data["reason"]
            call_referee(visit.tournament.id, own.visit.actor, match_id, reason)
            return visit.go_to("player", number)
    page = OwnFormPage(
        bar=_bar(own, _("Talk to the organizer")),
        box=None,
        waiting=[],
        introduction=_("It appears on the organizer's dashboard, and the other dupla sees it too."),
        form=form,
        button=_("Tell the organizer"),
    )
    return visit.show(page)


def _not_its_match(own: OwnEntry) -> HttpResponse:
    """As from an old tab, after another draw or a change of mode."""
    messages.error(own.visit.request, _("That match is no longer here. This is how things stand."))
    return own.visit.go_to("player", own.entry.number)


def _bar(own: OwnEntry, heading: str) -> Bar:
    return Bar(heading, own.entry.name, closing_to(own.visit.url("player", own.entry.number)))


def _match_page(its: _Opened, form: ResultForm | OrderForm | None) -> OwnMatchPage:
    own, match, summary = its.own, its.match, its.opened.summary
    calling = f"{own.visit.url('player-organizer', own.entry.number)}?match={match.number}"
    waiting = its.waiting()
    offered = {link.url for card in waiting for link in card.links}
    links = [
        *[Link(_("Propose another date"), its.url("player-date"))] * match.is_on,
        Link(_("Talk to the organizer"), calling),
    ]
    return OwnMatchPage(
        bar=_bar(own, summary.title),
        box=its.box(),
        terms=dotted(summary.scores, spell_terms(match.options)),
        waiting=waiting,
        guards=its.opened.guards,
        score_form=form if isinstance(form, ResultForm) else None,
        order_form=form if isinstance(form, OrderForm) else None,
        why_no_form="" if form else _why_no_form(match),
        links=[link for link in links if link.url not in offered],
    )


def _why_no_form(match: Match) -> str:
    if match.status == Status.FINISHED:
        return _("This match has a result already. If it is wrong, talk to the organizer.")
    return why_unplayable(match)
