"""Final places."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from tournaments.formats.course import Course
from tournaments.formats.places import finish_of
from tournaments.models import Entry, Tournament
from tournaments.queries.course import course_of


@dataclass(frozen=True, slots=True)
class Placing:
    place: int
    entry: Entry
    forfeited: bool
    prize: str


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
    named = [*finish.places, *course[-1][1].disqualified]
    entries = tournament.entries.prefetch_related("players").in_bulk(named)
    prizes = dict(enumerate(tournament.prizes, 1))
    placings = [
        Placing(place, entries[entry], True, "")
        if entry in finish.forfeited
        else Placing(place, entries[entry], False, prizes.get(place, ""))
        for entry, place in finish.places.items()
    ]
    return Results(
        placings=sorted(placings, key=lambda placing: (placing.place, placing.entry.number)),
        disqualified=[entries[entry] for entry in sorted(course[-1][1].disqualified)],
        is_over=finish.is_over,
        is_provisional=any(history.has_open_appeal for _, history in course),
    )


def result_text(tournament: Tournament, results: Results, address: str) -> str:
    """For a chat: the first four, and whoever else has a prize."""
    medals, lines = {1: "🥇", 2: "🥈", 3: "🥉"}, []
    for each in results.placings if results.is_over else []:
        if not each.forfeited and (each.place <= 4 or each.prize):
            entry, players = each.entry, each.entry.player_names
            is_named = not all(player in entry.name for player in players)
            said = f"{medals.get(each.place, f'{each.place}º')} {entry.name}"
            said += f" ({', '.join(players)})" * is_named
            lines.append(" · ".join(filter(None, [said, each.prize])))
    if not lines:
        return ""
    state = _("Provisional: an appeal is open.") if results.is_provisional else _("Final result")
    return "\n".join([f"🏆 *{tournament.name}*", state, "", *lines, "", address]).strip()
