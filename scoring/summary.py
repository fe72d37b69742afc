"""A match's state as JSON: what `tento replay --json` prints and the API serves."""

from typing import NotRequired, TypedDict, cast

from rules.game import Topic
from scoring.record import Record

_KEPT = (Topic.HAND, Topic.CARD)


class ClockState(TypedDict):
    started: bool
    paused: bool
    running: bool
    limit: int | None
    elapsed: int
    deadline: str | None


class StateSummary(TypedDict):
    """A game adds fields of its own. docs/record.md says what each one means."""

    status: str
    score: list[int]
    games: list[list[int]]
    scores: list[list[int]]
    games_won: list[int]
    winner: int | None
    placings: list[int]
    level: list[int]
    removed: list[int]
    reason: str | None
    disqualified: list[int]
    absent: list[int]
    open_appeals: list[int]
    by_hand: bool
    clock: ClockState
    target: int | None
    dealer: int | None
    dealer_side: NotRequired[int | None]
    turn: int | None
    hands: NotRequired[int]


def summarise(record: Record) -> StateSummary:
    state = record.state
    outcome = state.outcome
    shared = {
        "status": "playing" if outcome is None else "finished",
        "score": [*state.game.score],
        "games": [[*game] for game in state.games],
        "scores": [[*score] for score in state.scores],
        "games_won": [*((outcome and outcome.games_won) or state.games_won)],
        "winner": outcome.winner if outcome else None,
        "placings": state.placings,
        "level": state.level,
        "removed": [*state.removed],
        "reason": outcome.reason.value if outcome else None,
        "disqualified": [*state.disqualified],
        "absent": [*state.absent],
        "open_appeals": [*record.open_appeals],
        "by_hand": any(line.stands and line.remark.topic in _KEPT for line in record.lines),
        "clock": _clock(record),
    }
    return cast(StateSummary, shared | state.game.summary())


def _clock(record: Record) -> ClockState:
    """As of the last event, so that the summary depends on the record alone."""
    clock, as_of = record.state.clock, record.last_time
    elapsed = clock.elapsed(record.open_time(None))
    running = clock.started and not clock.is_paused and record.is_open
    deadline = as_of + clock.limit - elapsed if running and as_of and clock.limit else None
    return {
        "started": clock.started,
        "paused": clock.is_paused,
        "running": running,
        "limit": None if clock.limit is None else round(clock.limit.total_seconds()),
        "elapsed": round(elapsed.total_seconds()),
        "deadline": None if deadline is None else deadline.isoformat(),
    }
