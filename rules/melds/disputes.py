"""The disputes that every game of melds has: the pile, and moving a tabled card."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from rules.cards import JOKER, Card, spell_cards
from rules.counted.articles import MELDS, PLAY
from rules.melds.melder import Melder
from rules.phrases import phrase
from rules.questions import Asked, Blank, Finding, Question, missing

MelderFor = Callable[[Asked], Melder]


def may_take_pile(
    melder: Melder, top: Card, hand: Sequence[Card], tabled: Sequence[Sequence[Card]]
) -> Finding:
    if top.rank == melder.barred_rank and not top.is_red:
        return Finding(False, phrase("A black {rank} locks the pile.", rank=top.rank), PLAY)
    if melder.is_wild(top) and melder.options.wild_locks_pile:
        return Finding(False, phrase("A discarded wild locks the pile."), PLAY)
    if melder.options.taking_pile == "free":
        return Finding(True, phrase("Here the pile may always be taken."), PLAY)
    for meld in tabled:
        if melder.readings([*meld, top]):
            return Finding(
                True, phrase("{card} joins {meld}.", card=top, meld=spell_cards(meld)), PLAY
            )
    for some in _partners(melder, top, hand):
        if melder.readings([*some, top]):
            said = phrase("{card} makes a meld with {meld}.", card=top, meld=spell_cards(some))
            return Finding(True, said, PLAY)
    said = phrase(
        "{card} joins no tabled meld, and makes none with two cards from the hand.", card=top
    )
    return Finding(False, said, PLAY)


def may_move(melder: Melder, meld: Sequence[Card], card: Card, replacement: Card | None) -> Finding:
    melder.best(meld, going_out=True)
    if card not in meld:
        return Finding(None, phrase("{card} is not in that meld.", card=card), None)
    if melder.options.moving_cards == "never":
        return Finding(False, phrase("A tabled card is never moved."), MELDS)
    if card != JOKER:
        return Finding(False, phrase("Only a joker can be moved."), MELDS)
    if any(replacement in each.stood_for for each in melder.readings(meld, going_out=True)):
        return Finding(True, phrase("The joker stood for {card}.", card=replacement), MELDS)
    return Finding(False, phrase("A joker leaves only for the card that it stood for."), MELDS)


def disputes(melder_for: MelderFor, *extra: Blank) -> list[Question]:
    """`extra` are the blanks that `melder_for` reads."""

    def pile(asked: Asked) -> Finding:
        melder = melder_for(asked)
        top, hand = asked.card("top", melder.stock), asked.cards("hand", melder.stock)
        tabled = asked.melds("tabled", melder.stock)
        if top is None:
            raise missing()
        melder.stock.refuse_extra_copies([top, *hand, *(card for meld in tabled for card in meld)])
        return may_take_pile(melder, top, hand, tabled)

    def move(asked: Asked) -> Finding:
        melder = melder_for(asked)
        card, meld = asked.card("card", melder.stock), asked.cards("meld", melder.stock)
        if card is None or not meld:
            raise missing()
        return may_move(melder, meld, card, asked.card("replacement", melder.stock))

    pile_blanks = [
        Blank("top", phrase("The top card of the pile")),
        Blank("hand", phrase("The cards in hand that could go with it")),
        Blank("tabled", phrase("The side's tabled melds"), "melds"),
    ]
    move_blanks = [
        Blank("meld", phrase("The tabled meld")),
        Blank("card", phrase("The card to move")),
        Blank("replacement", phrase("The card put in its place, if any")),
    ]
    return [
        Question("pile", phrase("May this pile be taken?"), [*pile_blanks, *extra], pile),
        Question("move", phrase("May this card be moved?"), [*move_blanks, *extra], move),
    ]


def _partners(melder: Melder, top: Card, hand: Sequence[Card]) -> Iterator[tuple[Card, ...]]:
    def goes_with(card: Card) -> bool:
        return (
            melder.is_wild(top)
            or melder.is_wild(card)
            or top.suit == card.suit
            or top.rank == card.rank
        )

    useful = sorted(filter(goes_with, hand), key=lambda card: card.name)
    for pair in dict.fromkeys(combinations(useful, 2)):
        yield pair
        if melder.options.wild_at_end == "going_out":  # then wilds must fill a gap, of any length
            wilds = [*filter(melder.is_wild, (Counter(useful) - Counter(pair)).elements())]
            yield from ((*pair, *wilds[: n + 1]) for n in range(len(wilds)))
