"""What an infraction would do, tried on the record before anything is saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils import timezone

from rules.game import Json
from rules.refusal import Refusal
from rules.sanctions import Offence, Sanction
from scoring import Record
from tournaments.queries.matches.records import WITHHELD
from tournaments.services.problems import AgainstTheRules
from tournaments.text.wording import gettext as _
from tournaments.web.matches.open_match import OpenMatch


@dataclass(frozen=True, slots=True)
class Charge:
    """An infraction that the rules would accept now, and what it would do."""

    offence: Offence
    title: str
    after: Record
    article: str | None
    consequence: str
    sanction: Sanction

    @property
    def style(self) -> str:
        return "soft" if self.sanction is Sanction.PASS_DEAL else "red"


@dataclass(frozen=True)
class Case:
    """The taps so far."""

    opened: OpenMatch
    chosen: Json
    typed_score: list[int]

    @cached_property
    def catching_up(self) -> list[Json]:
        """The event that brings the record to the table's paper, if it is behind."""
        game = self.opened.record.state.game
        is_behind = self.typed_score and tuple(self.typed_score) != game.score
        return [game.written_score(self.typed_score)] if is_behind else []

    @cached_property
    def record(self) -> Record:
        try:
            return self.opened.record.extend(self.catching_up)
        except Refusal as refusal:
            raise AgainstTheRules.of(refusal, self.opened.voice) from refusal

    @cached_property
    def values(self) -> Sequence[int]:
        return self.record.state.game.hand_values()

    @cached_property
    def event(self) -> Json:
        """The hand's least value goes without saying."""
        event = {"type": "infraction", **self.chosen}
        if event.get("points") not in self.values[1:]:
            event.pop("points", None)
        return event

    @property
    def asks_for_the_score(self) -> bool:
        state = self.opened.match.state
        return bool(self.values) and not state["by_hand"] and state["dealer"] is None

    def charge(self, offence: Offence, event: Json) -> Charge | None:
        now = self.opened.match.time_on_record(timezone.now()).isoformat()
        try:
            after = self.record.append(event | {"code": offence.code, "note": WITHHELD, "at": now})
        except Refusal:
            return None
        remark = after.lines[-1].remark
        assert remark.consequence is not None
        assert remark.penalty is not None
        consequence, sanction = self.opened.voice.say(remark.consequence), remark.penalty.sanction
        return Charge(offence, _(offence.title), after, remark.article, consequence, sanction)
