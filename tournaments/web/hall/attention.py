"""What waits for the organizer during play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils import timezone

from rules.phrases import spell_score
from tournaments.models import Entry, Substitution
from tournaments.queries.entries.walkovers import no_shows_in
from tournaments.queries.hall.requests import open_calls, under_appeal
from tournaments.queries.hall.status import HallStatus
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Button, Link, Tag
from tournaments.web.components.journeys import spell_substitution
from tournaments.web.components.referee_calls import calls_heading
from tournaments.web.visit import Visit


@dataclass(frozen=True, slots=True)
class Matter:
    title: str
    tag: Tag | None = None
    detail: str = ""
    article: str | None = None
    link: Link | None = None
    buttons: Sequence[Button] = ()
    lines: Sequence[str] = ()
    other_link: Link | None = None

    @property
    def is_wordy(self) -> bool:
        """On a phone its buttons then go under it."""
        return bool(self.lines or self.other_link or (self.link and self.buttons))


def matters_for(visit: Visit) -> Iterator[Matter]:
    tournament = visit.tournament
    for match in under_appeal(tournament):
        yield _appeal(visit, MatchSummary(match))
    for asked in tournament.substitutions.filter(answered_at=None).select_related("entry"):
        yield _substitution(visit, asked)
    if not tournament.is_a_season:
        yield from _at_the_tables(visit)
    for entry in no_shows_in(tournament):
        yield _no_show(visit, entry)


def _at_the_tables(visit: Visit) -> Iterator[Matter]:
    tournament = visit.tournament
    if calls := open_calls(tournament, visit.staff):
        yield Matter(calls_heading(len(calls)), link=Link(_("Open"), visit.url("referee-hall")))
    for summary in HallStatus(tournament).past_their_time(timezone.now()):
        yield _late(visit, summary)
    for summary in HallStatus(tournament).past_their_grace(timezone.now()):
        yield _not_started(visit, summary)


def _appeal(visit: Visit, summary: MatchSummary) -> Matter:
    return Matter(
        title=f"{summary.where}: {summary.names}",
        tag=Tag(_("Under appeal"), "tag--hold", "pause"),
        detail=_("The clock is stopped, and the next match waits."),
        article=visit.tournament.ruleset.articles.referee,
        link=Link(_("Verdict"), visit.url("verdict", summary.match.number)),
    )


def _substitution(visit: Visit, asked: Substitution) -> Matter:
    return Matter(
        title=spell_substitution(asked),
        tag=Tag(asked.entry.name, "tag--call"),
        detail=asked.reason or _("A registered reserve."),
        article=visit.tournament.ruleset.articles.substitution,
        buttons=[
            Button(_("Approve"), visit.url("organizer-approve-substitution", asked.id)),
            Button(_("Refuse"), visit.url("organizer-refuse-substitution", asked.id), "btn--alert"),
        ],
    )


def _late(visit: Visit, summary: MatchSummary) -> Matter:
    return Matter(
        title=f"{summary.where}: {summary.names}",
        tag=Tag(_("Time is up"), "tag--late", "alert"),
        detail=spell_score(summary.match.state["score"]),
        article=visit.tournament.ruleset.articles.clock,
        link=Link(_("Open"), visit.url("console", summary.match.number)),
    )


def _not_started(visit: Visit, summary: MatchSummary) -> Matter:
    return Matter(
        title=f"{summary.where}: {summary.names}",
        tag=Tag(_("Grace is over"), "tag--late", "alert"),
        detail=_("Nothing says that it has begun. Start its clock, or give a walkover."),
        link=Link(_("Open"), visit.url("console", summary.match.number)),
    )


def _no_show(visit: Visit, entry: Entry) -> Matter:
    withdraw = visit.url("organizer-withdraw", entry.number)
    detail = _("It will be called again, and hold up a table, unless it withdraws.")
    if visit.tournament.is_a_season:
        detail = _("Its other matches stand, unless it withdraws.")
    return Matter(
        title=entry.name,
        tag=Tag(_("Did not come"), "tag--call"),
        detail=detail,
        buttons=[Button(_("Record a withdrawal"), withdraw, "btn--alert")],
    )
