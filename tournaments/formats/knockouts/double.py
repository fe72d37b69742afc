"""Double elimination."""

from collections.abc import Iterator
from typing import ClassVar

from rules.phrases import Phrase, phrase
from tournaments.formats.fixtures import Fixture, Layout, Phase, RoundId, Section
from tournaments.formats.format import impossible
from tournaments.formats.knockouts.bracket import Bracket
from tournaments.formats.knockouts.wiring import Wiring


def _winners_round(number: int, matches: int) -> RoundId:
    return RoundId(Section.WINNERS, number, Phase.WINNERS_FINAL if matches == 1 else Phase.ROUND)


class DoubleElimination(Bracket):
    title: ClassVar[Phrase] = phrase("Double elimination")
    shape: ClassVar[frozenset[str]] = frozenset({"advance"})

    format: str = "double-elimination"
    second_final: bool = True

    def check(self, count: int | None, *, is_last: bool) -> None:
        super().check(count, is_last=is_last)
        if self.advance and self.advance.bit_count() != 1:
            raise impossible(
                phrase("A double elimination can stop with 2, 4, 8, 16... duplas left.")
            )

    def described(self, *, is_last: bool) -> Iterator[Phrase]:
        yield phrase("It takes two defeats to be out.")
        if is_last and self.second_final:
            yield phrase("If the unbeaten side loses the final, a second one is played.")
        elif is_last:
            yield phrase("There is a single final.")
        yield from super().described(is_last=is_last)

    def fixtures(self, layout: Layout, draws_before: int) -> list[Fixture]:
        slots = [entry for pair in layout for entry in pair]
        wiring, number = Wiring(len(slots)), len(slots).bit_length()
        unbeaten, survivor = wiring.play_with_second_chance(
            slots, 1, _winners_round, Section.LOSERS
        )
        # The unbeaten side is first, which is how `second_final_needed` knows it.
        finalists, last = [*unbeaten, survivor], RoundId(Section.MAIN, number, Phase.FINAL)
        if self.second_final:
            winner, loser = wiring.play(finalists, last, eliminates=False)
            finalists, last = (
                [*winner, *loser],
                RoundId(Section.MAIN, number + 1, Phase.SECOND_FINAL),
            )
        wiring.decide(finalists, last, 1)
        return wiring.finished(self.advance)
