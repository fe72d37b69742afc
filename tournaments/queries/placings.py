"""Final places."""

from dataclasses import dataclass

from tournaments.formats.advancement import Status
from tournaments.formats.places import Meeting, bracket_places
from tournaments.models import Entry, Tournament


@dataclass(frozen=True, slots=True)
class Placing:
    place: int
    entry: Entry


@dataclass(frozen=True, slots=True)
class Results:
    placings: list[Placing]
    """The places decided so far, best first. A disqualified entry has none."""
    disqualified: list[Entry]
    is_over: bool
    is_provisional: bool

    @property
    def champion(self) -> Entry | None:
        return next((placing.entry for placing in self.placings if placing.place == 1), None)

    @property
    def podium(self) -> list[Placing]:
        return [placing for placing in self.placings if placing.place <= 3]


def results_of(tournament: Tournament) -> Results:
    matches = list(tournament.matches.published().with_sides())
    sides = [side for match in matches for side in match.sides.all()]
    entries = {side.entry.id: side.entry for side in sides if side.entry}
    out = {side.entry_id for side in sides if side.disqualified}
    places = bracket_places(Meeting(m.occupants, m.finishers, m.places) for m in matches)
    placings = [
        Placing(place, entries[entry]) for entry, place in places.items() if entry not in out
    ]
    return Results(
        placings=sorted(placings, key=lambda placing: (placing.place, placing.entry.number)),
        disqualified=[entry for entry in entries.values() if entry.id in out],
        is_over=bool(matches)
        and all(m.status in (Status.FINISHED, Status.SKIPPED) for m in matches),
        is_provisional=any(match.holds_others for match in matches),
    )
