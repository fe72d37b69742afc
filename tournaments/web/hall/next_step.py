"""The one thing that the organizer should do next."""

from dataclasses import dataclass

from tournaments.models import Role
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.focus import Focus
from tournaments.queries.draws.placings import Results
from tournaments.queries.draws.summaries import DueDraw
from tournaments.queries.draws.titles import stage_titles
from tournaments.queries.hall.requests import under_appeal
from tournaments.queries.hall.status import HallStatus
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext
from tournaments.web.components.basics import Link
from tournaments.web.season.matters import SeasonMatters
from tournaments.web.visit import Visit


@dataclass(frozen=True, slots=True)
class NextStep:
    title: str
    reason: str
    link: Link
    article: str | None = None


def next_step(
    visit: Visit, results: Results, focus: Focus, season: SeasonMatters | None
) -> NextStep:
    if results.is_over:
        return _at_the_end(visit, results)
    if visit.tournament.is_held_elsewhere:
        link = Link(_("Details"), visit.url("organizer-mirror"))
        return NextStep(_("Only to be read here"), _("It is being run somewhere else."), link)
    if season and season.disputes:
        return _to_settle(visit, season)
    if focus.draft:
        link = Link(_("See the draft"), visit.url("organizer-draw"))
        return NextStep(_("Publish the draw"), _("Only you can see the draft."), link)
    if focus.due:
        return _to_draw(visit, focus.due)
    if visit.tournament.published:
        return _during_play(visit, season)
    reason = _("Paste the WhatsApp list, or type the players' names.")
    return NextStep(
        _("Sign up the duplas"), reason, Link(_("Sign up"), visit.url("organizer-entries"))
    )


def _at_the_end(visit: Visit, results: Results) -> NextStep:
    played = [title for title in results.titles if title.placings]
    if played and all(title.champion for title in played):
        names = "; ".join(
            f"{name} ({title.name})" if len(played) > 1 else name
            for title in played
            for name in title.winners
        )
        title = _("Champions: {name}").format(name=names)
        link = Link(_("See the podium"), visit.url("organizer-podium"), icon="cup")
        return NextStep(title, _("Every match is over. Time for the prizes."), link)
    reason = _("It ended with no champion. Correct its score sheet with your decision.")
    article = visit.tournament.ruleset.articles.unforeseen
    return NextStep(_("Decide the final"), reason, _to_the_sheets(visit), article)


def _to_draw(visit: Visit, due: DueDraw) -> NextStep:
    url = visit.url("organizer-draw")
    if due.takes_reentries:
        reason = _("Mark the losers who re-enter, before the next draw.")
        return NextStep(_("Repescagem"), reason, Link(_("Open"), url))
    if due.is_an_opening:
        reason = _("Once every dupla is signed up.")
    else:
        reason = _("Every match that it waits for is over.")
    return NextStep(f"{_('Draw now')}: {due.title}", reason, Link(_("Go to the draw"), url))


def _during_play(visit: Visit, season: SeasonMatters | None) -> NextStep:
    tournament, hall = visit.tournament, HallStatus(visit.tournament)
    if hall.finished_count == hall.total and under_appeal(tournament).exists():
        reason = _("The tournament goes on after the committee's verdict.")
        return NextStep(_("Judge the appeal"), reason, Link(_("Committee"), visit.url("committee")))
    if season:
        return _during_a_season(visit, season, hall)
    if tournament.calls_held:
        link = Link(_("Tables"), visit.url("organizer-tables"))
        return NextStep(_("Resume the calls"), _("A break: no new match is being called."), link)
    has_referees = tournament.staff.filter(role=Role.REFEREE, revoked=False).exists()
    if not has_referees and not hall.finished_count:
        reason = _(
            "Each gets a link for their phone. With no referees, type in the paper score sheets."
        )
        link = Link(_("Invite"), visit.url("organizer-staff"))
        return NextStep(_("Invite the referees"), reason, link)
    reason = _(
        "What referees enter arrives by itself. Tables kept on paper bring their score sheet."
    )
    return NextStep(_("Collect the results"), reason, _to_the_sheets(visit))


def _to_settle(visit: Visit, season: SeasonMatters) -> NextStep:
    first = season.disputes[0].summary
    reason = _("{names}: they do not agree. What you type is what counts.")
    link = Link(_("Type the result"), visit.url("organizer-sheet", first.match.number))
    return NextStep(_("Decide a disputed result"), reason.format(names=first.names), link)


def _during_a_season(visit: Visit, season: SeasonMatters, hall: HallStatus) -> NextStep:
    url = visit.url("organizer-season")
    link = Link(_("See the rounds"), url)
    if season.call_count:
        return NextStep(_("Answer the duplas"), _("Someone wants to talk to you."), link)
    undated = hall.to_play.filter(stage__calendar__isnull=True, scheduled_at=None, is_moved=False)
    if stage := undated.values_list("stage__number", flat=True).first():
        reason = _("Give the first date, and the others follow from it.")
        titles = stage_titles(graph_in(visit.tournament))
        if len(titles) > 1:
            reason = f"{titles[stage]}. {reason}"
        return NextStep(_("Date the rounds"), reason, Link(_("Calendar"), f"{url}?stage={stage}"))
    if late := season.late_count:
        title = ngettext("{n} match is past its date", "{n} matches are past their date", late)
        reason = _("Ask the duplas for the result, or give another date.")
        return NextStep(title.format(n=late), reason, link)
    if postponed := hall.to_play.filter(scheduled_at=None, is_moved=True).count():
        title = ngettext(
            "{n} postponed match has no date", "{n} postponed matches have no date", postponed
        )
        return NextStep(title.format(n=postponed), _("Give it one, or wait for a proposal."), link)
    if hall.to_play.exists() and not hall.to_play.filter(is_moved=False).exists():
        reason = _("Whatever comes next waits for their results.")
        return NextStep(_("Only postponed matches are left"), reason, link)
    if not hall.finished_count and not season.pending:
        reason = _("With it they see their dates, report results and move matches by themselves.")
        link = Link(_("Duplas"), visit.url("organizer-entries"))
        return NextStep(_("Send each dupla its link"), reason, link)
    reason = _("The duplas report and confirm their own results. A dispute appears here.")
    return NextStep(_("Nothing needs you now"), reason, link)


def _to_the_sheets(visit: Visit) -> Link:
    return Link(_("Type in score sheets"), visit.url("organizer-sheets"))
