"""A match's score, in large figures."""

from dataclasses import dataclass, replace

from django.utils.html import format_html
from django.utils.text import capfirst

from rules.phrases import Voice
from tournaments.models import Tournament
from tournaments.queries.matches.previews import Preview
from tournaments.queries.matches.summaries import MatchSummary, SideSummary
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext
from tournaments.web.components.basics import Tag
from tournaments.web.components.sides import SideLabel, mishap_of, side_labels

_MOST_BEANS = 15


@dataclass(frozen=True, slots=True)
class BoardSide:
    label: SideLabel
    is_removed: bool
    points: str
    """Empty where a score would mislead, as after a walkover."""
    points_before: str
    beans: list[str]
    """The points again, as the seeds on the table: each one's CSS class."""
    is_winner: bool
    place: str
    mishap: Tag | None
    deals: bool
    games: str
    club: str = ""


@dataclass(frozen=True, slots=True)
class Scoreboard:
    style: str
    unit: str
    sides: list[BoardSide]
    note: str


def scoreboard(
    tournament: Tournament, summary: MatchSummary, preview: Preview | None = None
) -> Scoreboard:
    """With a `preview`, it shows the score that some events would leave."""
    unit = Voice(_).say(tournament.ruleset.unit)
    sides = zip(summary.sides, side_labels(summary), strict=True)
    return Scoreboard(
        style=_style(summary),
        unit=unit,
        sides=[_side(summary, side, label, preview) for side, label in sides],
        note=_note(summary, unit) if summary.has_many_sides and not preview else "",
    )


def watched_scoreboard(tournament: Tournament, summary: MatchSummary) -> Scoreboard:
    """For whoever is not keeping the score, and would take 0 × 0 for news."""
    board = scoreboard(tournament, summary)
    named = zip(board.sides, summary.sides, strict=True)
    board = replace(board, sides=[replace(shown, club=side.club) for shown, side in named])
    if summary.has_points_to_watch or not summary.match.is_on:
        return replace(board, note=board.note or _hands_played(summary))
    has_games = any(summary.match.state["games_won"])
    sides = [
        replace(s, points="", beans=[], games=s.games if has_games else "") for s in board.sides
    ]
    return replace(board, sides=sides, note="")


def _hands_played(summary: MatchSummary) -> str:
    """A game of so many hands has no target to show how far it has come."""
    due, played = summary.match.length.fixed_hands, summary.match.state.get("hands")
    if not due or played is None or not summary.match.is_on:
        return ""
    return _("Hands played: {n} of {total}").format(n=played, total=due)


def _style(summary: MatchSummary) -> str:
    if summary.has_many_sides:
        return "score--many"
    return "score--long" if (summary.match.state["target"] or 0) > 99 else ""


def _side(
    summary: MatchSummary, side: SideSummary, label: SideLabel, preview: Preview | None
) -> BoardSide:
    match, state = summary.match, preview.state if preview else summary.match.state
    points = (preview.score if preview else state["score"])[side.index]
    before = preview.score_before[side.index] if preview else points
    has_points, games = bool(preview) or summary.has_points, state["games_won"][side.index]
    has_games = has_points or any(state["games_won"])
    place = f"{side.place}º =" if side.is_level else f"{side.place}º"
    return BoardSide(
        label=label,
        is_removed=summary.has_many_sides and side.index in state["removed"],
        points=str(points) if has_points else "",
        points_before="" if before == points else str(before),
        beans=_beans(points, state["target"]) if has_points and not summary.has_many_sides else [],
        is_winner=side.is_winner,
        place=place if side.place and not preview else "",
        mishap=None if preview else mishap_of(side),
        deals=not preview and match.is_on and state.get("dealer_side") == side.index,
        games=_games_won(games) if match.length.has_games and has_games else "",
    )


def _games_won(games: int) -> str:
    return format_html(ngettext("<b>{n}</b> game", "<b>{n}</b> games", games), n=games)


def _beans(points: int, target: int | None) -> list[str]:
    if target is None or not 0 <= points <= target <= _MOST_BEANS:
        return []
    return ["on"] * points + ["off"] * (target - points)


def _note(summary: MatchSummary, unit: str) -> str:
    if summary.match.state["level"]:
        level = _("Level: the order of the draw decides")
        return f"= {level}. {_('After a play-off, the organizer corrects the score sheet.')}"
    return str(capfirst(unit)) if summary.has_points else ""
