"""Whether some cards are a run or a set, under one table's rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.cards import JOKER, RANKS, Card, Stock, Suit, spell_cards
from rules.counted.articles import CARDS, MELDS
from rules.melds.options import MeldOptions
from rules.phrases import Phrase, phrase
from rules.refusal import Refusal

SHORTEST = 3
_LADDER = (*RANKS, "A")


@dataclass(frozen=True, slots=True)
class Reading:
    is_run: bool
    wilds: int
    stood_for: frozenset[Card]
    """The cards that could take a wild's place."""
    ends_wild: bool = False


@dataclass(frozen=True)
class Melder:
    options: MeldOptions
    wilds: frozenset[Card] = frozenset()
    """Besides the jokers."""
    are_also_plain: bool = False
    """Whether those may be just their own rank in a set, as a vira's wilds may and 2s may not."""
    barred_rank: str | None = None

    @property
    def stock(self) -> Stock:
        return Stock(CARDS, packs=2, jokers=4 * self.options.jokers)

    def is_wild(self, card: Card) -> bool:
        return card == JOKER or card in self.wilds

    def best(self, cards: Sequence[Card], *, going_out: bool = False) -> Reading:
        """The reading with the fewest wilds, or a refusal that says what stands in the way."""
        if legal := self.readings(cards, going_out=going_out):
            return min(legal, key=lambda reading: reading.wilds)
        said = phrase(
            "{cards} is no meld. {why}", cards=spell_cards(cards), why=self._why_not(cards)
        )
        raise Refusal("illegal_meld", MELDS, said)

    def readings(self, cards: Sequence[Card], *, going_out: bool = False) -> list[Reading]:
        shapes = self._shapes(cards)
        return [shape for shape in shapes if self._fault(cards, shape, going_out) is None]

    def _shapes(self, cards: Sequence[Card]) -> Iterator[Reading]:
        """Every way in which the cards line up, before the limits on wilds and sets."""
        if len(cards) < SHORTEST:
            return
        plain = [card for card in cards if not self.is_wild(card)]
        anchors = plain or [card for card in cards if card != JOKER]
        if len({card.suit for card in plain}) < 2:
            for suit in {card.suit for card in anchors}:
                yield from self._runs(cards, suit)
        if len({card.rank for card in plain}) < 2:
            for rank in {card.rank for card in anchors} - {self.barred_rank}:
                yield from self._sets(cards, rank)

    def _runs(self, cards: Sequence[Card], suit: Suit | None) -> Iterator[Reading]:
        ladder = _LADDER if self.options.ace == "low_or_high" else RANKS
        may_be_itself = self.options.natural_two or self.are_also_plain
        own = {card for card in cards if may_be_itself or not self.is_wild(card)}
        held = Counter(cards)
        for first in range(len(ladder) - len(cards) + 1):
            ranks = ladder[first : first + len(cards)]
            left, gaps = held.copy(), []
            for position, card in enumerate(Card(rank, suit) for rank in ranks):
                if left[card] and card in own:
                    left[card] -= 1
                else:
                    gaps.append(position)
            fits = all(map(self.is_wild, left.elements())) and len(gaps) < len(cards)
            if fits and self.barred_rank not in ranks:
                missing = frozenset(Card(ranks[position], suit) for position in gaps)
                yield Reading(True, len(gaps), missing, bool({0, len(cards) - 1} & {*gaps}))

    def _sets(self, cards: Sequence[Card], rank: str) -> Iterator[Reading]:
        plain = [card for card in cards if not self.is_wild(card)]
        either = [c for c in cards if self.are_also_plain and c in self.wilds and c.rank == rank]
        for chosen in range(2 ** len(either)):
            own = plain + [card for n, card in enumerate(either) if chosen >> n & 1]
            if own and self._suits_agree(own, len(cards)):
                fitting = (Card(rank, suit) for suit in Suit)
                stood_for = (
                    card for card in fitting if self._suits_agree([*own, card], len(cards))
                )
                wilds = len(cards) - len(own)
                yield Reading(False, wilds, frozenset(stood_for if wilds else ()))

    def _suits_agree(self, own: Sequence[Card], size: int) -> bool:
        suits = len({card.suit for card in own})
        if self.options.set_suits == "three":
            return suits <= 3 <= suits + size - len(own)
        return self.options.set_suits == "any" or (suits == len(own) and size <= len(Suit))

    def _fault(self, cards: Sequence[Card], shape: Reading, going_out: bool) -> Phrase | None:
        options, most = self.options, self.options.wilds_per_meld
        if not shape.is_run and options.sets == "none":
            return phrase("This game has runs only.")
        if not shape.is_run and options.sets == "A4K" and not {c.rank for c in cards} & {*"A4K"}:
            return phrase("Sets are only of aces, fours and kings.")
        if most != "any" and shape.wilds > most:
            return phrase("Wilds needed: {n}. Allowed: {most}.", n=shape.wilds, most=most)
        if shape.wilds and not shape.is_run and not options.wilds_in_sets:
            return phrase("Wilds go in runs only.")
        if shape.ends_wild and options.wild_at_end == "going_out" and not going_out:
            return phrase("A wild ends a run only when going out.")
        return None

    def _why_not(self, cards: Sequence[Card]) -> Phrase:
        plain = [card for card in cards if not self.is_wild(card)]
        if len(cards) < SHORTEST:
            return phrase("A meld has at least three cards.")
        if any(card.rank == self.barred_rank for card in cards):
            return phrase("No {rank} is ever melded.", rank=self.barred_rank)
        for shape in sorted(self._shapes(cards), key=lambda shape: (shape.wilds, not shape.is_run)):
            if fault := self._fault(cards, shape, going_out=False):
                return fault
        if len(plain) > 1 and len({card.rank for card in plain}) == 1:
            if self.options.set_suits == "three":
                return phrase("A set has three different suits, and never the fourth.")
            return phrase("The suits of a set are all different.")
        if self.options.ace == "low" and any(card.rank == "A" for card in plain):
            return phrase("It is neither a set nor a run. The ace goes only before the 2.")
        return phrase("It is neither one rank, nor a run in one suit that stops at the ace.")
