"""Carrying a change through the matches that depend on it, and no others."""

from collections.abc import Sequence

from django.utils import timezone

from rules.events import Walkover
from rules.game import Json
from scoring import Record, summarise
from tournaments.formats.advancement import (
    BYE,
    Occupant,
    Status,
    finishers_of,
    second_final_needed,
    status_of,
)
from tournaments.formats.fixtures import Phase
from tournaments.formats.reseating import Changes
from tournaments.models import Call, Draw, Entry, LogEntry, Match, Publication, Staff
from tournaments.models.match import MatchQuerySet
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.matches.records import record_from, stored_events
from tournaments.services.draws.fixtures import blank_record
from tournaments.services.hall.table_assignment import follow_disqualification, follow_status
from tournaments.services.matches.walkovers import keep_disqualifications, walkover_due
from tournaments.services.writing import Write


class Advancement:
    """Collects changes; `apply_consequences` then runs them to the end and checks the cost."""

    def __init__(self, write: Write, cause: Match | None = None) -> None:
        self.write, self.cause = write, cause
        self.undone: set[int] = set()
        """The ids of the matches that had begun, and whose record no longer counts."""
        self.changed_draws: set[int] = set()
        """The ids of the draws in which a result changed."""
        self.revised: set[tuple[int, int]] = set()
        """Where more happened than a match coming to its end: a stage's id, and that of the last
        draw which need not follow."""
        self.requalified: list[tuple[int, int | None]] = []
        """In later draws: each entry that gave up its place, and who took it."""
        self.retracted: list[int] = []
        """The ids of the draws that were taken back."""
        self.held: list[int] = []
        """The ids of the draws that now wait for an earlier stage."""
        self.redrawn = False
        """Whether a later draw had to follow a change in who qualifies."""
        self.tables_changed = False
        self._touched: set[int] = set()
        self._pending: dict[int, int] = {}  # match id by number
        self._reseated: dict[int, list[Occupant]] = {}

    @property
    def went_further(self) -> bool:
        """Whether more than the followed match's own record may have changed."""
        return self.tables_changed or bool(self.changed_draws or self.revised)

    @property
    def freed(self) -> set[int]:
        """The entries that it reached, where all that happened is a match's first result."""
        is_a_first_result = self.cause and self.cause.status == Status.FINISHED and not self.revised
        return (
            self._touched
            if is_a_first_result and not (self.requalified or self.retracted)
            else set()
        )

    def follow(self, match: Match, record: Record) -> None:
        """The match has new events."""
        is_reopened = match.status == Status.FINISHED and record.state.outcome is None
        if is_reopened and walkover_due(match):  # one of its sides has left the event since
            match.has_begun = _has_begun(record)
            record = self._with_walkover(match, record, needed=True)
        self._store(match, record, held=match.held)

    def let_walkover_stand(self, match: Match) -> None:
        """It becomes the organizer's own ruling, and no longer falls with its cause."""
        record = record_from(self.write.tournament, match.options, stored_events(match))
        last = record.last_standing
        walkover = None if last is None else record.lines[last].event
        if isinstance(walkover, Walkover) and walkover.cause == "withdrawal":
            record = self._append(match, record, {"type": "void", "event": last})
            ruling = {"type": "walkover", "absent": walkover.absent}
            self.follow(match, self._append(match, record, ruling, self.write.author))

    def reconsider(self, entry: Entry, after_draw: int) -> None:
        """It left the event, or is back. The draws made since then may have to follow."""
        opening = graph_in(self.write.tournament).opening_for(entry.category)
        if opening:
            self.revised.add((self.write.tournament.stages.get(number=opening).id, after_draw))
        self.revisit(self.write.tournament.matches.filter(sides__entry=entry))
        self.write.change_layout()

    def revisit(self, matches: MatchQuerySet) -> None:
        self._pending.update(matches.published().values_list("number", "id"))

    def reseat(self, match: Match, occupants: list[Occupant]) -> None:
        self._reseated[match.id] = occupants
        self._pending[match.number] = match.id

    def reseat_all(self, draw: Draw, changes: Changes) -> None:
        drawn_into = draw.matches.filter(sides__source=None, sides__entry__in=changes)
        for match in drawn_into.distinct().with_sides():
            now = [
                changes.get(each, each) if isinstance(each, int) else each
                for each in match.occupants
            ]
            self.reseat(match, [occupant or BYE for occupant in now])

    def run(self) -> None:
        while self._pending:
            # A match is numbered after all that feed it, so their results are final by its turn.
            match_id = self._pending.pop(min(self._pending))
            self._revisit(Match.objects.with_sides().get(id=match_id))

    def _revisit(self, match: Match) -> None:
        sides = match.side_rows
        sources = Match.objects.in_bulk([side.source_id for side in sides if side.source_id])
        occupants = self._reseated.pop(match.id, None) or [
            sources[side.source_id].finishers[side.source_rank] if side.source_id else side.occupant
            for side in sides
        ]
        record = record_from(self.write.tournament, match.options, stored_events(match))
        if occupants != match.occupants:
            record = self._start_over(match, record)
            for side, occupant in zip(sides, occupants, strict=True):
                side.seat(occupant)
                side.save()
        needed = match.phase != Phase.SECOND_FINAL or all(
            second_final_needed(final.state) for final in sources.values()
        )
        held = any(source.holds_others for source in sources.values())
        held = held or Draw.objects.filter(id=match.draw_id, held=True).exists()
        self._store(match, self._with_walkover(match, record, needed), held=held, needed=needed)

    def _start_over(self, match: Match, record: Record) -> Record:
        """Annul the match's record, which stays readable, and open the next."""
        if match.has_begun:
            self.undone.add(match.id)
        keep_disqualifications(self.write, match)
        if None not in match.entry_ids:  # its score sheet may have been printed
            self.write.log(LogEntry.Kind.SIDES_CHANGED, match, entries=match.entry_ids)
        self._note_disqualifications(match, [])
        was, match.status = match.status, Status.WAITING
        self.tables_changed |= follow_status(self.write, match, was)
        self._note_change(match, is_a_revision=None not in match.occupants)
        if not record.lines:
            return record
        self.write.log(
            LogEntry.Kind.SHEET_ANNULLED,
            match,
            sheet=match.sheet,
            entries=match.entry_ids,
            options=match.options,
            cause=self.cause and self.cause.number,
        )
        record = blank_record(self.write, match.stage, match.round_id, len(match.occupants))
        match.sheet, match.has_begun, match.seconds_jumped = match.sheet + 1, False, 0
        match.options = record.terms.options.as_stored()
        return record

    def _with_walkover(self, match: Match, record: Record, needed: bool) -> Record:
        due = walkover_due(match) if needed else None
        for index in reversed(range(len(record.lines))):
            line, void = record.lines[index], {"type": "void", "event": index}
            if not (line.stands and _is_automatic(line.event)):
                continue
            if not _has_lapsed(record, index, due, was_played=match.has_begun):
                continue
            if record.accepts(void):
                record = self._append(match, record, void)
            elif getattr(line.event, "cause", None) != "withdrawal":
                # The others played on without a side that had the right to be there.
                return self._with_walkover(match, self._start_over(match, record), needed)
        if due is None or {*due["absent"]} <= _walked_over(record):
            return record
        if "cause_match" in due and match.has_begun and match.round_id.eliminates:
            record = self._start_over(match, record)  # a correction: it should never have begun
        due = _without(due, record.state.out_of_play)
        return (
            record
            if record.state.outcome or not due["absent"]
            else self._append(match, record, due)
        )

    def _append(
        self, match: Match, record: Record, body: Json, author: Staff | None = None
    ) -> Record:
        body = {**body, "at": timezone.localtime(match.time_on_record(self.write.now)).isoformat()}
        index = len(record.lines)
        match.events.create(
            sheet=match.sheet, index=index, body=body, author=author, saved_at=self.write.now
        )
        return record.append(body)

    def _store(self, match: Match, record: Record, *, held: bool, needed: bool = True) -> None:
        was, state_was, passed_on = match.status, match.state, (match.finishers, match.holds_others)
        match.held = held
        self._touched.update(filter(None, match.entry_ids))
        cache_record(match, record, needed=needed)
        self._note_disqualifications(match, match.state["disqualified"])
        self.tables_changed |= follow_status(self.write, match, was)
        self.tables_changed |= follow_disqualification(self.write, match, record, state_was)
        if match.loser_returns and match.finishers[1:2] != passed_on[0][1:2]:
            self._cancel_reentry(match, passed_on[0][1])
        self.write.save(match)
        if self.write.tournament.is_a_season and was != match.status == Status.FINISHED:
            # Nobody walks to a table to close it: the result is the answer.
            match.calls.filter(answered_at=None).exclude(reason=Call.Reason.APPEAL).update(
                answered_at=self.write.now
            )

        has_result = Status.FINISHED in (was, match.status)
        is_a_revision = was == Status.FINISHED or match.holds_others != passed_on[1]
        if passed_on != (match.finishers, match.holds_others):
            self.revisit(Match.objects.filter(sides__source=match))
            self._note_change(match, is_a_revision=is_a_revision)
        if has_result and state_was != match.state:
            self._note_change(match, is_a_revision=is_a_revision)
        if match.draw_id in self.changed_draws and match.places[0] is not None:
            self.write.change_layout()  # the podium

    def _note_change(self, match: Match, *, is_a_revision: bool) -> None:
        self.changed_draws.add(match.draw_id)
        if is_a_revision:
            self.revised.add((match.stage_id, match.draw_id))

    def _cancel_reentry(self, match: Match, loser: Occupant) -> None:
        """It was the loser's own choice. Once drawn, the place follows the result instead."""
        if not match.stage.draws.filter(publication=Publication.PUBLISHED, number=2).exists():
            match.loser_returns = False
            self.write.log(LogEntry.Kind.REENTRY, match, returns=False, entry=loser)

    def _note_disqualifications(self, match: Match, disqualified: Sequence[int]) -> None:
        for side in match.side_rows:
            if side.disqualified != (side.index in disqualified):
                side.disqualified = not side.disqualified
                side.save()
                self.revisit(Match.objects.filter(sides__entry=side.entry_id).exclude(id=match.id))
                self.write.change_layout()


