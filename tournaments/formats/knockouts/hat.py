"""A knockout in which each round is a fresh draw among those left, as from a hat."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from rules.phrases import Phrase, phrase
from tournaments.formats.fixtures import (
    GOES_TO_NEXT_STAGE,
    LOSER,
    WINNER,
    Fixture,
    Layout,
    Phase,
    RoundId,
    Section,
    entries_in,
    in_pairs,
)
from tournaments.formats.format import (
    Compromise,
    Format,
    Opening,
    as_it_must_be,
    byes_filled,
    impossible,
)
from tournaments.formats.history import History, Meeting
from tournaments.formats.knockouts.bracket import Bracket, places_left_behind, pot_each
from tournaments.formats.knockouts.knockout import SingleElimination
from tournaments.formats.lots import Entrant, Pots, drawn_order
from tournaments.formats.separation.layouts import dealt_into


class KnockoutFromAHat(SingleElimination):
    is_drawn_by_round: ClassVar[bool] = True

    def check(self, count: int | None, *, is_last: bool) -> None:
        super().check(count, is_last=is_last)
        if self.repechage == "side-bracket":
            raise impossible(phrase("A side bracket needs a fixed bracket, with no fresh draws."))

    def described(self, *, is_last: bool) -> Iterator[Phrase]:
        yield phrase(
            "Each round is a fresh draw among those left. Nobody gets a second bye while "
            "someone has had none."
        )
        if self.third_place and is_last:
            yield phrase("If three are left for the semifinals, the one beaten there is third.")
        yield from super().described(is_last=is_last)

    def for_next_draw(self, history: History) -> Format:
        last = (
            _last_round(history) if len(history.layouts) > self._rounds_that_decide_nothing else []
        )
        were_semifinals = bool(last) and not any(last[0].places)
        return _Finals.model_validate(self.model_dump()) if were_semifinals else self

    def to_draw(self, history: History) -> list[Entrant]:
        if not history.layouts:
            return history.active
        left = self._left(history)
        return left if len(left) > (self.advance or 0) else []

    def basis(self, history: History) -> Pots | None:
        """A pot for each winner of the last round, then for each loser who comes back."""
        last = _last_round(history)
        if any(meeting.places[WINNER] is not None for meeting in last):
            return []
        returning = sorted(history.reentries) if len(history.layouts) == 1 else []
        earned = [each.finishers[WINNER] for each in last]
        return pot_each(history, [*earned, *(last[n].finishers[LOSER] for n in returning)])

    def line_count(self, history: History) -> int:
        return self._left_after(len(self.to_draw(history)))

    def draw(self, history: History, seed: int) -> Layout:
        order, byes = drawn_order(self.to_draw(history), seed), history.byes
        lines = self.line_count(history)
        resting = sorted(order, key=lambda each: byes[each.id])[: 2 * lines - len(order)]
        with_a_bye = {each.id for each in resting}
        playing = [each for each in order if each.id not in with_a_bye]
        pairs = dealt_into(playing, len(playing) // 2, clubs=self.keep_clubs_apart)
        return [*pairs, *([each.id, None] for each in resting)]

    def relaid(self, history: History, layout: Layout) -> Layout:
        """Without a match for third place, which is the line after the final's."""
        is_the_final = bool(history.layouts) and len(self.basis(history) or []) == 2
        return layout[:1] if is_the_final else layout

    def compromises(self, history: History, layout: Layout) -> list[Compromise]:
        byes = history.byes
        fewest = min(byes[entry] for entry in entries_in(layout))
        resting = (entries_in([line]) for line in layout if None in line)
        return [
            {"code": "second_bye", "entries": entries}
            for entries in resting
            if entries and byes[entries[0]] > fewest
        ]

    def fixtures(self, layout: Layout, draws_before: int) -> list[Fixture]:
        number, left = draws_before + 1, len(layout)
        is_open = draws_before < self._rounds_that_decide_nothing
        if left == 1 and not self.advance and not is_open:
            return [
                Fixture(RoundId(Section.MAIN, number, Phase.FINAL), tuple(layout[0]), (1, 2, 2))
            ]
        is_the_last = left <= (self.advance or 0)
        is_for_third = self.third_place and not self.advance and len(entries_in(layout)) == 4
        out = None if is_open or is_for_third else left + 1
        places = (GOES_TO_NEXT_STAGE if is_the_last else None, out, out)
        # Five left play the quarterfinals, and three the semifinals.
        full = left if self.advance else 2 ** (left - 1).bit_length()
        round_id = RoundId(Section.MAIN, number) if is_open else self.round_of(number, full)
        return [Fixture(round_id, tuple(line), places) for line in layout]

    def rehearsal(self, count: int) -> list[list[Fixture]]:
        draws: list[list[Fixture]] = []
        while count > (self.advance or 1):
            left, ids = self._left_after(count), range(1, count + 1)
            playing = 2 * (count - left)
            layout = [*in_pairs(ids[:playing]), *([entry, None] for entry in ids[playing:])]
            draws.append(self.fixtures(layout, len(draws)))
            is_open = len(draws) <= self._rounds_that_decide_nothing
            if self.third_place and not self.advance and count == 4 and not is_open:
                return [*draws, _finals(in_pairs(ids), len(draws))]
            count = left + count // 4 * is_open
        return draws

    def expected_rounds(self, count: int) -> list[RoundId]:
        return Format.expected_rounds(self, count)

    def openings(self, history: History, entry: int) -> Iterator[Opening]:
        if len(history.layouts) == 1:
            yield from byes_filled(history.layouts[0], entry)

    def places(self, history: History) -> dict[int, int]:
        rounds = [history.in_round(n + 1) for n in range(len(history.layouts))]
        going_on = [{*entries_in(layout)} for layout in history.layouts[1:]]
        places: dict[int, int] = {}
        for meetings, later in zip(rounds, going_on, strict=False):
            places |= places_left_behind(meetings, later)
        if self.is_over(history) and rounds[-1][0].places[WINNER] is None:
            left = {each.id for each in self._left(history)}  # their last rivals have gone home
            return places | places_left_behind(rounds[-1], left) | dict.fromkeys(left, 1)
        return places | Bracket.places(self, replace(history, meetings=rounds[-1]))

    def qualifiers(self, history: History) -> Pots:
        last = _last_round(history)
        return pot_each(history, [meeting.finishers[WINNER] for meeting in last])

    @property
    def _rounds_that_decide_nothing(self) -> int:
        """The losers of a first round with re-entry may all come back."""
        return int(self.repechage == "re-entry")

    def _left(self, history: History) -> list[Entrant]:
        return [entrant for pot in self.basis(history) or [] for entrant in pot]

    def _left_after(self, count: int) -> int:
        """With `advance`, the first round's byes leave a field that halves down to it."""
        if not self.advance:
            return (count + 1) // 2
        left = self.advance
        while 2 * left < count:
            left *= 2
        return min(left, count - 1)


