"""Swiss: each round pairs entrants with as many wins, or points, as each other."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

import pydantic

from rules.phrases import Phrase, phrase
from rules.refusal import Refusal
from scoring.standings import Row
from tournaments.formats.fixtures import Fixture, Layout, RoundId, Section, entries_in, in_pairs
from tournaments.formats.format import Compromise, Opening, byes_filled, impossible
from tournaments.formats.history import History
from tournaments.formats.leagues.pairing import Field, pair
from tournaments.formats.leagues.ranked import Ranked
from tournaments.formats.lots import Entrant, Pots, drawn_order, lot

MAX_FIELD = 2048
_TOO_MANY = phrase("A Swiss stage holds at most {n} duplas.", n=MAX_FIELD)


class Swiss(Ranked):
    title: ClassVar[Phrase] = phrase("Swiss")
    shape: ClassVar[frozenset[str]] = frozenset()
    is_drawn_by_round: ClassVar[bool] = True

    format: str = "swiss"
    rounds: Annotated[int, pydantic.Field(ge=1, le=30)] | None = None
    """None for as many as leave one entrant unbeaten."""
    keep_clubs_apart: bool | Literal["always"] = True  # type: ignore[assignment]
    """True is for the first round only."""

    def round_count(self, count: int) -> int:
        return self.rounds or (count - 1).bit_length()

    def check(self, count: int | None, *, is_last: bool) -> None:
        if count is not None and count > MAX_FIELD:
            raise impossible(_TOO_MANY)
        if count is not None and not is_last and (self.advance or 0) > count:
            reason = phrase(
                "{advance} cannot go on from {n} duplas.", advance=self.advance, n=count
            )
            raise impossible(reason)

    def described(self, *, is_last: bool) -> Iterator[Phrase]:
        yield (
            phrase(
                "Each round pairs sides with as many points, avoiding rematches. A bye is a win."
            )
            if self.counts_points
            else phrase(
                "Each round pairs sides with as many wins, avoiding rematches. A bye is a win."
            )
        )
        if self.keep_clubs_apart == "always":
            yield phrase("Duplas of one club never meet while there is another way to pair.")
        if self.rounds:
            yield phrase("Rounds: {n}.", n=self.rounds)
        else:
            yield phrase("There are as many rounds as leave one side unbeaten.")
        yield from super().described(is_last=is_last)
        yield from self.ranking_described()

    def rounds_left(self, history: History) -> int:
        count = len(entries_in(history.layouts[0]) if history.layouts else history.active)
        return self.round_count(count) - len(history.layouts) + history.has_a_playoff

    def fits(self, history: History) -> bool:
        return self.rounds_left(history) >= 0

    def matches_due(self, history: History) -> Counter[int]:
        rounds = self.round_count(len(entries_in(history.layouts[0])))
        return Counter(dict.fromkeys(history.by_id, rounds))

    def left_unfinished(self, history: History) -> set[int]:
        last_round = history.in_round(self.round_count(len(entries_in(history.layouts[0]))))
        paired_to_the_end = {entry for meeting in last_round for entry in meeting.entries}
        return super().left_unfinished(history) | (history.by_id.keys() - paired_to_the_end)

    def to_draw(self, history: History) -> list[Entrant]:
        return history.active if self.rounds_left(history) > 0 else []

    def line_count(self, history: History) -> int:
        return (len(self.to_draw(history)) + 1) // 2

    def field(self, history: History, seed: int) -> tuple[list[Entrant], Field]:
        by_points = self.counts_points
        wins = {
            row.entry: row.tally.points if by_points else row.tally.wins
            for row in self.standings(history)[0]
        }
        if history.layouts:
            order = sorted(
                history.active, key=lambda each: (-wins[each.id], lot(seed, each.number))
            )
        else:
            order = drawn_order(history.active, seed)
        index = {entrant.id: n for n, entrant in enumerate(order)}
        byes = history.byes
        fewest = min(byes[entrant.id] for entrant in order)
        is_always = self.keep_clubs_apart == "always"
        parted = is_always or (self.keep_clubs_apart and not history.layouts)
        clubs = {entrant.club: n for n, entrant in enumerate(order, 1) if entrant.club and parted}
        return order, Field(
            wins=[wins[entrant.id] for entrant in order],
            met=[(index[a], index[b]) for a, b in _met(history) if a in index and b in index],
            clubs=[clubs.get(entrant.club, 0) for entrant in order],
            may_rest=[byes[entrant.id] == fewest for entrant in order],
            clubs_outrank_wins=is_always,
        )

    def draw(self, history: History, seed: int) -> Layout:
        order, field = self.field(history, seed)
        ids = [*(entrant.id for entrant in order), None]
        return sorted(([ids[a], ids[b]] for a, b in pair(field)), key=lambda line: None in line)

    def compromises(self, history: History, layout: Layout) -> list[Compromise]:
        met, byes = set(map(frozenset, _met(history))), history.byes
        found: list[Compromise] = []
        for entries in (entries_in([line]) for line in layout):
            if frozenset(entries) in met:
                found.append({"code": "rematch", "entries": entries})
            elif len(entries) == 1 and byes[entries[0]]:
                found.append({"code": "second_bye", "entries": entries})
        return found

    def fixtures(self, layout: Layout, draws_before: int) -> list[Fixture]:
        return [Fixture(RoundId(Section.SWISS, draws_before + 1), tuple(line)) for line in layout]

    def rehearsal(self, count: int) -> list[list[Fixture]]:
        """Who meets whom does not matter here, only that the bye moves on."""
        ids = [*range(1, count + 1)]
        turned = (ids[n % count :] + ids[: n % count] for n in range(self.round_count(count)))
        rest = [None] * (count % 2)
        return [self.fixtures(in_pairs([*order, *rest]), n) for n, order in enumerate(turned)]

    def expected_rounds(self, count: int) -> list[RoundId]:
        return [RoundId(Section.SWISS, n + 1) for n in range(self.round_count(count))]

    def openings(self, history: History, entry: int) -> Iterator[Opening]:
        if len({entry, *(each.id for each in history.entrants)}) > MAX_FIELD:
            raise Refusal("no_room", None, _TOO_MANY)
        if not history.is_played:
            yield from byes_filled(history.layouts[-1], entry)
            yield from self._with_another_latecomer(history, entry)
        if self.rounds_left(history) > 0:
            yield Opening(history.layouts[-1])

    def _with_another_latecomer(self, history: History, entry: int) -> Iterator[Opening]:
        layout = history.layouts[-1]
        paired = {entry, *entries_in(layout)}
        for rival in (each.id for each in history.active if each.id not in paired):
            line: list[int | None] = [rival, entry]
            yield Opening([*layout, line], added=self.fixtures([line], len(history.layouts) - 1))

    def standings(self, history: History) -> list[list[Row]]:
        return self.tables(history, [[entrant.id for entrant in history.entrants]], Section.SWISS)

    def places(self, history: History) -> dict[int, int]:
        return self.places_by_standings(history)

    def qualifiers(self, history: History) -> Pots:
        return self.placed_at(history, self.qualifying_places)


def _met(history: History) -> list[list[int]]:
    return [meeting.entries for meeting in history.meetings if len(meeting.entries) == 2]
