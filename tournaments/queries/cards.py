"""A match as the pages show it, from its cached state alone."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.utils.translation import gettext as _

from rules.game import Json
from rules.phrases import Voice, spell_score
from scoring.sheet import outcome_phrase
from scoring.state import Reason
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import WINNER, Phase
from tournaments.models import Entry, Match, Side
from tournaments.queries.titles import group_title, round_title

_SHORT = 20


def spell_scores(state: Json) -> str:
    """Each game's tentos or, from a paper that gave none, the games won."""
    if sum(state["games_won"]) > len(state["games"]):
        return _("{score} in games").format(score=spell_score(state["games_won"]))
    return ", ".join(map(spell_score, state["scores"]))


@dataclass(frozen=True, slots=True)
class SideCard:
    index: int
    entry: Entry | None
    name: str
    figure: int | None
    """Tentos while playing; at the end games won, or tentos if one game decided."""
    games: int | None
    is_winner: bool
    is_out: bool
    is_absent: bool
    is_disqualified: bool
    place: int | None
    """At a finished table of more than two."""
    is_level: bool

    @property
    def numbered(self) -> str:
        return f"{self.entry.number} · {self.name}" if self.entry else self.name

    @property
    def short_name(self) -> str:
        is_long = self.entry is not None and len(self.name) > _SHORT
        return self.entry.short_name if self.entry and is_long else self.name

    @property
    def mark(self) -> str:
        """The first side is a circle and the second a square, so that colour is never alone."""
        return "ab"[self.index % 2]


@dataclass(frozen=True)
class MatchCard:
    match: Match

    @property
    def title(self) -> str:
        title = round_title(self.match.round_id)
        return f"{group_title(self.match.group)} · {title}" if self.match.group else title

    @property
    def has_many_sides(self) -> bool:
        return bool(self.match.options["sides"] > 2)

    @property
    def is_unneeded(self) -> bool:
        """A second final, after the unbeaten side won the first."""
        return self.match.phase == Phase.SECOND_FINAL and self.match.status == Status.SKIPPED

    @property
    def grace_seconds(self) -> int | None:
        """While it is called and has not begun."""
        match = self.match
        if self.mood != "call" or match.called_at is None or match.grace_until is None:
            return None
        return round((match.grace_until - match.called_at).total_seconds())

    @property
    def mood(self) -> str:
        match = self.match
        if match.state["open_appeals"] or (match.held and match.status == Status.WAITING):
            return "hold"
        if match.status == Status.READY:
            return "call" if match.table else "queue"
        moods: dict[str, str] = {Status.PLAYING: "live", Status.WAITING: "open"}
        return moods.get(match.status, "done")

    @property
    def is_paused(self) -> bool:
        return bool(self.mood == "live" and self.match.state["clock"]["paused"])

    @property
    def is_on_paper(self) -> bool:
        """Its clock runs, but nobody enters its hands, so any score here may be behind."""
        state = self.match.state
        is_running = self.match.status == Status.PLAYING and bool(
            state["clock"]["started"] or state["scores"]
        )
        return is_running and not state["by_hand"] and state["dealer"] is None

    @property
    def has_points(self) -> bool:
        """False where the score would mislead, as after a walkover or a paper with no tentos."""
        state = self.match.state
        if state["reason"] == Reason.SCORE:
            return bool(state["score"] in state["games"][-1:])
        return (self.match.is_on and not self.is_on_paper) or bool(state["scores"])

    def is_late(self, now: datetime) -> bool:
        deadline = self.match.state["clock"]["deadline"]
        return deadline is not None and datetime.fromisoformat(deadline) <= now

    @cached_property
    def sides(self) -> list[SideCard]:
        return [self._side(side) for side in self.match.side_rows]

    @property
    def ranked_sides(self) -> list[SideCard]:
        return sorted(self.sides, key=lambda side: side.place or 0)

    @property
    def names(self) -> str:
        return (", " if self.has_many_sides else " × ").join(side.name for side in self.sides)

    @property
    def outcome(self) -> str:
        state = self.match.state
        if self.match.status != Status.FINISHED:
            return ""
        said = outcome_phrase(state["winner"], Reason(state["reason"]))
        return Voice(_, [side.name for side in self.sides]).say(said)

    @property
    def scores(self) -> str:
        return spell_scores(self.match.state)

    def _side(self, side: Side) -> SideCard:
        match, state = self.match, self.match.state
        has_games = match.options["best_of"] > 1
        is_playing, is_over = match.status == Status.PLAYING, match.status == Status.FINISHED
        goes_on = side.entry_id is not None and match.finishers[WINNER] == side.entry_id
        figure = games = None
        if (is_playing and self.has_points) or (
            is_over and state["reason"] == Reason.TIME and state["scores"]
        ):
            figure = state["score"][side.index]
            games = state["games_won"][side.index] if has_games else None
        elif is_over and state["reason"] == Reason.SCORE:
            if has_games and any(state["games_won"]):
                figure = state["games_won"][side.index]
            elif state["games"]:
                figure = state["games"][-1][side.index]
        return SideCard(
            index=side.index,
            entry=side.entry,
            name=side.entry.name if side.entry else _vacancy(side),
            figure=figure,
            games=games,
            is_winner=goes_on,
            is_out=(is_over and not goes_on and not self.has_many_sides)
            or (side.index in state["removed"] and self.has_many_sides),
            is_absent=side.index in state["absent"],
            is_disqualified=side.disqualified,
            place=state["placings"].index(side.index) + 1
            if is_over and self.has_many_sides
            else None,
            is_level=side.index in state["level"],
        )


def _vacancy(side: Side) -> str:
    if side.bye:
        return _("Bye")
    if side.source_rank == WINNER:
        return _("Winner of match {n}").format(n=side.source_number)
    return _("Loser of match {n}").format(n=side.source_number)
