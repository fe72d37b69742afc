"""Entering many at once, in a few queries, since the tournament is locked meanwhile."""

from collections.abc import Sequence

from tournaments.models import Entry, LogEntry, Player, Role, Staff
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.services.accounts.staff import new_link
from tournaments.services.draws.redrawing import discard_drafts_for
from tournaments.services.entries.categories import refuse_one_with_no_stage
from tournaments.services.entries.details import EntryDetails, fill_in
from tournaments.services.entries.editing import logged, make_room
from tournaments.services.entries.late_entries import Seater
from tournaments.services.money.settling import follow_fees
from tournaments.services.writing import Write


def enter_many(write: Write, wanted: Sequence[tuple[Entry, EntryDetails]], seat: Seater) -> None:
    """Each entry is unsaved, and has only what its details do not say, such as that it waits."""
    tournament, first_stages = write.tournament, FirstStages(write.tournament)
    entries, lineups = [entry for entry, _details in wanted], []
    first = make_room(write, [details for _entry, details in wanted])
    for number, (entry, details) in enumerate(wanted, first):
        answers = entry.answers
        entry.tournament, entry.number, entry.waiting_since = tournament, number, write.now
        lineups.append(fill_in(entry, details))
        entry.answers = answers
    placed = [entry for entry in entries if not entry.waiting]
    for category, one in {entry.category: entry for entry in placed}.items():
        refuse_one_with_no_stage(one)
        discard_drafts_for(write, category)
    # A format takes everyone signed up to be in its draw, so late ones go in one at a time.
    late = [entry for entry in placed if first_stages.is_drawn_for(entry.category)]
    for entry in late:
        entry.waiting = True
    Entry.objects.bulk_create(entries)
    Player.objects.bulk_create(player for players in lineups for player in players)
    Staff.objects.bulk_create(new_link(tournament, Role.PLAYER, e.name, entry=e) for e in entries)
    LogEntry.objects.bulk_create(
        logged(write, *each) for each in zip(entries, lineups, strict=True)
    )
    follow_fees(write, entries, are_new=True)
    write.change_layout()
    for entry in late:
        entry.waiting = False
        entry.save()
        seat(write, entry)
