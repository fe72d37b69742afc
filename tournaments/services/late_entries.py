"""Fitting an entry into a draw that is already published, without changing a played match."""

from itertools import product

from django.db import transaction
from django.utils.translation import gettext as _

from tournaments.formats.advancement import BYE
from tournaments.formats.format import Opening
from tournaments.models import Draw, Entry, LogEntry, Match
from tournaments.queries.course import course_of
from tournaments.services.advancement import Advancement
from tournaments.services.consequences import Consent, conclude
from tournaments.services.fixtures import create_matches
from tournaments.services.problems import Conflict
from tournaments.services.redrawing import rewrite_layout
from tournaments.services.writing import Write


def seat_late(write: Write, entry: Entry) -> None:
    latest = Draw.objects.published_in(write.tournament).last()
    if latest is not None and latest.stage.number == 1:
        stage, history = course_of(write.tournament)[0]
        openings = [*stage.openings(history, entry.id)]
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
    conclude(advancement, Consent())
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
    draws = Draw.objects.published_in(write.tournament)
    has_played = write.tournament.matches.published().begun().filter(sides__entry=old).exists()
    if has_played or draws.filter(basis__isnull=False).exists():
        message = _("{name} has already played. Withdraw it instead.").format(name=old.name)
        raise Conflict("already_begun", message)
    advancement, changes = Advancement(write), {old.id: new.id}
    for draw in draws:
        rewrite_layout(write, draw, changes, LogEntry.Kind.RESEAT)
        advancement.reseat_all(draw, changes)
    conclude(advancement, Consent())
