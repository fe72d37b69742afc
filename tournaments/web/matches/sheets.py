"""Typing in paper súmulas one after another, by keyboard alone or by touch."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.contrib import messages
from django.http import HttpResponse

from rules.game import Json
from rules.refusal import Refusal
from scoring import paper
from tournaments.formats.ties import lacks_tentos
from tournaments.queries.draws.standings import ranks_by_tentos
from tournaments.queries.draws.titles import spell_terms
from tournaments.queries.hall.status import HallStatus, first_of
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.queries.season.pending import pending_about
from tournaments.services.matches import doubts
from tournaments.services.problems import AgainstTheRules
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action, organizer_form_page, organizer_page
from tournaments.web.components.basics import Notice
from tournaments.web.components.dates import date_line
from tournaments.web.components.match_boxes import MatchList, match_list
from tournaments.web.components.printing import DocumentButton, document_button
from tournaments.web.components.sides import SideLabel, side_labels
from tournaments.web.components.tiles import TABLES_PER_PAGE
from tournaments.web.entries.public import number_and_players
from tournaments.web.forms import Form, number_in
from tournaments.web.frame import Live, Page
from tournaments.web.matches.number_form import MatchNumberForm
from tournaments.web.matches.open_match import Guards, OpenMatch
from tournaments.web.matches.order_form import OrderForm
from tournaments.web.visit import Visit

RECENT_RESULTS = 8
RESULT_FIELDS = ("placings", "winner", "reason", "scores", "games_won", "absent")
_DOUBTS = (
    doubts.about_a_paper_for_other_sides,
    doubts.about_a_paper_ahead_of_its_call,
    doubts.about_a_walkover,
    doubts.about_replacing_the_result,
    doubts.about_the_time,
)


class SheetForm(Form):
    def __init__(self, opened: OpenMatch, *args: Any) -> None:
        super().__init__(*args)
        self.record = opened.record
        self.is_tallied = opened.record.terms.ruleset.is_tallied
        self.fields["scores"] = forms.CharField(
            label=_("Score"),
            help_text=self._hint(),
            required=False,
            widget=forms.TextInput(
                {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
            ),
        )
        if self.record.terms.options.time_limit:
            self.fields["on_time"] = forms.BooleanField(
                label=_("It ended at the time limit: the last score is an unfinished game"),
                required=False,
            )

    def _hint(self) -> str:
        length, won = self.record.terms.options.length, paper.example_score(self.record.terms)
        if not length.has_games and length.has_level_games:
            return _("The tentos, as {score}. A level score is a draw.").format(score=won)
        if not length.has_games:
            return _("The tentos, as {score}; or only who won, as 1x0 or 0x1.").format(score=won)
        lost = "x".join(reversed(won.split("x")))
        scores = [won, lost, won][: length.most_games]
        games = max(1, length.games - 1) if length.fixed_games else length.games_to_win
        said = _("Tentos of each game, as {scores}; or only the games, as {games}x1.")
        return said.format(scores=" ".join(scores), games=games + length.has_a_decider)

    def events(self) -> list[Json]:
        on_time = self.cleaned_data.get("on_time", False)
        scores = paper.read_scores(self.cleaned_data["scores"], 2, are_large=not self.is_tallied)
        return paper.events_for_scores(self.record, scores, on_time=on_time)


@dataclass(frozen=True, slots=True)
class Undo:
    label: str
    url: str
    guards: Guards


@dataclass(frozen=True)
class SheetsPage(Page):
    template: ClassVar[str] = "matches/sheets.html"
    number_form: MatchNumberForm
    lists: list[MatchList]
    undo: Undo | None


@organizer_page
def sheets(visit: Visit) -> HttpResponse:
    tournament, form = visit.tournament, MatchNumberForm(visit)
    form.focus("number")
    if form.is_valid():
        return visit.go_to("organizer-sheet", form.cleaned_data["number"])
    hall, route = HallStatus(tournament), "organizer-sheet"
    if tournament.is_a_season:
        awaited = first_of(hall.to_play)
    else:
        awaited = first_of(hall.at_tables, TABLES_PER_PAGE) + first_of(hall.queue)
        awaited.sort(key=lambda summary: summary.match.number)
    total = hall.at_tables.count() + hall.queued_count
    lists = [
        match_list(tournament, _("No result yet"), awaited, route, total),
        match_list(tournament, _("Latest results"), first_of(hall.finished, RECENT_RESULTS), route),
    ]
    return visit.show(
        SheetsPage(form, lists, _undo(visit)), Live() if tournament.published else None
    )


def _undo(visit: Visit) -> Undo | None:
    """A walkover takes one tap, so the page that follows it offers to take it back."""
    number = number_in(visit.request.GET, "walkover") or 0
    match = visit.tournament.matches.published().begun().filter(number=number).first()
    if match is None or not match.state["absent"]:
        return None
    opened, label = OpenMatch(visit, match), _("Undo the walkover of match {n}").format(n=number)
    return Undo(label, opened.url("organizer-undo-walkover"), opened.guards)


@organizer_action(on="organizer-sheet")
def undo_walkover(visit: Visit, number: int) -> HttpResponse:
    opened = OpenMatch.numbered(visit, number)
    if annulments := opened.annulments_of_everything():
        opened.submit(annulments[:1])
    return visit.go_to("organizer-sheet", number, saying=_("The walkover was undone."))


@dataclass(frozen=True, slots=True)
class SheetSide:
    label: SideLabel
    detail: str


@dataclass(frozen=True)
class SheetPage(Page):
    template: ClassVar[str] = "matches/sheet.html"
    number: int
    summary: MatchSummary
    scores_in_brackets: str
    about: str
    claims: list[Notice]
    """What a season's duplas have reported."""
    guards: Guards
    sides: list[SheetSide]
    score_form: SheetForm | None
    order_form: OrderForm | None
    """In its place, at a table of more than two."""
    print_buttons: list[DocumentButton]
    draw_url: str
    """Where the match can end level."""
    clear_url: str