class _Finals(KnockoutFromAHat):
    """The last draw where third place is played for. It leaves nothing to chance."""

    def basis(self, history: History) -> Pots | None:
        semifinals = _last_round(history)
        ranked = [each.finishers[rank] for rank in (WINNER, LOSER) for each in semifinals]
        return pot_each(history, ranked)

    def line_count(self, history: History) -> int:
        return 2

    def draw(self, history: History, seed: int) -> Layout:
        return in_pairs([pot[0].id if pot else None for pot in self.basis(history) or []])

    def checked_layout(self, history: History, lines: Sequence[list[int]]) -> Layout:
        return as_it_must_be(self.draw(history, 0), lines)

    def relaid(self, history: History, layout: Layout) -> Layout:
        return [layout[0], self.draw(history, 0)[1]]

    def may_swap(self, layout: Layout, one: int, other: int) -> bool:
        return False

    def compromises(self, history: History, layout: Layout) -> list[Compromise]:
        return []

    def fixtures(self, layout: Layout, draws_before: int) -> list[Fixture]:
        return _finals(layout, draws_before)


def _finals(layout: Layout, draws_before: int) -> list[Fixture]:
    final, third = (tuple(line) for line in layout)
    number = draws_before + 1
    return [
        Fixture(RoundId(Section.MAIN, number, Phase.FINAL), final, (1, 2, 2)),
        Fixture(RoundId(Section.THIRD_PLACE, number, Phase.THIRD_PLACE), third, (3, 4, 4)),
    ]


def _last_round(history: History) -> list[Meeting]:
    return history.in_round(len(history.layouts))
