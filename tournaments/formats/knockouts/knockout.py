"""Single elimination (mata-mata), with Truco's two kinds of repescagem."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rules.phrases import Phrase, phrase
from tournaments.formats.categories import MAX_FEE
from tournaments.formats.fixtures import Fixture, Layout, Phase, RoundId, Seat, Section, in_pairs
from tournaments.formats.format import impossible
from tournaments.formats.history import History, Meeting
from tournaments.formats.knockouts.bracket import (
    Bracket,
    bracket_positions,
    odd_part,
    places_in,
    places_left_behind,
)
from tournaments.formats.knockouts.wiring import Wiring
from tournaments.formats.lots import Entrant, Pots

_PHASE_BY_MATCHES = {
    2: Phase.SEMIFINAL,
    3: Phase.QUARTERFINAL,
    4: Phase.QUARTERFINAL,
    6: Phase.ROUND_OF_16,
    8: Phase.ROUND_OF_16,
}


def main_round(number: int, matches: int) -> RoundId:
    return RoundId(Section.MAIN, number, _PHASE_BY_MATCHES.get(matches, Phase.ROUND))


class SingleElimination(Bracket):
    title: ClassVar[Phrase] = phrase("Knockout")
    shape: ClassVar[frozenset[str]] = frozenset({"repechage", "advance", "redraw"})

    format: str = "single-elimination"
    third_place: bool = False
    redraw: bool = False
    """Each round is a fresh draw. `read_stage` then gives a `KnockoutFromAHat`."""
    repechage: Literal["re-entry", "side-bracket"] | None = None
    reentry_fee: Annotated[int, Field(ge=0, le=MAX_FEE)] | None = None
    """In centavos."""

    @property
    def has_later_draws(self) -> bool:
        return self.is_drawn_by_round or self.repechage == "re-entry"

    def check(self, count: int | None, *, is_last: bool) -> None:
        super().check(count, is_last=is_last)
        if self.repechage and self.advance:
            raise impossible(
                phrase("A knockout with repescagem plays to a champion, as the last stage.")
            )
        if self.repechage and count is not None and count < 4:
            raise impossible(phrase("A repescagem takes at least 4 duplas."))

    def described(self, *, is_last: bool) -> Iterator[Phrase]:
        yield phrase("Whoever loses a match is out. Any byes go to the top seeds, or by lot.")
        if self.repechage == "re-entry":
            yield phrase("Whoever loses in the first round may re-enter, before the next draw.")
        elif self.repechage:
            yield phrase("Those beaten before the semifinals play on, for one semifinal place.")
        if self.third_place and is_last:
            yield phrase("The beaten semifinalists play for third place.")
        yield from super().described(is_last=is_last)

    def to_draw(self, history: History) -> list[Entrant]:
        if self.repechage == "re-entry" and len(history.layouts) == 1:
            return [entrant for pot in self.basis(history) or [] for entrant in pot]
        return super().to_draw(history)

    def basis(self, history: History) -> Pots | None:
        """The first round's winners, whose seeds still count, then the losers who come back."""
        first_round = _first_round(history)
        earned = [(1, n, meeting.finishers[0]) for n, meeting in enumerate(first_round)]
        earned += [(2, n, first_round[n].finishers[1]) for n in sorted(history.reentries)]
        present = {
            entry: history.by_id[entry].seed if pot == 1 else None
            for pot, _, entry in earned
            if isinstance(entry, int) and entry not in history.out
        }
        seeds = {seed: rank for rank, seed in enumerate(sorted(filter(None, present.values())), 1)}
        return [
            [
                replace(
                    history.by_id[entry], seed=seeds.get(present[entry] or 0), pot=pot, origin=n + 1
                )
            ]
            if isinstance(entry, int) and entry in present
            else []
            for pot, n, entry in earned
        ]

    def positions(self, history: History) -> list[int]:
        count = len(self.to_draw(history))
        if self.repechage == "side-bracket":
            return bracket_positions(count, branches=3)
        if self.repechage == "re-entry" and not history.layouts:
            # Everyone plays the opening round, but for the top seed when the count is odd.
            slots = count + count % 2
            return [seed for high in range(1, slots // 2 + 1) for seed in (high, slots + 1 - high)]
        return super().positions(history)

    def fixtures(self, layout: Layout, draws_before: int) -> list[Fixture]:
        if self.repechage == "re-entry" and not draws_before:
            return [Fixture(RoundId(Section.MAIN, 1), tuple(pair)) for pair in layout]
        alive: Sequence[Seat] = [entry for pair in layout for entry in pair]
        wiring, number = Wiring(len(alive)), draws_before + 1
        if self.repechage == "side-bracket":
            number += (len(alive) // 3).bit_length() - 1
            (top, *others), back = wiring.play_with_second_chance(
                alive, 3, main_round, Section.REPECHAGE
            )
            alive = [top, back, *others]
        while len(alive) > max(2, self.advance or 0):
            for_third = self.third_place and len(alive) == 4 and not self.advance
            round_id = self.round_of(number, len(alive) // 2)
            alive, beaten = wiring.play(alive, round_id, eliminates=not for_third)
            number += 1
            if for_third:
                wiring.decide(beaten, RoundId(Section.THIRD_PLACE, number, Phase.THIRD_PLACE), 3)
        if not self.advance:
            wiring.decide(alive, RoundId(Section.MAIN, number, Phase.FINAL), 1)
        return wiring.finished(self.advance)

    def round_of(self, number: int, matches: int) -> RoundId:
        """A round that leaves six is no quarterfinal."""
        is_plain = odd_part(self.advance or 1) > 1
        return RoundId(Section.MAIN, number) if is_plain else main_round(number, matches)

    def rehearsal(self, count: int) -> list[list[Fixture]]:
        """With a re-entry, half of the losers are taken to come back."""
        draws = super().rehearsal(count)
        if self.repechage == "re-entry":
            going_on = len(draws[0]) + count // 4
            slots = [seed if seed <= going_on else None for seed in bracket_positions(going_on)]
            draws.append(self.fixtures(in_pairs(slots), 1))
        return draws

    def expected_rounds(self, count: int) -> list[RoundId]:
        if self.repechage != "re-entry":
            return super().expected_rounds(count)
        empty: Layout = [[None, None]] * (len(bracket_positions(count)) // 2)
        later = (fixture.round for fixture in self.fixtures(empty, 1))
        return [RoundId(Section.MAIN, 1), *dict.fromkeys(later)]

    def places(self, history: History) -> dict[int, int]:
        if self.repechage != "re-entry":
            return super().places(history)
        if len(history.layouts) == 1 and not self.is_over(history):
            return {}  # any loser may still come back
        first_round = _first_round(history)
        bracket = history.meetings[len(first_round) :]
        went_on = {entry for meeting in bracket for entry in meeting.entries}
        return places_in(bracket) | places_left_behind(first_round, went_on)


def _first_round(history: History) -> Sequence[Meeting]:
    return history.meetings[: len(history.layouts[0])]
