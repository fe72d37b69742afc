"""Counting a hand."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.buraco.events import Counts, SideCount
from rules.buraco.options import BuracoOptions
from rules.cards import JOKER, RANKS, Card, deck_of, spell_cards
from rules.counted.articles import COUNT, MELDS, PLAY
from rules.game import CountItem
from rules.phrases import Phrase, SideName, phrase
from rules.refusal import Refusal

CANASTRA = 7
BONUSES = {"sujas": 100, "limpas": 200, "of_500": 500, "of_1000": 1000}
GOING_OUT = MORTO = THREE = 100
_GRADED = {"A": 15, JOKER.rank: 20, **dict.fromkeys("34567", 5)}
_LENGTHS = {"sujas": CANASTRA, "limpas": CANASTRA, "of_500": 13, "of_1000": 14}
_BONUS_NAMES = {
    "limpas": phrase("Canastras limpas"),
    "sujas": phrase("Canastras sujas"),
    "of_500": phrase("Canastras of 500"),
    "of_1000": phrase("Canastras of 1,000"),
}


def worth(options: BuracoOptions, cards: Iterable[Card]) -> int:
    valued = (card for card in cards if not (options.special_threes and card.rank == "3"))
    return sum(10 if options.card_values == "ten" else _GRADED.get(c.rank, 10) for c in valued)


def kind_of(options: BuracoOptions, meld: Sequence[Card], *, going_out: bool) -> str | None:
    """A key of `BONUSES`, or None for a meld that is no canastra. An illegal one is refused."""
    reading = options.melder.best(meld, going_out=going_out)
    if len(meld) < CANASTRA or reading.wilds > options.wilds_in_canastra:
        return None
    if reading.wilds:
        return "sujas"
    is_long = options.long_canastras and reading.is_run
    return {13: "of_500", 14: "of_1000"}.get(len(meld) * is_long, "limpas")


def count_hand(
    options: BuracoOptions, sides: Sequence[SideCount], score: Sequence[int], players: int
) -> list[int]:
    stock = options.melder.stock
    cards = stock.cards(name for s in sides for names in (*s.melds, s.held) for name in names)
    stock.refuse_extra_copies(cards)
    _check_threes(options, sides, cards)
    counted = [_counts(options, side) for side in sides]
    if all(side.went_out for side in sides):
        raise Refusal("illegal_batida", PLAY, phrase("Only one side can go out."))
    deck = [*deck_of(RANKS).values()] * stock.packs + [JOKER] * stock.jokers
    if sum(map(_in_canastras, counted)) > len(deck):
        raise _impossible(phrase("Those canastras need more than the {n} cards.", n=len(deck)))
    whole = worth(options, deck)
    if sum(counts.tabled + counts.held for counts in counted) > whole:
        raise _impossible(phrase("All the cards together are worth only {n}.", n=whole))
    for index, (side, counts) in enumerate(zip(sides, counted, strict=True)):
        if side.went_out:
            _check_going_out(options, index, side, counts, players)
        if options.is_vulnerable(score[index]) and 0 < counts.tabled < options.opening_minimum:
            reason = phrase(
                "{side} is vulnerável: its first lay-down needs {least}, and all it tabled is {n}.",
                side=SideName(index),
                least=options.opening_minimum,
                n=counts.tabled,
            )
            raise Refusal("illegal_meld", MELDS, reason)
    items = (_items(options, side, counts) for side, counts in zip(sides, counted, strict=True))
    return [sum(item.points for item in own) for own in items]


def items_of(options: BuracoOptions, side: SideCount) -> list[CountItem]:
    """The lines that add up to a side's points, in a hand that `count_hand` accepts."""
    return _items(options, side, _counts(options, side))


def _counts(options: BuracoOptions, side: SideCount) -> Counts:
    if side.counts is not None:
        if side.melds or side.held:
            raise Refusal(
                "invalid_event", None, phrase("Give a side's cards or its counts, not both.")
            )
        _check_counts(options, side.counts)
        return side.counts
    stock = options.melder.stock
    melds, held = [*map(stock.cards, side.melds)], stock.cards(side.held)
    kinds = Counter(kind_of(options, meld, going_out=side.went_out) for meld in melds)
    return Counts(
        **{kind: kinds[kind] for kind in BONUSES},
        tabled=sum(worth(options, meld) for meld in melds),
        held=worth(options, held),
        held_threes=sum(card.rank == "3" for card in held) * options.special_threes,
    )


