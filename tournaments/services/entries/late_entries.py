"""Fitting an entry into a draw that is already published, without changing a played match."""

from collections.abc import Callable
from itertools import product

from django.db import transaction

from tournaments.formats.advancement import BYE
from tournaments.formats.format import Opening
from tournaments.models import Draw, Entry, LogEntry, Match
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.entries.waiting_list import draw_open_to_latecomers, vacancies_in
from tournaments.services.confirmation import UNASKED
from tournaments.services.draws.fixtures import create_matches
from tournaments.services.draws.redrawing import rewrite_layout
from tournaments.services.entries.teams import refuse_another_club
from tournaments.services.matches.advancement import Advancement
from tournaments.services.matches.consequences import apply_consequences
from tournaments.services.problems import Conflict, refusals_as
from tournaments.services.season.dating import postpone_those_already_past
from tournaments.services.writing import Write
from tournaments.text.wording import gettext as _

Seater = Callable[[Write, Entry], None]


def seat_anywhere(write: Write, entry: Entry) -> None:
    """For when nobody is asked: it undoes a withdrawn entry's walkover only as a last resort."""
    try:
        seat_late(write, entry)
    except Conflict:
        seat_where_one_left(write, entry)


def seat_where_one_left(write: Write, entry: Entry) -> None:
    """In the place of an entry that withdrew before playing or, failing that, as a late entry."""
    for withdrawn in vacancies_in(write.tournament, entry.category):
        try:
            with transaction.atomic():
                return take_the_place_of(write, withdrawn, entry)
        except Conflict:
            continue  # a match further on, which depends on its walkover, has begun
    return seat_late(write, entry)


def seat_late(write: Write, entry: Entry) -> None:
    if latest := draw_open_to_latecomers(write.tournament, entry.category):
        stage, history = stage_histories_of(write.tournament)[latest.stage.number - 1]
        with refusals_as(Conflict):
            openings = [] if history.has_a_playoff else [*stage.openings(history, entry.id)]
        # A match that is already at its table is sent back only if there is no other place.
        for may_recall, opening in product((False, True), openings):
            try:
                with transaction.atomic():
                    return _take(write, latest, entry, opening, may_recall)
            except Conflict:
                continue  # whoever had that bye has begun their next match
    raise Conflict(
        "no_room", _("There is no place for a late entry that leaves played matches alone.")
    )


def _take(write: Write, draw: Draw, entry: Entry, opening: Opening, may_recall: bool) -> None:
    seated = [*write.tournament.matches.occupying().values_list("id", flat=True)]
    Draw.objects.filter(id=draw.id).update(
        layout=opening.layout, adjusted=draw.adjusted or opening.layout != draw.layout
    )
    write.log(LogEntry.Kind.LATE_ENTRY, draw=draw.id, entry=entry.id, layout=opening.layout)
    advancement = Advancement(write)
    advancement.tables_changed = True
    if opening.filled_line is not None:
        match = draw.matches.with_sides()[opening.filled_line]
        if BYE not in match.occupants:
            match = _with_another_seat(write, match)
        advancement.reseat(match, [entry.id if each == BYE else each for each in match.occupants])
    create_matches(write, draw, opening.added)
    advancement.revisit(draw.matches.filter(sides__entry=entry))  # a rival may be out already
    postpone_those_already_past(write, entry)
    apply_consequences(advancement, UNASKED)
    if not may_recall and write.tournament.matches.occupying().filter(id__in=seated).count() < len(
        seated
    ):
        raise Conflict("already_called", "")


def _with_another_seat(write: Write, match: Match) -> Match:
    if match.event_count:
        raise Conflict("already_begun", "")
    match.sides.create(index=len(match.occupants), bye=True)
    match.options["sides"] += 1
    write.save(match)
    return Match.objects.with_sides().get(id=match.id)


def take_the_place_of(write: Write, old: Entry, new: Entry) -> None:
    line = FirstStages(write.tournament).line_for(new.category)
    if line != FirstStages(write.tournament).line_for(old.category):
        raise Conflict("no_room", _("A dupla takes the place of one of its own category."))
    refuse_another_club(old, new.club)
    draws = Draw.objects.published_in(write.tournament).of_stages(line)
    has_played = write.tournament.matches.published().begun().filter(sides__entry=old).exists()
    if has_played or draws.filter(basis__isnull=False).exists():
        message = _("{name} has already played. Withdraw it instead.").format(name=old.name)
        raise Conflict("already_begun", message)
    advancement, changes = Advancement(write), {old.id: new.id}
    for draw in draws:
        rewrite_layout(write, draw, changes, LogEntry.Kind.RESEAT)
        advancement.reseat_all(draw, changes)
    apply_consequences(advancement, UNASKED)
