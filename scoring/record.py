"""A match's record: an append-only list of events, and what they amount to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self

from rules.events import (
    Appeal,
    Confirm,
    Event,
    Infraction,
    Review,
    Ruling,
    Substitution,
    Verdict,
    Void,
)
from rules.game import Json, Remark, Topic
from rules.phrases import Phrase, SideName, phrase
from rules.refusal import Refusal, missing_field
from rules.terms import Terms
from scoring.fold import fold
from scoring.line import Line
from scoring.state import MatchState


@dataclass(frozen=True, slots=True)
class Record:
    """Frozen: `append` gives a new record or raises a `Refusal`."""

    terms: Terms
    lines: tuple[Line, ...] = ()
    appealed: frozenset[int] = frozenset()
    """The rulings ever appealed."""
    open_appeals: tuple[int, ...] = ()

    @property
    def state(self) -> MatchState:
        return self.state_before(len(self.lines))

    def state_before(self, index: int) -> MatchState:
        return self.lines[index - 1].state if index else MatchState.opening(self.terms)

    @property
    def last_time(self) -> datetime | None:
        return self.lines[-1].at if self.lines else None

    @property
    def is_open(self) -> bool:
        return self.state.outcome is None and not self.open_appeals

    @property
    def last_standing(self) -> int | None:
        """The line that "undo" would annul."""
        return next((i for i in reversed(range(len(self.lines))) if self.lines[i].stands), None)

    @property
    def judged(self) -> frozenset[int]:
        """The rulings on which the committee has given its verdict."""
        return self.appealed - set(map(self.contested_by, self.open_appeals))

    def open_time(self, now: datetime | None) -> timedelta:
        """See `scoring.clock`."""
        if not self.lines:
            return timedelta()
        last = self.lines[-1]
        if now is None or last.at is None or not self.is_open:
            return last.open_time
        return last.open_time + max(now - last.at, timedelta())

    def extend(self, events: Iterable[object]) -> Self:
        record = self
        for raw in events:
            record = record.append(raw)
        return record

    def append(self, raw: object) -> Self:
        event = self.terms.read(raw)
        at = max(filter(None, (self.last_time, event.at)), default=None)
        open_time = self.open_time(at)
        if isinstance(event, Review):
            record, remark = self._review(event)
            state = record.state
        else:
            record = self
            state, remark = fold(self.terms, self.state, event, open_time)
        return replace(record, lines=(*record.lines, Line(event, at, open_time, remark, state)))

    def accepts(self, raw: Json) -> bool:
        try:
            self.append(raw)
        except Refusal:
            return False
        return True

    def offers(self) -> list[Json]:
        """The game's own events that are legal now."""
        return [move for move in self.state.game.moves() if self.accepts(move)]

    def _review(self, event: Review) -> tuple[Self, Remark]:
        if isinstance(event, Void):
            return self._void(event)
        if isinstance(event, Confirm):
            if self.state.outcome is None:
                raise self._refusal("not_applicable", phrase("There is no result to confirm."))
            return self, Remark(
                Topic.PROCEDURE, phrase("Confirmed by {side}", side=SideName(event.side))
            )
        if not event.has_note:
            raise self._refusal("note_required", phrase("An appeal or a verdict needs its reason."))
        if isinstance(event, Appeal):
            return self._appeal(event)
        assert isinstance(event, Verdict)
        return self._judge(event)

    def _void(self, void: Void) -> tuple[Self, Remark]:
        line = self._line(void.event)
        if line.annulled:
            raise self._refusal("not_applicable", phrase("That entry is already annulled."))
        if isinstance(line.event, Review):
            reason = phrase("An annulment, an appeal or a verdict cannot be annulled.")
            raise self._refusal("not_applicable", reason)
        if void.event in map(self.contested_by, self.open_appeals):
            reason = phrase("That ruling is under appeal: only the committee can annul it.")
            raise self._refusal("not_applicable", reason)
        text = phrase("Annulled: {entry}", entry=line.remark.text)
        return self._rewritten(void.event, None), Remark(Topic.PROCEDURE, text)

    def _appeal(self, appeal: Appeal) -> tuple[Self, Remark]:
        line = self._line(appeal.event)
        if line.annulled or not isinstance(line.event, Ruling):
            raise self._refusal("not_applicable", phrase("Only a standing ruling can be appealed."))
        if appeal.event in self.appealed:
            raise self._refusal("not_applicable", phrase("That ruling was already appealed."))
        record = replace(
            self,
            appealed=self.appealed | {appeal.event},
            open_appeals=(*self.open_appeals, len(self.lines)),
        )
        text = phrase("Appeal by {side}", side=SideName(appeal.side))
        return record, Remark(Topic.RULING, text, self._article, line.remark.text)

    def _judge(self, verdict: Verdict) -> tuple[Self, Remark]:
        if verdict.decision == "change" and verdict.sanction is None:
            raise missing_field("sanction")
        self._line(verdict.appeal)
        if verdict.appeal not in self.open_appeals:
            raise self._refusal("not_applicable", phrase("That entry is no open appeal."))
        index = self.contested_by(verdict.appeal)
        ruling = self.lines[index]
        record = replace(
            self, open_appeals=tuple(a for a in self.open_appeals if a != verdict.appeal)
        )
        if verdict.decision == "keep":
            text = phrase("The committee keeps the ruling")
        elif verdict.decision == "annul":
            record, text = record._rewritten(index, None), phrase("The committee annuls the ruling")
        elif isinstance(ruling.event, Infraction):
            note = ruling.event.note if ruling.event.has_note else verdict.note
            change = {"sanction": verdict.sanction, "note": note}
            record = record._rewritten(index, ruling.event.model_copy(update=change))
            text = phrase("The committee changes the sanction")
        else:
            reason = phrase("Only an infraction has a sanction to change.")
            raise self._refusal("not_applicable", reason)
        if verdict.decided_by:
            text = phrase("{verdict} ({names})", verdict=text, names=verdict.decided_by)
        return record, Remark(Topic.RULING, text, self._article, ruling.remark.text)

    def _rewritten(self, index: int, replacement: Event | None) -> Self:
        """The record replayed with another event in that line, or with none."""
        target = self.lines[index]
        target = replace(target, event=replacement or target.event, annulled=replacement is None)
        state = self.state_before(index)
        replayed = []
        for line in (target, *self.lines[index + 1 :]):
            remark = line.remark
            try:
                # A substitution changes no score, and its player is in whatever is corrected.
                if line.stands and not isinstance(line.event, Substitution):
                    self._check_nobody_returns(state, line)
                    state, remark = fold(self.terms, state, line.event, line.open_time)
            except Refusal as refusal:
                reason = phrase(
                    "A later entry would become impossible: “{entry}”. Undo that one first.",
                    entry=line.remark.text,
                )
                raise self._refusal("void_conflict", reason) from refusal
            replayed.append(replace(line, state=state, remark=remark))
        return replace(self, lines=(*self.lines[:index], *replayed))

    def _check_nobody_returns(self, before: MatchState, line: Line) -> None:
        """Replayed with a side that had left, a hand would be scored as if it had sat there."""
        is_play = line.remark.topic in (Topic.HAND, Topic.CARD, Topic.SCORE)
        if is_play and {*line.state.removed} - {*before.removed}:
            raise self._refusal("void_conflict", line.remark.text)

    def _line(self, index: int) -> Line:
        if index >= len(self.lines):
            raise Refusal("invalid_event", None, phrase("There is no event {n} yet.", n=index))
        return self.lines[index]

    def contested_by(self, appeal_index: int) -> int:
        appeal = self.lines[appeal_index].event
        assert isinstance(appeal, Appeal)
        return appeal.event

    @property
    def _article(self) -> str:
        return self.terms.ruleset.articles.referee

    def _refusal(self, code: str, reason: Phrase) -> Refusal:
        return Refusal(code, self._article, reason)
