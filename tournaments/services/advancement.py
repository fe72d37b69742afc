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
from tournaments.models import Draw, LogEntry, Match
from tournaments.models.match import MatchQuerySet
from tournaments.queries.records import record_from, stored_events
from tournaments.services.fixtures import blank_record
from tournaments.services.tables import follow_disqualification, follow_status
from tournaments.services.walkovers import keep_disqualifications, walkover_due
from tournaments.services.writing import Write


class Advancement:
    """Collects changes; `consequences.conclude` then runs them to the end and checks the cost."""

    def __init__(self, write: Write, cause: Match | None = None) -> None:
        self.write, self._cause = write, cause
        self.undone: set[int] = set()
        """The ids of the matches that had begun, and whose record no longer counts."""
        self.changed_draws: set[int] = set()
        """The ids of the draws in which a result changed."""
        self.requalified: list[tuple[int, int | None]] = []
        """In later draws: each entry that gave up its place, and who took it."""
        self.retracted: list[int] = []
        """The ids of the draws that were taken back."""
        self.held: list[int] = []
        """The ids of the draws that now wait for an earlier stage."""
        self.tables_changed = False
        self._pending: dict[int, int] = {}  # match id by number
        self._reseated: dict[int, list[Occupant]] = {}

    @property
    def went_further(self) -> bool:
        """Whether more than the followed match's own record may have changed."""
        return self.tables_changed or bool(self.changed_draws)

    def follow(self, match: Match, record: Record) -> None:
        """The match has new events."""
        self._store(match, record, held=match.held)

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
        self._note_disqualifications(match, [])
        was, match.status = match.status, Status.WAITING
        self.tables_changed |= follow_status(self.write, match, was)
        self.changed_draws.add(match.draw_id)
        if not record.lines:
            return record
        self.write.log(
            LogEntry.Kind.SHEET_ANNULLED,
            match,
            sheet=match.sheet,
            entries=match.entry_ids,
            options=match.options,
            cause=self._cause and self._cause.number,
        )
        record = blank_record(self.write, match.stage, match.round_id, len(match.occupants))
        match.sheet, match.has_begun = match.sheet + 1, False
        match.options = record.terms.options.model_dump(mode="json")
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

    def _append(self, match: Match, record: Record, body: Json) -> Record:
        body = {**body, "at": timezone.localtime(self.write.now).isoformat()}
        index = len(record.lines)
        match.events.create(sheet=match.sheet, index=index, body=body, saved_at=self.write.now)
        return record.append(body)

    def _store(self, match: Match, record: Record, *, held: bool, needed: bool = True) -> None:
        was, state_was, passed_on = match.status, match.state, (match.finishers, match.holds_others)
        match.state, match.event_count, match.held = summarise(record), len(record.lines), held
        match.has_begun = any(
            line.stands and not _is_automatic(line.event) for line in record.lines
        )
        match.status = status = status_of(
            match.occupants, match.state, begun=match.has_begun, held=held, needed=needed
        )
        match.finishers = finishers_of(match.occupants, match.state, status)
        self._note_disqualifications(match, match.state["disqualified"])
        self.tables_changed |= follow_status(self.write, match, was)
        self.tables_changed |= follow_disqualification(self.write, match, record, state_was)
        self.write.save(match)

        has_result = Status.FINISHED in (was, status)
        if passed_on != (match.finishers, match.holds_others):
            self.revisit(Match.objects.filter(sides__source=match))
            self.changed_draws.add(match.draw_id)
        if has_result and state_was != match.state:
            self.changed_draws.add(match.draw_id)
        if match.draw_id in self.changed_draws and match.places[0] is not None:
            self.write.change_layout()  # the podium

    def _note_disqualifications(self, match: Match, disqualified: Sequence[int]) -> None:
        for side in match.side_rows:
            if side.disqualified != (side.index in disqualified):
                side.disqualified = not side.disqualified
                side.save()
                self.revisit(Match.objects.filter(sides__entry=side.entry_id).exclude(id=match.id))
                self.write.change_layout()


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
