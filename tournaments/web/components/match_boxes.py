"""A match as a small box, as in a bracket, and lists of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from scoring.state import Reason
from tournaments.formats.advancement import Status
from tournaments.models import Publication, Tournament
from tournaments.queries.matches.summaries import MatchSummary, SideSummary, Situation
from tournaments.text.wording import gettext as _
from tournaments.web.cached_reverse import cached_reverse
from tournaments.web.components.basics import Attributes, Tag
from tournaments.web.components.dates import date_line
from tournaments.web.components.match_status import countdown_of
from tournaments.web.components.sides import SideScore, mishap_of, side_score


@dataclass(frozen=True, slots=True)
class BoxSide:
    score: SideScore
    style: str
    place: int | None
    is_level: bool
    is_winner: bool
    tag: Tag | None
    """It stands in place of the score."""


@dataclass(frozen=True, slots=True)
class MatchBox:
    id: int
    situation: str
    attributes: Attributes
    numbered: str
    round_title: str
    alerts: list[Tag]
    remark: str
    table: str
    sides: list[BoxSide]
    is_skipped: bool
    date: str
    """With its place, in a season."""
    stage: str = ""
    """Its name, in a list that mixes stages."""


def match_box(
    tournament: Tournament, summary: MatchSummary, route: str = "public-match"
) -> MatchBox:
    match = summary.match
    is_published = match.publication == Publication.PUBLISHED
    url = cached_reverse(route, tournament.slug, match.number) if is_published else None
    has_no_queue = tournament.is_a_season and summary.situation is Situation.IN_THE_QUEUE
    return MatchBox(
        id=match.id,
        situation=summary.situation,
        attributes={"href": url, **countdown_of(summary)},
        numbered=summary.numbered,
        round_title=summary.title,
        alerts=_alerts(summary) if is_published and not has_no_queue else [],
        remark=_remark(summary),
        table=summary.where if summary.is_at_a_table else "",
        sides=[*map(_side, summary.ranked_sides)],
        is_skipped=match.status == Status.SKIPPED,
        date=date_line(tournament, summary),
    )


def _alerts(summary: MatchSummary) -> list[Tag]:
    match summary.situation:
        case Situation.IN_PLAY:
            word = _("On paper") if summary.is_on_paper else _("Live")
            return [Tag(word, "unless-late"), Tag(_("Time up"), "when-late")]
        case Situation.ON_HOLD:
            return [Tag(_("Appeal") if summary.match.state["open_appeals"] else _("On hold"))]
        case Situation.CALLED:
            return [Tag(_("Called"))]
        case Situation.IN_THE_QUEUE:
            return [Tag(_("In the queue"))]
    return []


def _remark(summary: MatchSummary) -> str:
    reason = summary.match.state["reason"]
    if summary.situation is not Situation.OVER:
        return ""
    if summary.is_unneeded:
        return _("Not needed")
    if summary.match.state["level"]:
        return f"= {_('order of the draw')}"
    if summary.match.is_drawn:
        return _("A draw")
    if reason == Reason.TIME:
        return _("on time")
    return _("by sanction") if reason == Reason.SANCTION else ""


def _side(side: SideSummary) -> BoxSide:
    return BoxSide(
        side_score(side),
        side_style(side),
        side.place,
        side.is_level,
        side.is_winner,
        mishap_of(side),
    )


def side_style(side: SideSummary) -> str:
    if side.is_winner:
        return "is-winner"
    if side.is_out:
        return "is-out"
    return "" if side.entry else "is-open"


@dataclass(frozen=True, slots=True)
class MatchList:
    """With no boxes it shows nothing."""

    heading: str
    boxes: list[MatchBox]
    footnote: str


def match_list(
    tournament: Tournament, heading: str, shown: Iterable[MatchSummary], route: str, total: int = 0
) -> MatchList:
    boxes = [
        replace(match_box(tournament, each, route), stage=each.match.stage_label) for each in shown
    ]
    footnote = _("{shown} of {count} shown.").format(shown=len(boxes), count=total)
    return MatchList(heading, boxes, footnote if total > len(boxes) else "")
