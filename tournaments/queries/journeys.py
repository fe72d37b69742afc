"""Where each entry is: what a player wants to know."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q

from rules.game import Penalty
from rules.sanctions import Sanction
from tournaments.formats.advancement import Status
from tournaments.models import Entry, Player, Tournament
from tournaments.models.entry import EntryQuerySet
from tournaments.queries.cards import MatchCard, SideCard
from tournaments.queries.placings import results_of
from tournaments.queries.records import sheets_of
from tournaments.spelling import fold_name

MOST_WORDS = 8


@dataclass(frozen=True, slots=True)
class Leg:
    card: MatchCard
    own: SideCard

    @property
    def opponents(self) -> str:
        return ", ".join(
            f"{side.name}, nº {side.entry.number}" if side.entry else side.name
            for side in self.card.sides
            if side is not self.own
        )


@dataclass(frozen=True, slots=True)
class Journey:
    entry: Entry
    legs: list[Leg]
    place: int | None
    is_disqualified: bool

    @property
    def current(self) -> Leg | None:
        over = (Status.FINISHED, Status.SKIPPED)
        ahead = [leg for leg in self.legs if leg.card.match.status not in over]
        soonest = min(ahead, key=lambda leg: leg.card.mood not in ("live", "call"), default=None)
        return None if self.is_disqualified or self.entry.is_withdrawn else soonest

    @property
    def latest(self) -> Leg | None:
        """The match that it played last, or is playing."""
        played = [leg for leg in self.legs if leg.card.match.has_begun]
        return max(played, key=lambda leg: leg.card.match.version, default=None)


def find_entries(among: EntryQuerySet, typed: str) -> EntryQuerySet:
    """By number, or by any part of its name or a player's, whatever the case and accents."""
    entries = among.prefetch_related("players")
    for word in fold_name(typed.replace("\0", "")[:100]).split()[:MOST_WORDS]:
        has_player = Exists(Player.objects.filter(entry=OuterRef("id"), folded_name__contains=word))
        is_numbered = Q(number=word) if word.isascii() and word.isdigit() else Q()
        entries = entries.filter(Q(folded_name__contains=word) | has_player | is_numbered)
    return entries


def journeys_of(tournament: Tournament, entries: Sequence[Entry]) -> list[Journey]:
    results = results_of(tournament)
    places = {placing.entry.id: placing.place for placing in results.placings}
    legs = defaultdict(list)
    theirs = tournament.matches.published().filter(sides__entry__in=entries).distinct()
    for card in map(MatchCard, theirs.with_sides()):
        for side in card.sides if not card.is_unneeded else []:
            legs[side.entry].append(Leg(card, side))
    return [Journey(e, legs[e], places.get(e.id), e in results.disqualified) for e in entries]


def warnings_of(tournament: Tournament, entry_id: int) -> list[tuple[int | None, str]]:
    """With each one's match, if any. A warning outlives a record that is annulled as a whole."""
    away = tournament.conduct.filter(entry=entry_id, sanction=Sanction.WARNING, annulled=False)
    found: list[tuple[int | None, str]] = [(None, ruling.note) for ruling in away]
    matches = tournament.matches.filter(
        Q(sides__entry=entry_id, event_count__gt=0) | Q(sheet__gt=1)
    )
    for match in matches.distinct().with_sides():
        for sheet in sheets_of(tournament, match):
            if entry_id in sheet.entries:
                warning = Penalty(sheet.entries.index(entry_id), Sanction.WARNING)
                found += [
                    (match.number, line.text)
                    for line in sheet.lines
                    if line.stands and sheet.record.lines[line.index].remark.penalty == warning
                ]
    return found
