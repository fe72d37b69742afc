"""A match's state as JSON: what `tento replay --json` prints and the API serves."""

from rules.game import Json, Topic
from scoring.record import Record

_KEPT = (Topic.HAND, Topic.CARD)


def summarise(record: Record) -> Json:
    state = record.state
    outcome = state.outcome
    return {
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
        **state.game.summary(),
    }


def _clock(record: Record) -> Json:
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