@organizer_form_page
def sheet(visit: Visit, number: int) -> HttpResponse:
    opened = OpenMatch.numbered(visit, number)
    if not opened.match.is_playable:
        return visit.go_to("organizer-sheets")
    kind = OrderForm if opened.summary.has_many_sides else SheetForm
    form = kind(opened, visit.sent)
    form.focus("place_0" if opened.summary.has_many_sides else "scores")
    if form.is_valid():
        with opened.explaining(form, field="scores"):
            return _save(opened, form.events())
    return visit.show(_page(opened, form))


@organizer_action(on="organizer-sheet")
def name_the_winner(visit: Visit, number: int, side: int) -> HttpResponse:
    reason = {"reason": "time"} if "on_time" in visit.request.POST else {}
    return _end(OpenMatch.numbered(visit, number), {"type": "result", "winner": side, **reason})


@organizer_action(on="organizer-sheet")
def call_it_a_draw(visit: Visit, number: int) -> HttpResponse:
    return _end(OpenMatch.numbered(visit, number), {"type": "result", "winner": None})


@organizer_action(on="organizer-sheet")
def give_walkover(visit: Visit, number: int, side: int | None = None) -> HttpResponse:
    """Against that side or, with none, against them all."""
    opened = OpenMatch.numbered(visit, number)
    absent = [*range(len(opened.match.entry_ids))] if side is None else [side]
    return _end(opened, {"type": "walkover", "absent": absent})


@organizer_action(on="organizer-sheet")
def clear(visit: Visit, number: int) -> HttpResponse:
    """For a súmula that was typed under the wrong number."""
    opened = OpenMatch.numbered(visit, number)
    if annulments := opened.annulments_of_everything():
        opened.submit(annulments, doubts.about_clearing)
    said = _("The score sheet of match {n} is blank again.").format(n=number)
    return visit.go_to("organizer-sheets", saying=said)


def _end(opened: OpenMatch, ending: Json) -> HttpResponse:
    try:
        return _save(opened, paper.events_for_ending(opened.record, ending))
    except Refusal as refusal:
        raise AgainstTheRules.of(refusal, opened.voice) from refusal


def _save(opened: OpenMatch, events: list[Json]) -> HttpResponse:
    visit, number = opened.visit, opened.match.number
    if _changes_nothing(opened, events):
        said = _("Match {n} already had that result.").format(n=number)
        return visit.go_to("organizer-sheets", saying=said)
    opened.submit(events, *_DOUBTS)
    saved = OpenMatch.numbered(visit, number).summary
    if lacks_tentos(saved.match.state, saved.match.length) and ranks_by_tentos(saved.match):
        messages.warning(visit.request, _missing_tentos_warning(number))
    said = _("Match {n}: {outcome}").format(n=number, outcome=saved.outcome)
    said = f"{said} ({saved.winners_scores})" if saved.scores else said
    query = f"?walkover={number}" if events[-1]["type"] == "walkover" else ""
    return visit.go_to("organizer-sheets", saying=said, suffix=query)


def _missing_tentos_warning(number: int) -> str:
    said = _(
        "Match {n} was saved with no tentos, which break ties in this stage. If the paper has "
        "them, type it again."
    )
    return said.format(n=number)


def _changes_nothing(opened: OpenMatch, events: list[Json]) -> bool:
    """The same paper was typed in again."""
    if not any(event["type"] == "void" for event in events):
        return False
    typed, stored = dict(opened.preview(events).state), dict(opened.match.state)
    return all(typed[name] == stored[name] for name in RESULT_FIELDS)


def _claims(opened: OpenMatch) -> list[Notice]:
    if not opened.visit.tournament.is_a_season:
        return []
    (pending,) = pending_about(opened.visit.tournament, [opened.summary])
    return [Notice(each.attributed, icon="flag") for each in pending.claims if pending.is_reported]


def _page(opened: OpenMatch, form: SheetForm | OrderForm) -> SheetPage:
    visit, summary, number = opened.visit, opened.summary, opened.match.number
    buttons = [document_button(visit, "blank-sheets", _("Print it blank"), number=number)]
    if opened.match.event_count:
        buttons.append(
            document_button(visit, "filled-sheets", _("Print it filled in"), number=number)
        )
    sides = zip(summary.sides, side_labels(summary), strict=True)
    return SheetPage(
        number=number,
        summary=summary,
        scores_in_brackets=f" ({summary.winners_scores})" if summary.scores else "",
        about=dotted(
            summary.title, date_line(visit.tournament, summary), spell_terms(opened.match.options)
        ),
        claims=_claims(opened),
        guards=opened.guards,
        sides=[
            SheetSide(label, number_and_players(side.entry)) for side, label in sides if side.entry
        ],
        score_form=form if isinstance(form, SheetForm) else None,
        order_form=form if isinstance(form, OrderForm) else None,
        print_buttons=buttons,
        draw_url=opened.url("organizer-sheet-draw") if opened.match.length.may_be_drawn else "",
        clear_url=opened.url("organizer-clear-sheet") if opened.match.has_begun else "",
    )
