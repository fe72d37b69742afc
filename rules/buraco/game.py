"""Buraco, Canastra and Tranca as a plug."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import gcd

from rules.buraco.count import count_hand, items_of
from rules.buraco.events import BuracoHand, Counts
from rules.buraco.options import BuracoOptions
from rules.cards import typed_cards, typed_melds
from rules.counted.articles import COUNT
from rules.counted.events import Hand, first_typed, typed_or_zero
from rules.counted.game import Counted
from rules.events import Event
from rules.game import Breakdown, Json
from rules.phrases import Phrase, SideName, phrase
from rules.refusal import Refusal, missing_field

MOST_IN_A_HAND = 10_000


@dataclass(frozen=True, slots=True)
class CountRow:
    name: str
    label: Phrase
    placeholder: str = "0"
    """What a blank stands for. Empty where a blank is refused."""


class Buraco(Counted[BuracoOptions]):
    def count(self, hand: Hand) -> tuple[Sequence[int], Phrase]:
        assert isinstance(hand, BuracoHand)
        if hand.sides is None:
            raise missing_field("sides")
        points = count_hand(self.options, hand.sides, self.score, self.size.seats // 2)
        out = [SideName(n) for n, side in enumerate(hand.sides) if side.went_out]
        return points, phrase("{side} went out", side=out[0]) if out else phrase("Nobody went out")

    def check_points(self, points: Sequence[int]) -> Sequence[int]:
        step = self.options.least_value
        if any(each % step or abs(each) > MOST_IN_A_HAND for each in points):
            reason = phrase("A hand's count is a multiple of {n}, and stays within 10,000.", n=step)
            raise Refusal("invalid_points", COUNT, reason)
        return points

    def check_score(self, score: Sequence[int]) -> None:
        """Only a penalty leaves a score that is no multiple of the cards' values."""
        penalties = [each.points or 0 for each in self.ruleset.offences_under(self.options)]
        step = gcd(self.options.least_value, self.options.penalty, *penalties)
        if any(
            new % step and (new - old) % step for new, old in zip(score, self.score, strict=True)
        ):
            raise Refusal("invalid_score", COUNT, phrase("A score is a multiple of {n}.", n=step))

    @property
    def vulnerable(self) -> list[int]:
        return [side for side in (0, 1) if self.options.is_vulnerable(self.score[side])]

    @property
    def first_player(self) -> int | None:
        """On the dealer's right, as seats run anticlockwise."""
        return None if self.dealer is None else self.seat_after(self.dealer)

    @property
    def count_rows(self) -> list[CountRow]:
        """The console's fields for a hand that is counted at the table."""
        rows = [CountRow("limpas", phrase("Limpas")), CountRow("sujas", phrase("Sujas"))]
        if self.options.long_canastras:
            rows += [CountRow("of_500", phrase("Of 500")), CountRow("of_1000", phrase("Of 1,000"))]
        rows += self._card_rows
        if self.options.special_threes:
            rows.append(CountRow("held_threes", phrase("Threes in hand, of either colour")))
        return rows + self.ending_rows

    @property
    def ending_rows(self) -> list[CountRow]:
        """Those that are asked for even when the cards are typed in."""
        red_threes = CountRow("red_threes", phrase("Red threes tabled"))
        return [red_threes] if self.options.special_threes else []

    @property
    def _card_rows(self) -> list[CountRow]:
        labels = [phrase("Points tabled"), phrase("Points in hand")]
        if self.options.card_values == "ten":
            labels = [phrase("Number of tabled cards"), phrase("Number of cards in hand")]
        if self.options.special_threes:  # they have boxes of their own, and would count twice
            labels = [phrase("{cards}, without the threes", cards=label) for label in labels]
        return [
            CountRow(name, label, placeholder="")
            for name, label in zip(("tabled", "held"), labels, strict=True)
        ]

    def with_typed(self, event: Json, typed: Mapping[str, Sequence[str]]) -> Json:
        """The console's forms send `sides` empty, with "cards" or "counts" in `by`."""
        if event.get("sides") != []:
            return super().with_typed(event, typed)
        sides = [self._typed_side(side, typed) for side in (0, 1)]
        counted = (side.get("counts", side) for side in sides)
        if not any(side.get(name) for side in counted for name in ("melds", "tabled", "held")):
            raise Refusal("invalid_event", None, phrase("First count each side's cards."))
        for side, count in enumerate(sides):
            self._refuse_blanks(side, count, typed)
        return event | {"sides": sides}

    def breakdown(self, event: Event) -> Sequence[Breakdown]:
        sides = event.sides if isinstance(event, BuracoHand) else None
        return [Breakdown(n, items_of(self.options, side)) for n, side in enumerate(sides or ())]

    def summary(self) -> Json:
        return super().summary() | {
            "vulnerable": self.vulnerable,
            "first_player": self.first_player,
        }

    def _typed_side(self, side: int, typed: Mapping[str, Sequence[str]]) -> Json:
        def field(name: str) -> str:
            return first_typed(typed, f"{name}_{side}")

        count: Json = {
            "red_threes": typed_or_zero(field("red_threes")),
            "morto": bool(field("morto")),
            "went_out": first_typed(typed, "went_out") == str(side),
        }
        if first_typed(typed, "by") == "cards":
            return count | {
                "melds": typed_melds(field("melds")),
                "held": typed_cards(field("held")),
            }
        counts = {name: typed_or_zero(field(name)) for name in Counts.model_fields}
        if self.options.card_values == "ten":  # the screen asks how many cards
            counts |= {name: 10 * counts[name] for name in ("tabled", "held")}
        return count | {"counts": counts}

    def _refuse_blanks(self, side: int, count: Json, typed: Mapping[str, Sequence[str]]) -> None:
        """Only a side that went out can plainly have nothing in hand."""
        name = SideName(side)
        if "counts" not in count:
            if not count["held"] and not count["went_out"]:
                reason = phrase("{side} did not go out: give the cards left in hand.", side=name)
                raise Refusal("invalid_event", None, reason)
            return
        for row in self._card_rows:
            is_needed = row.name != "held" or not count["went_out"]
            if is_needed and not first_typed(typed, f"{row.name}_{side}"):
                reason = phrase(
                    "{side}: “{box}” is empty. If it is zero, type 0.", side=name, box=row.label
                )
                raise Refusal("invalid_event", None, reason)
