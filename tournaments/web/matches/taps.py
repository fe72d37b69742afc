"""The tap protocol: one JSON request and one JSON answer. docs/hall.md describes it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from http import HTTPStatus
from typing import Literal, TypedDict

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from pydantic import ValidationError

from rules.game import Json
from tournaments.models import Match, Role
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.services.confirmation import NeedsConfirmation, Passage, Question
from tournaments.services.matches.events import stale
from tournaments.services.matches.taps import Tap, save_referees_tap
from tournaments.services.problems import Malformed, NotFound, Problem
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import visit_by
from tournaments.web.confirmation import confirmation_page
from tournaments.web.matches.open_match import OpenMatch
from tournaments.web.matches.pad import SeatedMatch, seated_match
from tournaments.web.visit import Visit

SaveTap = Callable[[Match, Actor, Tap], int]


class AskedQuestion(TypedDict):
    key: str
    text: str
    html: str


class TapAnswer(TypedDict, total=False):
    outcome: Literal["saved", "question", "stale", "other_sides", "refused"]
    events: int
    """When it is saved: how long the record was just after it. The next tap has seen that many."""
    message: str
    article: str | None
    question: AskedQuestion
    entered: list[str]
    """When it is stale: what was written that its author had not seen."""
    match: SeatedMatch
    """As it stands now."""


@dataclass(frozen=True, slots=True)
class TapButton:
    label: str
    event: Json
    style: str = ""


@never_cache
@require_POST
def referees_tap(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    try:
        visit = visit_by(request, slug, Role.REFEREE)
        return respond_to_tap(visit, number, save_referees_tap)
    except Problem as problem:
        return refusal_of(problem)


def respond_to_tap(visit: Visit, number: int, save: SaveTap) -> HttpResponse:
    is_json = visit.request.content_type == "application/json"
    try:
        tap = Tap.model_validate_json(visit.request.body if is_json else "")
    except ValidationError as error:
        raise Malformed("malformed", _("The request could not be read.")) from error
    status, answer = answer_to(visit, number, tap, save)
    return JsonResponse(answer, status=status)


def refusal_of(problem: Problem) -> HttpResponse:
    """For a tap that never reached its match."""
    return JsonResponse(
        TapAnswer(outcome="refused", message=problem.message), status=problem.status
    )


def answer_to(visit: Visit, number: int, tap: Tap, save: SaveTap) -> tuple[int, TapAnswer]:
    """With the HTTP status."""
    matches = visit.tournament.matches.published().with_sides()
    match = matches.filter(number=number).first()
    if match is None:
        raise NotFound("not_found", _("There is no such match."))
    try:
        status, answer = 200, TapAnswer(outcome="saved", events=save(match, visit.actor, tap))
        match.refresh_from_db(fields=["state", "status", "event_count", "table"])
    except NeedsConfirmation as needed:
        status, answer = HTTPStatus.CONFLICT.value, _question(visit, needed.question)
    except Problem as problem:
        match = matches.filter(id=match.id).first() or match
        status, answer = problem.status, _refusal(OpenMatch(visit, match), tap, problem)
    answer["match"] = seated_match(visit, MatchSummary(match))
    return status, answer


def _question(visit: Visit, question: Question) -> TapAnswer:
    page = confirmation_page(visit, question, back_url="#")
    said = [text for passage in question.passages for text in _in_words(passage)]
    said += [box.numbered for passage in page.passages for box in passage.matches]
    html = render_to_string("matches/taps/tap_question.html", {"page": page})
    asked = AskedQuestion(key=question.key, text=dotted(question.title, *said), html=html)
    return TapAnswer(outcome="question", question=asked)


def _in_words(passage: Passage) -> Iterator[str]:
    yield from passage.items
    yield from (dotted(line.text, line.consequence) for line in passage.lines)
    for sentence in passage.sentences:
        yield f"{sentence.text} Art. {sentence.article}" if sentence.article else sentence.text


def _refusal(opened: OpenMatch, tap: Tap, problem: Problem) -> TapAnswer:
    if problem.code not in ("stale", "key_reused"):
        article = problem.details.get("article")
        return TapAnswer(
            outcome="refused", message=problem.message, article=str(article) if article else None
        )
    message = stale(opened.match).message
    if tap.seen.entries != opened.match.entry_ids:
        return TapAnswer(outcome="other_sides", message=message)
    return TapAnswer(
        outcome="stale", message=message, entered=_entered_since(opened, tap.seen.events)
    )


def _entered_since(opened: OpenMatch, seen: int) -> list[str]:
    unseen = zip(opened.record.lines[seen:], opened.events[seen:], strict=True)
    by = _("by {name}")
    return [
        dotted(opened.voice.say(line.remark.text), event.author and by.format(name=event.author))
        for line, event in unseen
    ]
