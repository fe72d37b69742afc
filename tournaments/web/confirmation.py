"""The one page on which a service's `Question` is asked."""

from dataclasses import dataclass
from typing import ClassVar

from django.http import HttpRequest, HttpResponse

from tournaments.models import Match
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.services.confirmation import Consent, Passage, Question
from tournaments.text.wording import gettext as _
from tournaments.web.components.bars import Bar, closing_to, match_bar
from tournaments.web.components.match_boxes import MatchBox, match_box
from tournaments.web.components.record_lines import RecordLine, record_line
from tournaments.web.components.scoreboards import Scoreboard, scoreboard
from tournaments.web.frame import Page, show
from tournaments.web.visit import CONFIRMED, Visit


@dataclass(frozen=True, slots=True)
class ShownPassage:
    said: Passage
    lines: list[RecordLine]
    matches: list[MatchBox]


@dataclass(frozen=True, slots=True)
class HiddenField:
    name: str
    value: str


@dataclass(frozen=True)
class ConfirmationPage(Page):
    template: ClassVar[str] = "confirmation.html"
    bar: Bar
    question: Question
    scoreboard: Scoreboard | None
    passages: list[ShownPassage]
    action: str
    fields: list[HiddenField]
    """The request, to be sent again."""
    back_url: str


def confirmation_page(visit: Visit, question: Question, back_url: str) -> ConfirmationPage:
    """The write has been rolled back by now, so matches are shown as they still stand."""
    heading, matches = _("Check and confirm"), visit.tournament.matches.with_sides()
    bar, board = Bar(heading, visit.tournament.name, closing_to(back_url)), None
    if question.match_id:
        summary = MatchSummary(matches.get(id=question.match_id))
        bar = match_bar(heading, summary, closing_to(back_url))
        board = (
            scoreboard(visit.tournament, summary, question.preview) if question.preview else None
        )
    sent = visit.request.POST.lists()
    return ConfirmationPage(
        bar=bar,
        question=question,
        scoreboard=board,
        passages=[_shown(visit, passage) for passage in question.passages],
        action=visit.request.get_full_path(),
        fields=[HiddenField(name, value) for name, values in sent for value in values],
        back_url=back_url,
    )


def _shown(visit: Visit, passage: Passage) -> ShownPassage:
    matches = Match.objects.filter(id__in=passage.match_ids).with_sides()
    return ShownPassage(
        said=passage,
        lines=[record_line(line, with_note=True) for line in passage.lines],
        matches=[match_box(visit.tournament, MatchSummary(match)) for match in matches],
    )


def consent_in(request: HttpRequest) -> Consent:
    return Consent(answers=frozenset(request.POST.getlist(CONFIRMED)))


def ask(request: HttpRequest, question: Question, back_url: str, **carried: str) -> HttpResponse:
    """`carried` is sent with the answer. Earlier answers are not, since this one replaces them."""
    sent = {name: request.POST[name] for name in request.POST if name != CONFIRMED} | carried
    page = ConfirmationPage(
        bar=Bar(_("Check and confirm"), "Tento", closing_to(back_url)),
        question=question,
        scoreboard=None,
        passages=[ShownPassage(passage, [], []) for passage in question.passages],
        action=request.get_full_path(),
        fields=[HiddenField(name, str(value)) for name, value in sent.items()],
        back_url=back_url,
    )
    return show(request, page)
