"""A match's score sheet, as anyone sees it."""

from dataclasses import dataclass
from typing import ClassVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from tournaments.models import Tournament
from tournaments.queries.draws.titles import spell_terms
from tournaments.queries.matches.records import sheets_of
from tournaments.queries.matches.summaries import MatchSummary, Situation
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import public_page
from tournaments.web.components.basics import Attributes, Link, Notice, Tag
from tournaments.web.components.dates import date_line
from tournaments.web.components.match_status import countdown_of, status_of
from tournaments.web.components.record_lines import (
    AnnulledSheet,
    GameLines,
    annulled_sheet,
    by_game,
)
from tournaments.web.components.scoreboards import Scoreboard, watched_scoreboard
from tournaments.web.frame import Live, Page, show


@dataclass(frozen=True)
class PublicMatchPage(Page):
    template: ClassVar[str] = "matches/public.html"
    summary: MatchSummary
    about: str
    countdown: Attributes
    scoreboard: Scoreboard
    status: list[Tag]
    notice: Notice | None
    games: list[GameLines]
    annulled: list[AnnulledSheet]
    sides: list[Link]


@public_page
def match(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    found = get_object_or_404(tournament.matches.published().with_sides(), number=number)
    summary = MatchSummary(found)
    *annulled, latest = sheets_of(tournament, found)
    broken = _("This version of Tento cannot read this score sheet. The stored result stands.")
    where = found.table and summary.where
    # While it is to be played, its status is its date.
    if tournament.is_a_season and summary.situation is not Situation.IN_THE_QUEUE:
        where = date_line(tournament, summary)
    page = PublicMatchPage(
        summary=summary,
        about=dotted(summary.title, where, spell_terms(found.options)),
        countdown=countdown_of(summary),
        scoreboard=watched_scoreboard(tournament, summary),
        status=status_of(summary, in_a_season=tournament.is_a_season),
        notice=Notice(broken, icon="alert") if latest.is_broken else None,
        games=by_game(latest.lines),
        annulled=[*map(annulled_sheet, annulled)],
        sides=[
            Link(side.name, reverse("public-entry", args=[tournament.slug, side.entry.number]))
            for side in summary.sides
            if side.entry
        ],
    )
    return show(request, page, tournament, live=Live(match_id=found.id))