def cache_record(match: Match, record: Record, *, needed: bool = True) -> None:
    """Set the fields that follow from its record. The caller saves them."""
    match.state, match.event_count = summarise(record), len(record.lines)
    match.has_begun = _has_begun(record)
    match.status = status = status_of(
        match.occupants, match.state, begun=match.has_begun, held=match.held, needed=needed
    )
    match.finishers = finishers_of(match.occupants, match.state, status)


def _has_begun(record: Record) -> bool:
    return any(line.stands and not _is_automatic(line.event) for line in record.lines)


def _is_automatic(event: object) -> bool:
    return isinstance(event, Walkover) and event.cause is not None


def _walked_over(record: Record) -> set[int]:
    events = (line.event for line in record.lines if line.stands)
    return {side for e in events if isinstance(e, Walkover) and e.cause for side in e.absent}


def _without(walkover: Json, sides: set[int]) -> Json:
    return walkover | {"absent": [side for side in walkover["absent"] if side not in sides]}


def _has_lapsed(record: Record, index: int, due: Json | None, *, was_played: bool) -> bool:
    """With no play, the last line must be exactly what is due; any other, only part of it."""
    written = record.lines[index].event.model_dump(exclude={"at"}, exclude_none=True)
    if due is not None and index == record.last_standing and not was_played:
        return written != _without(due, record.state_before(index).out_of_play)
    return due is None or not {*written["absent"]} <= {*due["absent"]}
