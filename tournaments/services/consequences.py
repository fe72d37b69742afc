"""What a change does to later draws, and the confirmation that it may take."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from tournaments.formats.advancement import Status
from tournaments.formats.course import basis_of
from tournaments.formats.reseating import Changes, changes_between, reseated
from tournaments.models import Draw, LogEntry, Publication, Side
from tournaments.queries.course import course_of
from tournaments.services.advancement import Advancement
from tournaments.services.problems import Conflict
from tournaments.services.tables import hand_out_tables
from tournaments.services.writing import Write


@dataclass(frozen=True, slots=True)
class Consent:
    """What the sender has agreed to."""

    cascade: Sequence[int] = ()
    """Exactly the begun matches that may be undone."""
    reseating: bool = True
    """Whether a published draw may change where no match has begun. The pages ask first."""


def conclude(advancement: Advancement, consent: Consent) -> None:
    """Run the change to its end. A refusal here rolls all of it back, so it is an exact preview."""
    advancement.run()
    _reach_later_draws(advancement)
    undone, moved, retracted = (
        sorted(advancement.undone),
        advancement.requalified,
        advancement.retracted,
    )
    unasked = (moved or retracted) and not consent.reseating
    if unasked or (undone and undone != sorted(set(consent.cascade))):
        message = _("This changes who plays later matches that have already begun.")
        raise Conflict("would_undo", message, matches=undone, reseated=moved, retracted=retracted)
    if advancement.tables_changed:
        hand_out_tables(advancement.write)


def discard_draft(write: Write) -> None:
    """A draft holds nothing that a person entered, and the log keeps its layout."""
    for draft in Draw.objects.standing_in(write.tournament).filter(publication=Publication.DRAFT):
        draft.delete()


def change_layout(write: Write, draw: Draw, changes: Changes, kind: LogEntry.Kind) -> None:
    draw.layout, draw.adjusted = reseated(draw.layout, changes), True
    draw.save()
    write.log(kind, draw=draw.id, layout=draw.layout, changes=[*changes.items()])
    write.change_layout()


def retract_from(advancement: Advancement, first: Draw) -> None:
    """Take back that draw and the later ones. Their matches stay, to be read."""
    write, tournament = advancement.write, advancement.write.tournament
    discard_draft(write)
    draws = list(Draw.objects.published_in(tournament).filter(id__gte=first.id))
    for draw in draws:
        advancement.undone.update(draw.matches.begun().values_list("id", flat=True))
        tournament.tables.filter(match__draw=draw).update(match=None)
        Side.objects.filter(match__draw=draw).update(disqualified=False)
        draw.matches.update(publication=Publication.RETRACTED, version=tournament.version)
        draw.publication = Publication.RETRACTED
        draw.save()
        write.log(LogEntry.Kind.RETRACT, draw=draw.id)
    last = Draw.objects.published_in(tournament).last()
    tournament.entries.filter(withdrawn_after__gte=first.id).update(
        withdrawn_after=last.id if last else 0
    )
    tournament.published, advancement.tables_changed = last is not None, True
    write.change_layout()
    advancement.retracted += [draw.id for draw in draws]


def _reach_later_draws(advancement: Advancement) -> None:
    write = advancement.write
    if not advancement.changed_draws:
        return
    later = Draw.objects.standing_in(write.tournament).filter(id__gt=min(advancement.changed_draws))
    for draw in later:
        if draw.is_draft:
            discard_draft(write)
        elif draw.basis is not None:
            draw.refresh_from_db()
            if not _bring_up_to_date(advancement, draw):
                retract_from(advancement, draw)
                return
            advancement.run()


def _bring_up_to_date(advancement: Advancement, draw: Draw) -> bool:
    """False if the qualifiers no longer fit it."""
    write = advancement.write
    course = course_of(write.tournament, before=draw)
    is_played = all(history.is_played for _, history in course)
    held = not is_played or any(history.has_open_appeal for _, history in course)
    if held != draw.held:
        draw.held = held
        draw.save()
        advancement.revisit(
            draw.matches.filter(status=Status.READY) | draw.matches.filter(held=True)
        )
    if not is_played:
        return True

    basis = basis_of(course, draw.stage.number - 1) or []
    changes = changes_between(draw.basis or [], basis)
    if changes:
        draw.basis = basis
        advancement.requalified += changes.items()
        # A Swiss stage's later rounds were paired from this one, and have no basis of their own.
        followers = draw.stage.draws.filter(id__gt=draw.id, basis__isnull=True)
        for each in (draw, *followers.filter(publication=Publication.PUBLISHED)):
            change_layout(write, each, changes, LogEntry.Kind.RESEAT)
            advancement.reseat_all(each, changes)
    return changes is not None