def _check_counts(options: BuracoOptions, counts: Counts) -> None:
    least = options.least_value
    if counts.tabled % least or counts.held % least:
        raise _impossible(phrase("Cards are worth multiples of {n}.", n=least))
    if (counts.of_500 or counts.of_1000) and not options.long_canastras:
        raise _impossible(phrase("This game has no canastra of 500 or 1,000."))
    if counts.tabled < least * _in_canastras(counts):
        raise _impossible(
            phrase("The tabled cards are too few for those canastras. Count theirs too.")
        )


def _in_canastras(counts: Counts) -> int:
    return sum(getattr(counts, kind) * cards for kind, cards in _LENGTHS.items())


def _check_threes(options: BuracoOptions, sides: Sequence[SideCount], cards: list[Card]) -> None:
    red = sum(side.red_threes for side in sides)
    unseen = sum(side.counts.held_threes for side in sides if side.counts)
    if (red or unseen) and not options.special_threes:
        raise _impossible(phrase("Threes are ordinary cards in this game."))
    threes = [card for card in cards if card.rank == "3"]
    if red + sum(card.is_red for card in threes) > 4 or red + unseen + len(threes) > 8:
        reason = phrase("The game has only four red threes and four black ones.")
        raise Refusal("duplicate_card", COUNT, reason)


def _check_going_out(
    options: BuracoOptions, index: int, side: SideCount, counts: Counts, players: int
) -> None:
    clean, name = counts.limpas + counts.of_500 + counts.of_1000, SideName(index)
    if not side.morto:
        reason = phrase("{side} cannot go out without taking the morto.", side=name)
    elif not clean and options.going_out == "limpa":
        reason = phrase("{side} cannot go out without a canastra limpa.", side=name)
    elif not clean and not counts.sujas:
        reason = phrase("{side} cannot go out without a canastra.", side=name)
    elif players == 1 and (counts.held or counts.held_threes):
        reason = phrase("{side} cannot go out with cards in hand.", side=name)
    else:
        return
    raise Refusal("illegal_batida", PLAY, reason)


def _items(options: BuracoOptions, side: SideCount, counts: Counts) -> list[CountItem]:
    items = [
        _several(name, getattr(counts, kind), BONUSES[kind])
        for kind, name in _BONUS_NAMES.items()
        if getattr(counts, kind)
    ]
    if side.red_threes and items:
        items.append(_several(phrase("Red threes tabled"), side.red_threes, THREE))
    elif side.red_threes:
        items.append(_several(phrase("Red threes, with no canastra"), side.red_threes, -THREE))
    items += _cards(options, phrase("Tabled cards"), side.melds, counts.tabled, 1)
    items += _cards(options, phrase("Cards in hand"), [side.held], counts.held, -1)
    if counts.held_threes:
        items.append(_several(phrase("Threes in hand"), counts.held_threes, -THREE))
    if side.went_out:
        items.append(CountItem(phrase("Went out"), GOING_OUT))
    if not side.morto:
        items.append(CountItem(phrase("Did not take the morto"), -MORTO))
    return items


def _several(name: Phrase, n: int, each: int) -> CountItem:
    return CountItem(phrase("{name}: {n} × {each}", name=name, n=n, each=abs(each)), n * each)


def _cards(
    options: BuracoOptions, name: Phrase, groups: Sequence[list[str]], points: int, sign: int
) -> list[CountItem]:
    """A line for each group of cards that was typed in, or one for what the table counted."""
    if typed := [*map(options.melder.stock.cards, filter(None, groups))]:
        return [
            CountItem(
                phrase("{name}: {cards}", name=name, cards=spell_cards(cards)),
                sign * worth(options, cards),
            )
            for cards in typed
        ]
    if options.card_values == "ten":
        return [_several(name, points // 10, sign * 10)]
    return [CountItem(name, sign * points)]


def _impossible(reason: Phrase) -> Refusal:
    return Refusal("invalid_points", COUNT, reason)
