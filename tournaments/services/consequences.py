"""What a change does to later draws, and the confirmation that it may take."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q
from django.utils.translation import gettext as _

from tournaments.formats.advancement import Status
from tournaments.formats.course import basis_of
from tournaments.formats.reseating import changes_between
from tournaments.models import Draw, LogEntry, Publication
from tournaments.queries.course import course_of
from tournaments.services.advancement import Advancement
from tournaments.services.problems import Conflict
from tournaments.services.redrawing import discard_draft, retract_from, rewrite_layout
from tournaments.services.tables import hand_out_tables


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
    undone = sorted(advancement.undone)
    unasked = (advancement.requalified or advancement.retracted) and not consent.reseating
    if unasked or (undone and undone != sorted(set(consent.cascade))):
        message = _("This changes who plays later matches that have already begun.")
        raise Conflict(
            "would_undo",
            message,
            matches=undone,
            reseated=advancement.requalified,
            retracted=advancement.retracted,
            held=advancement.held,
        )
    if advancement.tables_changed:
        hand_out_tables(advancement.write)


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
    # A Swiss stage's later rounds were paired from this one, and have no basis of their own.
    followers = draw.stage.draws.filter(id__gt=draw.id, basis__isnull=True)
    affected = [draw, *followers.filter(publication=Publication.PUBLISHED)]
    for each in affected:
        if each.held != held:
            each.held = held
            each.save()
            write.change_layout()
            advancement.held += [each.id] if held else []
            advancement.revisit(each.matches.filter(Q(status=Status.READY) | Q(held=True)))
    if not is_played:
        return True

    basis = basis_of(course, draw.stage.number - 1) or []
    changes = changes_between(draw.basis or [], basis)
    if changes and None in changes.values() and not draw.stage.format.takes_byes:
        return False
    if changes:
        draw.basis = basis
        advancement.requalified += changes.items()
        for each in affected:
            rewrite_layout(write, each, changes, LogEntry.Kind.RESEAT)
            advancement.reseat_all(each, changes)
    return changes is not None
