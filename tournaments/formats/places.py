"""Final places in a bracket."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tournaments.formats.advancement import Occupant


@dataclass(frozen=True, slots=True)
class Meeting:
    occupants: Sequence[Occupant]
    finishers: Sequence[Occupant]
    places: Sequence[int | None]


def bracket_places(meetings: Iterable[Meeting]) -> dict[int, int]:
    """Each entry's last match gives its place. Those still in play have none."""
    places: dict[int, int | None] = {}
    for meeting in meetings:
        for entry in (occupant for occupant in meeting.occupants if isinstance(occupant, int)):
            if entry in meeting.finishers:
                places[entry] = meeting.places[meeting.finishers.index(entry)]
            else:
                places[entry] = None if None in meeting.finishers else meeting.places[-1]
    return {entry: min(place, len(places)) for entry, place in places.items() if place is not None}
