"""How a match stands, in a word, and what counts down for it."""

from scoring.state import Reason
from tournaments.formats.advancement import Status
from tournaments.queries.matches.summaries import MatchSummary, Situation
from tournaments.queries.season.spelling import when_and_where
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Attributes, Tag, day_and_hour


def countdown_of(summary: MatchSummary) -> Attributes:
    """For an element that follows the match's time or its grace period. clock.js reads them."""
    match, clock = summary.match, summary.match.state["clock"]
    if clock["limit"] and clock["started"] and match.is_on:
        if deadline := match.deadline:
            return {"data-limit": clock["limit"], "data-deadline": int(deadline.timestamp())}
        return {"data-limit": clock["limit"], "data-elapsed": clock["elapsed"]}
    if summary.grace_seconds is not None and match.grace_until:
        deadline_seconds = int(match.grace_until.timestamp())
        return {"data-limit": summary.grace_seconds, "data-deadline": deadline_seconds}
    return {}


def status_of(summary: MatchSummary, *, in_a_season: bool = False) -> list[Tag]:
    """Where there are two, the phone's own countdown chooses between them."""
    match = summary.match
    match summary.situation:
        case Situation.ON_HOLD:
            return [_stopped(_("Under appeal") if match.state["open_appeals"] else _("On hold"))]
        case Situation.IN_PLAY if match.held:
            return [_stopped(_("In doubt"))]
        case Situation.IN_PLAY if summary.is_paused:
            return [_stopped(_("Paused"))]
        case Situation.IN_PLAY:
            word = _("On paper") if summary.is_on_paper else _("In play")
            return [Tag(word, "tag--live unless-late", "play"), _late(_("Time is up"))]
        case Situation.CALLED:
            calling = Tag(_("Calling the duplas"), "tag--call unless-late", "horn")
            return [calling, _late(_("Grace is over"))]
        case Situation.IN_THE_QUEUE if in_a_season:
            return [Tag(when_and_where(match), "tag--wraps")]
        case Situation.IN_THE_QUEUE:
            return [Tag(dotted(_("In the queue"), day_and_hour(match.not_before)))]
        case Situation.WAITING_FOR_A_SIDE:
            return [Tag(_("Waiting for a side"))]
    if match.status == Status.SKIPPED:
        return [Tag(_("Not needed") if summary.is_unneeded else _("Bye"))]
    if match.state["reason"] == Reason.WALKOVER:
        return [Tag(_("Decided by walkover"))]
    if match.is_drawn:
        return [Tag(_("A draw"), icon="level")]
    return [Tag(_("Finished"), icon="check")]


def _stopped(text: str) -> Tag:
    return Tag(text, "tag--hold", "pause")


def _late(text: str) -> Tag:
    return Tag(text, "tag--late when-late", "alert")
