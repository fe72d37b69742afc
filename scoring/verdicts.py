"""The events that carry out a verdict when later play is in its way."""

from collections.abc import Sequence

from rules.game import Json
from rules.refusal import Refusal
from scoring.record import Record


def events_for_verdict(
    record: Record, verdict: Json, score: Sequence[int] | None = None
) -> list[Json]:
    """As few annulments as let it through, from the end; the verdict; then the score, if set."""
    events: list[Json] = []
    while True:
        try:
            record = record.append(verdict)
        except Refusal as refusal:
            if refusal.code != "void_conflict":
                raise
            events.append({"type": "void", "event": record.last_standing})
            record = record.append(events[-1])
        else:
            return [*events, verdict, *([record.state.game.written_score(score)] if score else [])]
