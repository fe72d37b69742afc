"""Final places, over all the stages."""

from bisect import bisect_left
from dataclasses import dataclass

from tournaments.formats.course import Course
from tournaments.formats.history import History


@dataclass(frozen=True, slots=True)
class Finish:
    places: dict[int, int]
    """Those decided so far. A disqualified entry has none."""
    forfeited: set[int]
    """Left by a match to which nobody came: such an entry gets its place but no prize."""
    is_over: bool


def finish_of(course: Course, *, move_up: bool) -> Finish:
    """With `move_up`, the others close the gap that a disqualified entry leaves."""
    drawn = [(stage, history) for stage, history in course if history.layouts]
    if not drawn:
        return Finish({}, set(), is_over=False)
    following = course[len(drawn)][1].active if len(drawn) < len(course) else []
    is_over = all(stage.is_over(history) for stage, history in drawn) and len(following) < 2
    forfeited = _forfeited(drawn[-1][1])

    ranks: dict[int, tuple[int, int, bool]] = {}
    provisional: dict[int, int] = {}
    for number, (stage, history) in enumerate(drawn, 1):
        is_last = number == len(course)
        if not is_last and not stage.is_over(history):
            break
        going_on = set() if is_last else {entrant.id for entrant in course[number][1].entrants}
        within = stage.places(history)
        if is_over and number == len(drawn):
            within, going_on = within | dict.fromkeys(going_on, 1), set()  # a lone qualifier wins
        if stage.is_over(history):
            last = len(history.entrants) + 1  # left before playing a match
            within = {each.id: within.get(each.id, last) for each in history.entrants}
        out_here = {entry: place for entry, place in within.items() if entry not in going_on}
        ranks |= {entry: (-number, place, entry in forfeited) for entry, place in out_here.items()}
        order = sorted(out_here.values())
        for entry, place in out_here.items():
            after_those_going_on = len(going_on) + bisect_left(order, place) + 1
            provisional[entry] = (
                min(place, len(history.entrants)) if is_last else after_those_going_on
            )

    disqualified = drawn[-1][1].disqualified
    places = _ranked(ranks, disqualified if move_up else frozenset()) if is_over else provisional
    return Finish({e: p for e, p in places.items() if e not in disqualified}, forfeited, is_over)


def _ranked(ranks: dict[int, tuple[int, int, bool]], ignored: frozenset[int]) -> dict[int, int]:
    """Ties share a place: 1, 2, 3, 3, 5. If nobody won the final, nobody is first."""
    order = sorted(rank for entry, rank in ranks.items() if entry not in ignored)
    best = 1 if min(ranks.values())[1] <= 1 else 2
    return {entry: max(best, bisect_left(order, rank) + 1) for entry, rank in ranks.items()}


def _forfeited(history: History) -> set[int]:
    """In a bracket only, where such a match is the end of the road."""
    return {
        entry
        for meeting in history.meetings
        if meeting.is_over and meeting.places[-1] is not None
        for entry in meeting.entries
        if entry not in meeting.finishers
    }
