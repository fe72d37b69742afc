"""A match's record, folded into games, clock and outcome. Pure Python."""

from scoring.document import RefusedEvent, replay
from scoring.record import Record
from scoring.summary import summarise

__all__ = ["Record", "RefusedEvent", "replay", "summarise"]
