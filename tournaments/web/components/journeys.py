"""An entry's ticket, which says where to sit, and its path through the tournament."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from django.utils.text import capfirst

from scoring.state import Reason
from tournaments.formats.advancement import Status
from tournaments.models import Substitution, Tournament
from tournaments.queries.draws.titles import group_title
from tournaments.queries.entries.journeys import Journey, Journeys, Outcome, OwnMatch
from tournaments.queries.matches.summaries import MatchSummary, Situation
from tournaments.queries.season.spelling import spell_date
from tournaments.text.hours import hour_with_its_day
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.cached_reverse import cached_reverse
from tournaments.web.components.basics import Attributes, Link, Notice, Tag, hour
from tournaments.web.components.dates import date_line, home_or_away
from tournaments.web.components.match_status import countdown_of, status_of
from tournaments.web.components.scoreboards import Scoreboard, watched_scoreboard
from tournaments.web.components.tiles import calls_notice


@dataclass(frozen=True, slots=True)
class Ticket:
    title: str
    label: str = ""
    icon: str = ""
    table: int | None = None
    opponents: str = ""
    detail: str = ""
    call: str = ""
    """Names the match and its table, so that the phone rings once for each."""
    is_folded: bool = False
    """It gives way to the buttons of players who keep their own score."""
    entry: str = ""
    """Its own category and club."""
    links: Sequence[Link] = ()


def ticket(journeys: Journeys, journey: Journey) -> Ticket:
    entry, shown = journey.entry, _ticket(journeys, journey)
    is_told = entry.category in shown.label or entry.category in shown.title
    return replace(shown, entry=dotted(not is_told and entry.category, entry.club))


def _ticket(journeys: Journeys, journey: Journey) -> Ticket:
    if journey.current is None:
        return _ticket_with_no_match(journeys, journey)
    summary, opponents = journey.current.summary, journey.current.opponents
    if journeys.tournament.is_a_season:
        return Ticket(
            str(capfirst(spell_date(summary.match.scheduled_at))),
            dotted(_("Your next match"), summary.title),
            opponents=opponents,
            detail=dotted(home_or_away(journey.current), summary.match.where_played),
        )
    if not summary.is_at_a_table:
        return Ticket(summary.title, _("Your next match"), opponents=opponents)
    table = summary.match.table
    call = f"{summary.match.id}:{table}"
    return Ticket(summary.where, _("Your match now"), table=table, opponents=opponents, call=call)


def _ticket_with_no_match(journeys: Journeys, journey: Journey) -> Ticket:
    if journey.is_disqualified:
        return Ticket(_("Disqualified"))
    if journey.outcome:
        return _final_ticket(journey.outcome, journey.place)
    if journey.entry.is_withdrawn:
        return Ticket(_("Withdrew"))
    if journey.entry.waiting:
        said = _("You are number {n}. The organizer calls you if a place frees up.")
        place = journeys.place_on_waiting_list(journey.entry)
        return Ticket(_("Waiting list"), detail=said.format(n=place))
    after_the_draw = _("Your table appears here after the draw.")
    if journeys.tournament.is_a_season:
        after_the_draw = _("Your matches appear here after the draw.")
    if not journeys.is_drawn_for(journey.entry):
        return Ticket(_("You are in"), detail=after_the_draw)
    if stage := journeys.stage_earned_by(journey.entry):
        return Ticket(stage, _("You go on to"), detail=after_the_draw)
    return Ticket(_("Waiting"), detail=_("for the other results and the next draw"))


def _final_ticket(outcome: Outcome, overall: int | None) -> Ticket:
    title, label, detail = _("Place {n}").format(n=outcome.place), outcome.title, ""
    if outcome.is_champion:
        title = _("Champion club") if outcome.is_its_clubs else _("Champions")
    if outcome.is_its_clubs:
        label = dotted(outcome.title, _("Your club"))
        detail = _("place {n} among the duplas").format(n=overall)
    elif overall != outcome.place:
        detail = _("place {n} overall").format(n=overall)
    return Ticket(title, label, icon="cup" if outcome.is_champion else "", detail=detail)


@dataclass(frozen=True, slots=True)
class MatchNow:
    """What stands under a ticket. It is the same for every side of the match."""

    countdown: Attributes
    status: list[Tag]
    expected_at: str
    wait: str
    is_playing: bool


def match_now(journeys: Journeys, summary: MatchSummary) -> MatchNow | None:
    if journeys.tournament.is_a_season and summary.situation is Situation.IN_THE_QUEUE:
        return None  # the ticket has its date
    match, expected = summary.match, journeys.call_expected(summary.match)
    return MatchNow(
        countdown=countdown_of(summary),
        status=status_of(summary),
        expected_at=hour_with_its_day(expected) if expected else "",
        wait=_what_it_waits_for(journeys, summary),
        is_playing=match.status == Status.PLAYING,
    )


def score_now(tournament: Tournament, summary: MatchSummary) -> Scoreboard | None:
    is_playing = summary.match.status == Status.PLAYING
    return watched_scoreboard(tournament, summary) if is_playing else None


def _what_it_waits_for(journeys: Journeys, summary: MatchSummary) -> str:
    if journeys.tournament.is_a_season:
        return ""
    if summary.situation is Situation.WAITING_FOR_A_SIDE:
        return _("It is called once your opponent is known and a table is free.")
    if journeys.waits_for_another_category(summary.match):
        return _("One of its players is at a table in another category. It is called after that.")
    if place := journeys.place_in_queue(summary.match):
        said = _("Number {n} in the queue: it is called when a table and both duplas are free.")
        return said.format(n=place)
    return ""


def announcements_of(tournament: Tournament) -> list[Notice]:
    return [Notice(text, icon="horn") for text in tournament.announcements if text]


def queue_notices(tournament: Tournament, journey: Journey) -> list[Notice]:
    is_queued = journey.current and journey.current.summary.situation is Situation.IN_THE_QUEUE
    notice = calls_notice(tournament, has_a_queue=False) if is_queued else None
    return [notice] if notice else []


@dataclass(frozen=True, slots=True)
class Step:
    url: str
    title: str
    opponents: str
    icon: str
    is_current: bool
    is_won: bool
    date: str
    """With its place, in a season."""


@dataclass(frozen=True, slots=True)
class Path:
    heading: str
    link: Link | None
    steps: list[Step]
    substitutions: list[str]
    substitution_article: str


def path(journeys: Journeys, journey: Journey, substitutions: Iterable[Substitution]) -> Path:
    tournament = journeys.tournament
    return Path(
        heading=_("Your matches") if tournament.is_a_season else _("Your path"),
        link=_link_to_the_stage(journeys, journey),
        steps=[_step(journeys, each, each is journey.current) for each in journey.matches],
        substitutions=[*map(_substitution, substitutions)],
        substitution_article=tournament.ruleset.articles.substitution,
    )


def _link_to_the_stage(journeys: Journeys, journey: Journey) -> Link | None:
    if not journey.matches:
        return None
    url, last = cached_reverse("public", journeys.tournament.slug), journey.matches[-1].match
    if last.group:
        stage = journeys.stage_numbers[last.stage_id]
        title = group_title(last.group) if last.named_group else _("Standings")
        return Link(title, f"{url}?stage={stage}&group={last.group}")
    match = journey.current.match if journey.current else last
    return Link(_("See the bracket"), f"{url}?match={match.number}")


def _step(journeys: Journeys, played: OwnMatch, is_current: bool) -> Step:
    own, is_bye = played.own, played.match.status == Status.SKIPPED
    is_walkover = played.match.state["reason"] == Reason.WALKOVER
    result, icon = "", "play" if is_current else ""
    if own.is_winner:
        result, icon = _("win by walkover") if is_walkover else _("win"), "check"
    elif own.is_out:
        result, icon = _("loss by walkover") if own.is_absent else _("loss"), "close"
    elif played.match.is_drawn:
        result, icon = _("drawn"), "level"
    if is_bye:
        result = _("bye")
    elif own.place:
        level = own.is_level and _("Level: the order of the draw decides")
        result = dotted(_("Place {n}").format(n=own.place), own.mishap, level)
    date = date_line(journeys.tournament, played.summary)
    if journeys.tournament.is_a_season and played.match.status == Status.FINISHED and not own.place:
        result = dotted(result, played.summary.scores_of(own))
    if journeys.is_annulled(played.summary):
        result, icon = dotted(result, _("Does not count")), ""
    return Step(
        url=cached_reverse("public-match", journeys.tournament.slug, played.match.number),
        title=f"{played.summary.title}: {result}" if result else played.summary.title,
        opponents="" if is_bye else played.opponents,
        icon=icon,
        is_current=is_current,
        is_won=icon == "check" and not is_current,
        date=date and dotted(home_or_away(played), date),
    )


def spell_substitution(asked: Substitution) -> str:
    said = _("Substitution: {coming} for {leaving}")
    return said.format(coming=asked.coming, leaving=asked.leaving)


def _substitution(asked: Substitution) -> str:
    if asked.approved:
        return dotted(spell_substitution(asked), hour(asked.answered_at))
    answer = _("refused") if asked.answered_at else _("with the organizer")
    return dotted(spell_substitution(asked), answer)
