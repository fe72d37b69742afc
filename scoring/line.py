"""One line of a record."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from rules.events import Event, Result, Review
from rules.game import Remark, Topic
from scoring.state import MatchState


@dataclass(frozen=True, slots=True)
class Line:
    event: Event
    """As it counts now: a verdict may have changed an infraction's sanction."""
    at: datetime | None
    open_time: timedelta
    remark: Remark
    state: MatchState
    """The match after this line, so that a correction replays only what follows it."""
    annulled: bool = False

    @property
    def stands(self) -> bool:
        """Whether the line takes part in the score and the clock."""
        return not self.annulled and not isinstance(self.event, Review)

    @property
    def is_play(self) -> bool:
        """Whether it belongs to one game, as a hand does and a warning or a pause does not."""
        if self.remark.penalty:
            return self.remark.penalty.sanction.touches_score
        is_about_a_game = self.remark.topic in (Topic.HAND, Topic.CARD, Topic.SCORE)
        return is_about_a_game and not isinstance(self.event, Result)
