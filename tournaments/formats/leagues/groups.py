"""Round robin (chaves), in one group or several."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count as counting
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rules.phrases import Phrase, phrase
from rules.refusal import Refusal
from scoring.standings import Criterion, Row
from tournaments.formats.fixtures import (
    Fixture,
    Layout,
    RoundId,
    Section,
    entries_in,
    everyone_meets,
)
from tournaments.formats.format import Opening, impossible
from tournaments.formats.history import History
from tournaments.formats.leagues.ranked import Ranked
from tournaments.formats.lots import Pots, drawn_order
from tournaments.formats.separation.layouts import dealt_into
from tournaments.formats.sources import MAX_ENTRANTS, Count, Source

USUAL_SIZE = 4
LARGEST_OF_THE_USUAL = 2 * USUAL_SIZE - 1
"""One more entry makes two groups."""
MAX_MATCHES = 10_000


class RoundRobin(Ranked):
    title: ClassVar[Phrase] = phrase("Groups")
    shape: ClassVar[frozenset[str]] = frozenset({"groups", "teams"})

    format: str = "round-robin"
    groups: Count | None = 1
    """None for groups of about four."""
    best_runners_up: Annotated[int, Field(ge=0, le=MAX_ENTRANTS)] = 0
    legs: Literal[1, 2] = 1
    teams: bool = False
    """Clubs meet each other. `read_stage` then gives a `TeamLeague`."""

    @property
    def qualifying_places(self) -> Sequence[int]:
        return range(1, (self.advance or 0) + bool(self.best_runners_up) + 1)

    def are_all_the_rest(self, places: Sequence[int]) -> bool:
        return self.groups is None and {*places} >= {*range(places[0], LARGEST_OF_THE_USUAL + 1)}

    def group_count(self, count: int) -> int:
        # Never more than can be filled: a disqualification may have thinned the qualifiers.
        return max(1, min(self.groups or count // USUAL_SIZE, count // 2))

    def line_count(self, history: History) -> int:
        return self.group_count(len(self.to_draw(history)))

    def going_on(self, count: int | None) -> int | None:
        groups = self.groups if count is None else self.group_count(count)
        return groups * self.advance + self.best_runners_up if groups and self.advance else None

    def count_sent(self, count: int | None, taken: Source) -> int | None:
        if not taken.places:
            return super().count_sent(count, taken)
        if count is None:
            return self.groups and self.groups * len(taken.places)
        groups = self.group_count(count)
        return sum(max(0, min(groups, count - groups * (place - 1))) for place in taken.places)

    def check(self, count: int | None, *, is_last: bool) -> None:
        if Criterion.BUCHHOLZ in self.tiebreaks:
            raise impossible(phrase("Buchholz splits nothing where everyone meets everyone."))
        groups = self.groups or (count and self.group_count(count))
        if groups and self.best_runners_up >= groups:
            raise impossible(
                phrase("The best runners-up must be fewer than the {n} groups.", n=groups)
            )
        if count is None or not groups:
            return
        size, larger = divmod(count, groups)
        if size < 2:
            reason = phrase(
                "{groups} groups take at least {least} duplas, not {n}.",
                groups=groups,
                least=2 * groups,
                n=count,
            )
        elif not is_last and ((self.advance or 0) > size or (self.going_on(count) or 0) > count):
            reason = phrase(
                "With groups of {size}, {advance} from each cannot go on.",
                size=size,
                advance=(self.advance or 0) + bool(self.best_runners_up),
            )
        elif (
            matches := self.legs * (groups * size * (size - 1) // 2 + larger * size)
        ) > MAX_MATCHES:
            reason = phrase(
                "That is {n} matches, and a stage holds {most}. Use more groups.",
                n=matches,
                most=MAX_MATCHES,
            )
        else:
            return
        raise impossible(reason)

    def described(self, *, is_last: bool) -> Iterator[Phrase]:
        if self.groups is None:
            yield phrase("The groups have about {n} sides.", n=USUAL_SIZE)
        elif self.groups > 1:
            yield phrase("There are {n} groups.", n=self.groups)
        yield (
            phrase("Each side meets each other of its group twice.")
            if self.legs == 2
            else phrase("Each side meets each other of its group once.")
        )
        if not is_last:
            yield phrase("From each group, {n} go on.", n=self.advance)
        if self.best_runners_up and not is_last:
            yield phrase(
                "So do the best {n} of the next placed, by averages.", n=self.best_runners_up
            )
        yield from self.ranking_described()

    def draw(self, history: History, seed: int) -> Layout:
        order = drawn_order(self.to_draw(history), seed)
        return dealt_into(order, self.line_count(history), clubs=self.keep_clubs_apart)

    def checked_line(self, line: list[int]) -> list[int | None]:
        if len(line) < 2:
            raise Refusal("invalid_draw", None, phrase("A group has at least two duplas."))
        return [*line]

    def checked_layout(self, history: History, lines: Sequence[list[int]]) -> Layout:
        layout = super().checked_layout(history, lines)
        if max(map(len, layout)) - min(map(len, layout)) > 1:
            raise Refusal("invalid_draw", None, phrase("Groups differ by at most one dupla."))
        return layout

    def fixtures(self, layout: Layout, draws_before: int) -> list[Fixture]:
        fixtures = []
        for group, members in enumerate(layout, 1):
            rounds = self.rounds_among(members)
            for number, pairs in enumerate(rounds, 1):
                fixtures += [Fixture(RoundId(Section.GROUP, number), p, group=group) for p in pairs]
        return sorted(fixtures, key=lambda fixture: fixture.round.number)

    def rounds_among(self, members: Sequence[int | None]) -> list[list[tuple[int, int]]]:
        rounds = everyone_meets(members)
        return rounds + [[(b, a) for a, b in pairs] for pairs in rounds] * (self.legs - 1)

    def matches_due(self, history: History) -> Counter[int]:
        regular = (meeting for meeting in history.meetings if not meeting.is_playoff)
        return Counter(entry for meeting in regular for entry in meeting.entries)

    def table_count(self, history: History) -> int:
        return 1 if self.teams else len(history.layouts[0])

    def group_of(self, table: int) -> int | None:
        return table

    def expected_rounds(self, count: int) -> list[RoundId]:
        size = -(-count // self.group_count(count))
        return [RoundId(Section.GROUP, n + 1) for n in range(self.legs * (size - 1 + size % 2))]

    def openings(self, history: History, entry: int) -> Iterator[Opening]:
        """The smallest group, each match in the first round that both sides have free."""
        layout = [[*members] for members in history.layouts[0]]
        smallest = min(layout, key=len)
        busy = {(each, meeting.round) for meeting in history.meetings for each in meeting.entries}
        added = []
        for rival in entries_in([smallest]) * self.legs:
            free = next(n for n in counting(1) if not {(rival, n), (entry, n)} & busy)
            busy |= {(rival, free), (entry, free)}
            group = layout.index(smallest) + 1
            added.append(Fixture(RoundId(Section.GROUP, free), (rival, entry), group=group))
        if len(history.meetings) + len(added) > MAX_MATCHES:
            reason = phrase(
                "With it the stage would have {n} matches, and it holds {most}.",
                n=len(history.meetings) + len(added),
                most=MAX_MATCHES,
            )
            raise Refusal("no_room", None, reason)
        smallest.append(entry)
        yield Opening(layout, added=sorted(added, key=lambda fixture: fixture.round.number))

    def standings(self, history: History) -> list[list[Row]]:
        groups = [entries_in([members]) for members in history.layouts[0]]
        return self.tables(history, groups, Section.GROUP)

    def places(self, history: History) -> dict[int, int]:
        if not self.is_over(history):
            return {}
        tiers = self.tiers(history, self.standings(history))
        return {
            row.entry: n for n, (_, row) in enumerate((each for tier in tiers for each in tier), 1)
        }

    def qualifiers(self, history: History) -> Pots:
        advance = self.advance or 0
        return self._pots(history, range(1, advance + 1), runners_up_at=advance + 1)

    def placed_at(self, history: History, places: Sequence[int]) -> Pots:
        return self._pots(history, places)

    def _pots(self, history: History, places: Sequence[int], runners_up_at: int = 0) -> Pots:
        """A pot for each group's each place, so that only a change within a group moves them."""
        tables = [
            [r for r in rows if r.entry not in history.out] for rows in self.standings(history)
        ]
        tiers = dict(enumerate(self.tiers(history, tables), 1))
        best = tiers.get(runners_up_at, [])[: self.best_runners_up]
        taken = [*(tiers.get(place, []) for place in places), best]
        by_merit = [(n, *each) for n, tier in enumerate(taken, 1) for each in tier]
        entrants = {
            row.entry: replace(history.by_id[row.entry], seed=seed, pot=pot, origin=group)
            for seed, (pot, group, row) in enumerate(by_merit, 1)
        }
        direct = [
            [entrants[row.entry] for row in rows[place - 1 : place]]
            for place in places
            for rows in tables
        ]
        return [*direct, [entrants[row.entry] for _, row in best]]

    def tiers(self, history: History, tables: list[list[Row]]) -> list[list[tuple[int, Row]]]:
        """The firsts, then the seconds..., each with its group, and ranked by averages."""
        lots = history.lots
        return [
            sorted(
                (
                    (group, rows[position])
                    for group, rows in enumerate(tables, 1)
                    if position < len(rows)
                ),
                key=lambda each: (each[1].tally.averages(self.tiebreaks), lots[each[1].entry]),
                reverse=True,
            )
            for position in range(max(map(len, tables)))
        ]
