"""Automatic walkovers: each names its cause, and falls with it."""

from django.db.models import Q

from rules.game import Json
from tournaments.formats.fixtures import Section
from tournaments.models import Entry, Match, Side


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
    out = {*disqualified_in, *withdrawn.values_list("id", flat=True)}
    if not out:
        return None
    cause: Json = {"cause": "withdrawal"}
    if disqualified_in:
        cause = {"cause": "disqualification", "cause_match": min(disqualified_in.values())}
    absent = [index for index, entry in enumerate(entries) if entry in out]
    return {"type": "walkover", "absent": absent, **cause}
