"""What single and double elimination share: seeding a bracket, and reading places from it."""

from abc import ABC
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rules.phrases import phrase
from tournaments.formats.advancement import BYE, Occupant, Status
from tournaments.formats.fixtures import GOES_TO_NEXT_STAGE, WINNER, Layout
from tournaments.formats.format import Format, Opening, byes_filled, impossible
from tournaments.formats.history import History, Meeting
from tournaments.formats.lots import Pots, drawn_order
from tournaments.formats.separation.layouts import paired_apart


def bracket_positions(at_least: int, branches: int = 1) -> list[int]:
    """Seeds from the top of the bracket down: for eight, 1 8 4 5 2 7 3 6."""
    positions = [*range(1, branches + 1)]
    while len(positions) < max(at_least, 2 * branches):
        pair_total = 2 * len(positions) + 1
        positions = [seed for high in positions for seed in (high, pair_total - high)]
    return positions


def odd_part(count: int) -> int:
    """What is left of it after every halving."""
    return count // (count & -count)


def places_in(meetings: Iterable[Meeting]) -> dict[int, int]:
    """Each entry's last match gives its place."""
    places: dict[int, int | None] = {}
    for meeting in meetings:
        for entry in meeting.entries:
            if entry in meeting.finishers:
                places[entry] = meeting.places[meeting.finishers.index(entry)]
            else:
                places[entry] = None if None in meeting.finishers else meeting.places[-1]
    return {entry: place for entry, place in places.items() if place is not None}


def places_left_behind(meetings: Sequence[Meeting], going_on: set[int]) -> dict[int, int]:
    """A winner who went home comes ahead of those who lost."""
    winners = {meeting.finishers[WINNER] for meeting in meetings}
    left = [entry for meeting in meetings for entry in meeting.entries if entry not in going_on]
    stopped = sum(entry in winners for entry in left)
    return {e: max(len(going_on), 1) + 1 + (0 if e in winners else stopped) for e in left}


class Bracket(Format, ABC):
    def check(self, count: int | None, *, is_last: bool) -> None:
        if self.advance is None:
            return
        if is_last:
            raise impossible(
                phrase("The last stage plays to a champion, so nobody goes on from it.")
            )
        if count is not None and count <= self.advance:
            reason = phrase(
                "{advance} of {n} would go on, so nobody would be out.",
                advance=self.advance,
                n=count,
            )
            raise impossible(reason)

    def positions(self, history: History) -> list[int]:
        """Byes come in the first round only, so each later one halves the field to `advance`."""
        fewest = max(len(self.to_draw(history)), 2 * (self.advance or 0))
        return bracket_positions(fewest, odd_part(self.advance or 1))

    def line_count(self, history: History) -> int:
        return len(self.positions(history)) // 2

    def draw(self, history: History, seed: int) -> Layout:
        by_seed = dict(enumerate(drawn_order(self.to_draw(history), seed), 1))
        slots = [by_seed.get(position) for position in self.positions(history)]
        return paired_apart(slots, clubs=self.keep_clubs_apart)

    def openings(self, history: History, entry: int) -> Iterator[Opening]:
        """The lowest seed gives up its bye first."""
        if len(history.layouts) == 1:
            layout = history.layouts[0]
            seeds = bracket_positions(2 * len(layout), odd_part(len(layout)))[::2]
            yield from sorted(
                byes_filled(layout, entry), key=lambda way: -seeds[way.filled_line or 0]
            )

    def places(self, history: History) -> dict[int, int]:
        places = places_in(history.meetings)
        # Byes alone can carry an entry that has gone home to the end. Then there is no champion.
        final = next((each for each in reversed(history.meetings) if each.places[0] == 1), None)
        if final and final.status is Status.SKIPPED and BYE in final.occupants:
            places |= {entry: 2 for entry in history.withdrawn if places.get(entry) == 1}
        return places

    def qualifiers(self, history: History) -> Pots:
        going_on = [
            entry
            for meeting in history.meetings
            for entry, place in zip(meeting.finishers, meeting.places, strict=False)
            if place == GOES_TO_NEXT_STAGE
        ]
        return pot_each(history, going_on)


def pot_each(history: History, earned: Sequence[Occupant]) -> Pots:
    return [
        [replace(history.by_id[entry], seed=None, pot=None, origin=None)]
        if isinstance(entry, int) and entry not in history.out
        else []
        for entry in earned
    ]
