"""A match as the pages show it, from its cached state alone."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from rules.phrases import Voice, spell_score
from scoring.sheet import outcome_phrase
from scoring.state import Reason
from scoring.summary import StateSummary
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import WINNER, Phase
from tournaments.models import Entry, Match, Side
from tournaments.queries.draws.titles import group_title, round_title
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

_SHORT = 20
PLAYED_OUT = (Reason.SCORE, Reason.DRAW)


def spell_scores(state: StateSummary, *, winner_first: bool = False) -> str:
    """Each game's tentos or, from a paper that gave none, the games won.

    Beside the sides' names they go in seat order. After "Victory for…", the winner's come first.
    """
    is_by_place = winner_first and state["reason"] != Reason.DRAW
    order = (is_by_place and state["placings"]) or range(len(state["games_won"]))
    return _spell_in_order(state, order)


def _spell_in_order(state: StateSummary, order: Sequence[int]) -> str:
    def spell(score: Sequence[int]) -> str:
        return spell_score([score[side] for side in order])

    if sum(state["games_won"]) > len(state["games"]):
        return _("{score} in games").format(score=spell(state["games_won"]))
    return ", ".join(map(spell, state["scores"]))


class Situation(StrEnum):
    """Where a match stands in the hall. The values also name its colours in the stylesheets."""

    WAITING_FOR_A_SIDE = "open"
    IN_THE_QUEUE = "queue"
    CALLED = "call"
    IN_PLAY = "live"
    ON_HOLD = "hold"
    OVER = "done"


@dataclass(frozen=True, slots=True)
class SideSummary:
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
    has_withdrawn: bool
    """From a match that is still to be played."""
    place: int | None
    """At a finished table of more than two."""
    is_level: bool

    @property
    def numbered(self) -> str:
        return f"{self.entry.number} · {self.name}" if self.entry else self.name

    @property
    def club(self) -> str:
        return self.entry.club if self.entry else ""

    @property
    def short_name(self) -> str:
        is_long = self.entry is not None and len(self.name) > _SHORT
        return self.entry.short_name if self.entry and is_long else self.name

    @property
    def mishap(self) -> str:
        """Why it is out, where that is more than a loss. It stands in place of a score."""
        if self.is_disqualified:
            return _("Disqualified")
        if self.is_absent:
            return "W.O."
        return _("Withdrew") if self.has_withdrawn else ""

    @property
    def mark(self) -> str:
        """The first side is a circle and the second a square, so that colour is never alone."""
        return "ab"[self.index % 2]


@dataclass(frozen=True)
class MatchSummary:
    match: Match

    @cached_property
    def title(self) -> str:
        """Every stage may have a round 1 and every division a final, so later ones name theirs."""
        match = self.match
        is_later = match.stage_source or (match.phase == Phase.ROUND and match.stage_number > 1)
        numbered = _("Stage {n}").format(n=match.stage_number) if is_later else ""
        stage = match.stage_label or numbered
        group = group_title(match.named_group) if match.named_group else ""
        return dotted(stage, group, round_title(match.round_id))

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
        if (
            self.situation is not Situation.CALLED
            or match.called_at is None
            or match.grace_until is None
        ):
            return None
        return round((match.grace_until - match.called_at).total_seconds())

    @property
    def situation(self) -> Situation:
        match = self.match
        if match.state["open_appeals"] or (match.held and match.status == Status.WAITING):
            return Situation.ON_HOLD
        if match.status == Status.READY:
            return Situation.CALLED if match.table else Situation.IN_THE_QUEUE
        if match.status == Status.WAITING:
            return Situation.WAITING_FOR_A_SIDE
        return Situation.IN_PLAY if match.status == Status.PLAYING else Situation.OVER

    @property
    def is_at_a_table(self) -> bool:
        return self.match.is_on and self.match.table is not None

    @property
    def where(self) -> str:
        """Its table or, while it has none, its number."""
        if self.match.table:
            return _("Table {n}").format(n=self.match.table)
        return self.numbered

    @property
    def numbered(self) -> str:
        return _("Match {n}").format(n=self.match.number)

    @property
    def is_paused(self) -> bool:
        return bool(self.situation is Situation.IN_PLAY and self.match.state["clock"]["paused"])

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
        if self._ended_in_mid_game:
            return True
        if state["reason"] in PLAYED_OUT:
            return bool(state["score"] in state["games"][-1:])
        if state["reason"] == Reason.TIME:
            return False
        return (self.match.is_on and not self.is_on_paper) or any(state["score"])

    @property
    def has_points_to_watch(self) -> bool:
        """Until a hand is entered the table may be playing on paper, where 0 × 0 would be false."""
        state = self.match.state
        is_kept = not self.match.is_on or state["by_hand"] or any(state["score"])
        return self.has_points and is_kept

    @property
    def _ended_in_mid_game(self) -> bool:
        """The time ran out with a side ahead or, where that is a draw, with the two level."""
        state = self.match.state
        if self.match.is_drawn:
            return state["scores"] != state["games"] and len({*state["score"]}) == 1
        return state["reason"] == Reason.TIME and bool(state["scores"])

    def is_annulled_by(self, annulled: Set[int]) -> bool:
        """`annulled` are its stage's entries whose matches count for nobody."""
        return bool(annulled) and not annulled.isdisjoint(self.match.entry_ids)

    def is_late(self, now: datetime) -> bool:
        return self.match.deadline is not None and self.match.deadline <= now

    @cached_property
    def sides(self) -> list[SideSummary]:
        return [self._side(side) for side in self.match.side_rows]

    @property
    def ranked_sides(self) -> list[SideSummary]:
        return sorted(self.sides, key=lambda side: side.place or 0)

    @property
    def names(self) -> str:
        return (", " if self.has_many_sides else " × ").join(side.name for side in self.sides)

    @property
    def outcome(self) -> str:
        state = self.match.state
        if self.match.status != Status.FINISHED:
            return ""
        said = outcome_phrase(state["winner"], Reason(str(state["reason"])))
        return Voice(_, [side.name for side in self.sides]).say(said)

    @property
    def scores(self) -> str:
        return spell_scores(self.match.state)

    @property
    def winners_scores(self) -> str:
        return spell_scores(self.match.state, winner_first=True)

    def scores_of(self, side: SideSummary) -> str:
        """With that side's first."""
        others = (each.index for each in self.sides if each is not side)
        return _spell_in_order(self.match.state, [side.index, *others])

    @property
    def places(self) -> str:
        """Of a finished table of more than two, in words."""
        said = [
            f"{side.place}º{' =' * side.is_level} {side.name}"
            + (f" ({side.mishap})" if side.mishap else "")
            for side in self.ranked_sides
            if side.place
        ]
        level = [f"= {_('Level: the order of the draw decides')}"] * bool(self.match.state["level"])
        return "; ".join([*said, *level])

    def _side(self, side: Side) -> SideSummary:
        match, state = self.match, self.match.state
        has_games = match.length.has_games
        is_playing, is_over = match.status == Status.PLAYING, match.status == Status.FINISHED
        goes_on = side.entry_id is not None and match.finishers[WINNER] == side.entry_id
        goes_on &= not match.is_drawn
        is_ahead = not is_over and match.status != Status.SKIPPED
        figure = games = None
        if is_playing and has_games and any(state["games_won"]):
            games = state["games_won"][side.index]
        if (is_playing and self.has_points_to_watch) or (is_over and self._ended_in_mid_game):
            figure = state["score"][side.index]
            games = state["games_won"][side.index] if has_games else None
        elif is_over and state["reason"] in PLAYED_OUT:
            if has_games and (any(state["games_won"]) or len(state["games"]) > 1):
                figure = state["games_won"][side.index]
            elif state["games"]:
                figure = state["games"][-1][side.index]
        return SideSummary(
            index=side.index,
            entry=side.entry,
            name=side.entry.name if side.entry else _vacancy(side),
            figure=figure,
            games=games,
            is_winner=goes_on and not self.is_unneeded,
            is_out=(is_over and not (goes_on or match.is_drawn or self.has_many_sides))
            or (side.index in state["removed"] and self.has_many_sides),
            is_absent=side.index in state["absent"],
            is_disqualified=side.disqualified,
            has_withdrawn=bool(side.entry and side.entry.is_withdrawn and is_ahead),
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
