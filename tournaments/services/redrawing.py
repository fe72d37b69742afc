"""Changing a draw that exists: dropping its draft, rewriting its layout, taking it back."""

from tournaments.formats.reseating import Changes, reseated
from tournaments.models import Draw, LogEntry, Publication, Side
from tournaments.services.advancement import Advancement
from tournaments.services.walkovers import keep_disqualifications
from tournaments.services.writing import Write


def discard_draft(write: Write) -> None:
    """A draft holds nothing that a person entered, and the log keeps its layout."""
    for draft in Draw.objects.standing_in(write.tournament).filter(publication=Publication.DRAFT):
        draft.delete()


def rewrite_layout(write: Write, draw: Draw, changes: Changes, kind: LogEntry.Kind) -> None:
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
        for match in draw.matches.filter(sides__disqualified=True).with_sides():
            keep_disqualifications(write, match)
        Side.objects.filter(match__draw=draw).update(disqualified=False)
        draw.matches.update(publication=Publication.RETRACTED, version=tournament.version)
        draw.publication = Publication.RETRACTED
        draw.save()
        write.log(LogEntry.Kind.RETRACT, draw=draw.id)
    last = Draw.objects.latest_id_in(tournament)
    tournament.entries.filter(withdrawn_after__gte=first.id).update(withdrawn_after=last)
    tournament.conduct.filter(after_draw__gte=first.id).update(after_draw=last)
    tournament.published, advancement.tables_changed = bool(last), True
    write.change_layout()
    advancement.retracted += [draw.id for draw in draws]
