"""Carrying a match's result down the bracket, touching only the matches that it changes."""

from collections.abc import Sequence

from django.utils import timezone

from rules.game import Json
from scoring import Record, summarise
from tournaments.formats.advancement import Status, finishers_of, status_of
from tournaments.formats.fixtures import Phase
from tournaments.models import Event, LogEntry, Match, Side
from tournaments.models.match import MatchQuerySet
from tournaments.queries.records import record_from, stored_events
from tournaments.services.tables import hand_out_tables, leave_table, return_to_table
from tournaments.services.writing import Write


class Advancement:
    def __init__(self, write: Write) -> None:
        self.write = write
        self.undone: list[Match] = []
        """Matches that had begun, and whose record was annulled because their sides changed."""
        self._pending: dict[int, int] = {}  # match id by number
        self._tables_changed = False

    def follow(self, match: Match, record: Record) -> None:
        """Store what the match's new record amounts to, and all that follows from it."""
        self._store(match, record, held=match.held)
        while self._pending:
            # A match is numbered after all that feed it, so this visits each one once.
            match_id = self._pending.pop(min(self._pending))
            self._revisit(Match.objects.with_sides().get(id=match_id), cause=match)
        if self._tables_changed:
            hand_out_tables(self.write)

    def _revisit(self, match: Match, cause: Match) -> None:
        sides = list(match.sides.all())
        sources = Match.objects.in_bulk([side.source_id for side in sides if side.source_id])
        held = any(source.holds_others for source in sources.values())
        occupants = [
            sources[side.source_id].finishers[side.source_rank] if side.source_id else side.occupant
            for side in sides
        ]
        events = stored_events(match)
        record = record_from(self.write.tournament, match.options, events)
        if occupants != match.occupants:
            if events:
                record, events = self._open_next_sheet(match, record, events, cause), []
            self._note_disqualifications(match, [])
            for side, occupant in zip(sides, occupants, strict=True):
                side.seat(occupant)
                side.save()
        self._store(match, self._with_automatic_walkover(match, record, events), held=held)

    def _open_next_sheet(
        self, match: Match, record: Record, events: Sequence[Event], cause: Match
    ) -> Record:
        if any(
            event.author and line.stands for event, line in zip(events, record.lines, strict=True)
        ):
            self.undone.append(match)
        self.write.log(
            LogEntry.Kind.SHEET_ANNULLED,
            match,
            sheet=match.sheet,
            entries=match.entry_ids,
            options=match.options,
            cause=cause.number,
        )
        tournament = self.write.tournament
        options = match.stage.format.match_options(
            tournament.ruleset, match.round, Phase(match.phase)
        )
        record = record_from(tournament, options, [])
        match.sheet += 1
        match.options = record.terms.options.model_dump(mode="json")
        match.status = Status.WAITING
        self._tables_changed = True
        leave_table(match)
        return record

    def _with_automatic_walkover(
        self, match: Match, record: Record, events: Sequence[Event]
    ) -> Record:
        """A disqualified entry's later matches are walkovers, which fall with their cause."""
        causes: dict[int | None, int] = dict(
            Side.objects.filter(
                entry_id__in=[entry for entry in match.entry_ids if entry],
                disqualified=True,
                match__number__lt=match.number,
            ).values_list("entry_id", "match_id")
        )
        absent = [index for index, entry in enumerate(match.entry_ids) if entry in causes]
        last = record.last_standing
        if last is not None and events[last].cause_id and events[last].body["absent"] != absent:
            record = self._append(match, record, {"type": "void", "event": last})
        if absent and None not in match.entry_ids and record.state.outcome is None:
            cause = causes[match.entry_ids[absent[0]]]
            record = self._append(match, record, {"type": "walkover", "absent": absent}, cause)
        return record

    def _append(self, match: Match, record: Record, body: Json, cause: int | None = None) -> Record:
        body = {**body, "at": timezone.localtime(self.write.now).isoformat()}
        match.events.create(
            sheet=match.sheet,
            index=len(record.lines),
            body=body,
            cause_id=cause,
            saved_at=self.write.now,
        )
        return record.append(body)

    def _store(self, match: Match, record: Record, *, held: bool) -> None:
        was, passed_on = match.status, (match.finishers, match.holds_others)
        match.state, match.event_count, match.held = summarise(record), len(record.lines), held
        begun = record.last_standing is not None
        match.status = status = status_of(
            match.occupants, match.state, begun=begun, held=match.held
        )
        match.finishers = finishers_of(match.occupants, match.state, status)
        self._note_disqualifications(match, match.state["disqualified"])
        self._mind_the_table(match, was)
        self.write.save(match)
        if passed_on != (match.finishers, match.holds_others):
            self._queue(Match.objects.filter(sides__source=match))
            if match.places[0] is not None:
                self.write.change_layout()  # the podium

    def _mind_the_table(self, match: Match, was: str) -> None:
        was_on = was in (Status.READY, Status.PLAYING)
        if was_on and not match.is_on:
            leave_table(match)
        elif was == Status.FINISHED and match.is_on:
            return_to_table(self.write, match)
        elif not match.is_playable:
            match.table = match.called_at = None
        self._tables_changed |= was_on != match.is_on or was != match.status == Status.READY

    def _note_disqualifications(self, match: Match, disqualified: Sequence[int]) -> None:
        for side in match.sides.all():
            if side.disqualified != (side.index in disqualified):
                side.disqualified = not side.disqualified
                side.save()
                self._queue(
                    Match.objects.filter(sides__entry=side.entry_id, number__gt=match.number)
                )
                self.write.change_layout()

    def _queue(self, matches: MatchQuerySet) -> None:
        self._pending.update(matches.published().values_list("number", "id"))
