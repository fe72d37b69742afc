"""Automatic walkovers: each names its cause, and falls with it."""

from django.db.models import Q

from rules.game import Json, Penalty
from rules.sanctions import Sanction
from tournaments.formats.fixtures import Section
from tournaments.models import Draw, Entry, LogEntry, Match, Side
from tournaments.queries.matches.conduct import expulsions
from tournaments.queries.matches.records import record_of
from tournaments.services.writing import Write


def walkover_due(match: Match) -> Json | None:
    """For a match with a side that is out of the event."""
    entries = match.entry_ids
    if None in entries:
        return None
    # A group's matches are played in any order; elsewhere, later matches have higher numbers.
    earlier = Q(match__number__lt=match.number)
    if match.section == Section.GROUP:
        earlier |= Q(match__draw=match.draw_id) & ~Q(match=match)
    rulings = Side.objects.filter(earlier, entry__in=entries, disqualified=True)
    disqualified_in: dict[int | None, int] = dict(rulings.values_list("entry", "match__number"))
    withdrawn = Entry.objects.filter(id__in=entries, withdrawn_after__isnull=False)
    expelled = set(expulsions().filter(entry__in=entries).values_list("entry", flat=True))
    out = {*disqualified_in, *expelled, *withdrawn.values_list("id", flat=True)}
    if not out:
        return None
    cause: Json = {"cause": "disqualification" if expelled else "withdrawal"}
    if disqualified_in:
        cause = {"cause": "disqualification", "cause_match": min(disqualified_in.values())}
    absent = [index for index, entry in enumerate(entries) if entry in out]
    return {"type": "walkover", "absent": absent, **cause}


def keep_disqualifications(write: Write, match: Match) -> None:
    """A disqualification is from the event, so it outlives a record that is annulled as a whole."""
    for side in match.side_rows:
        if side.disqualified:
            record = record_of(write.tournament, match)
            penalty = Penalty(side.index, Sanction.DISQUALIFY)
            ruling = next(e.event for e in record.lines if e.stands and e.remark.penalty == penalty)
            details = {
                "code": getattr(ruling, "code", "other"),
                "sanction": Sanction.DISQUALIFY,
                "note": ruling.note or "",
            }
            kept = write.tournament.conduct.create(
                entry_id=side.entry_id,
                author=write.person,
                at=write.now,
                after_draw=Draw.objects.latest_id_in(write.tournament),
                **details,
            )
            write.log(LogEntry.Kind.CONDUCT, match, conduct=kept.id, entry=side.entry_id, **details)
