"""The bar at the top of a phone's page."""

from dataclasses import dataclass, field, replace

from tournaments.queries.draws.titles import duration
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Attributes, Link, Tag
from tournaments.web.components.match_status import countdown_of


@dataclass(frozen=True, slots=True)
class BarClock:
    captions: list[Tag]
    figure: str = ""
    counts_down: bool = False
    countdown: Attributes = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Bar:
    heading: str
    subheading: str
    back: Link
    clock: BarClock | None = None
    menu: Link | None = None


def closing_to(url: str) -> Link:
    return Link(_("Close"), url, icon="close")


def match_bar(heading: str, summary: MatchSummary, back: Link, subheading: str = "") -> Bar:
    subheading = subheading or dotted(summary.where, summary.names)
    return Bar(heading, subheading, back, bar_clock(summary))


def bar_clock(summary: MatchSummary) -> BarClock | None:
    is_on = summary.match.is_on
    return replace(_clock(summary), countdown=countdown_of(summary)) if is_on else None


def _clock(summary: MatchSummary) -> BarClock:
    clock = summary.match.state["clock"]
    if not clock["limit"]:
        return BarClock([Tag(_("no time limit"))])
    limit = duration(clock["limit"])
    if not clock["started"]:
        return BarClock([Tag(_("not started"))], limit)
    if not clock["running"]:
        return BarClock([Tag(_("clock stopped"))], counts_down=True)
    left = Tag(_("left of {limit}").format(limit=limit), "unless-late")
    return BarClock([left, Tag(_("over time"), "when-late")], counts_down=True)
