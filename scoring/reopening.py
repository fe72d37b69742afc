"""An annulment or a verdict that reopens a finished game, after the next one has begun."""

from dataclasses import dataclass
from datetime import datetime

from rules.events import Verdict, Void
from rules.game import Json, Score
from rules.refusal import Refusal
from scoring.record import Record


@dataclass(frozen=True, slots=True)
class Reopening:
    game_number: int
    score: Score
    """From which that game would go on."""
    played_since: list[int]
    """The indexes of the lines of later games."""
    going_back: list[Json]
    """The events that annul those lines, and carry out the review."""
    keeping: list[Json] | None
    """Those, then the game as it had ended, then the later lines again. None if they cannot be."""
    entered_again: list[int]
    """The indexes of the lines that `keeping` ends with, where it copies them."""


def reopening_by(record: Record, review: Json, now: datetime | None = None) -> Reopening | None:
    """None where that event reopens no game, or is refused for some other reason."""
    target = _line_changed_by(record, review)
    if target is None:
        return None
    number = record.state_before(target).game_number
    since = [
        index
        for index, line in enumerate(record.lines)
        if line.stands and line.is_play and record.state_before(index).game_number > number
    ]
    going_back = [*({"type": "void", "event": index} for index in reversed(since)), review]
    reopened = _extended(record, going_back) if since else None
    if reopened is None or reopened.state.game_number > number:
        return None
    game, finished = reopened.state.game, record.state.games
    written = [
        *map(game.final_score, finished[number - 1 :]),
        *map(game.written_score, record.state.scores[len(finished) :]),
    ]
    hand_by_hand = [written[0], *(_as_new(record, index) for index in since)]
    stamp = {"at": now.isoformat()} if now else {}
    # Once time is up, the first hand entered again would end the match. A written score never does.
    for again, copied in ((hand_by_hand, since), (written, [])):
        kept = _extended(reopened, [event | stamp for event in again])
        if kept is not None and kept.state.scores == record.state.scores:
            keeping = [*going_back, *again]
            return Reopening(number, reopened.state.game.score, since, going_back, keeping, copied)
    return Reopening(number, reopened.state.game.score, since, going_back, None, [])


def _line_changed_by(record: Record, raw: Json) -> int | None:
    try:
        review = record.terms.read(raw) if raw.get("type") in ("void", "verdict") else None
    except Refusal:
        return None
    if isinstance(review, Verdict) and review.appeal in record.open_appeals:
        return record.contested_by(review.appeal)
    return review.event if isinstance(review, Void) and review.event < len(record.lines) else None


def _extended(record: Record, events: list[Json]) -> Record | None:
    try:
        return record.extend(events)
    except Refusal:
        return None


def _as_new(record: Record, index: int) -> Json:
    event = record.lines[index].event
    return event.model_dump(mode="json", exclude={"at"}, exclude_unset=True)
