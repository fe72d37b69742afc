"""Final places."""

from dataclasses import dataclass

from tournaments.formats.course import Course
from tournaments.formats.places import finish_of
from tournaments.models import Entry, Tournament
from tournaments.queries.course import course_of


@dataclass(frozen=True, slots=True)
class Placing:
    place: int
    entry: Entry
    forfeited: bool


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
        return [
            placing for placing in self.placings if placing.place <= 3 and not placing.forfeited
        ]


def results_of(tournament: Tournament, course: Course | None = None) -> Results:
    course = course or course_of(tournament)
    finish = finish_of(course, move_up=tournament.move_up)
    entries = tournament.entries.in_bulk()
    placings = [
        Placing(place, entries[entry], entry in finish.forfeited)
        for entry, place in finish.places.items()
    ]
    return Results(
        placings=sorted(placings, key=lambda placing: (placing.place, placing.entry.number)),
        disqualified=[entries[entry] for entry in sorted(course[-1][1].disqualified)],
        is_over=finish.is_over,
        is_provisional=any(history.has_open_appeal for _, history in course),
    )
