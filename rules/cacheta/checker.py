"""The disputes of a Cacheta or Pife table."""

from functools import partial

from rules.cacheta.going_out import IN_HAND
from rules.cacheta.options import CachetaOptions
from rules.cards import RANKS, Card, spell_cards
from rules.counted.articles import MELDS, PLAY
from rules.melds.batida import Melds, melds_of
from rules.melds.disputes import disputes
from rules.melds.melder import Melder
from rules.phrases import phrase
from rules.questions import Asked, Blank, Finding, Question
from rules.refusal import Refusal


def questions(options: CachetaOptions) -> list[Question]:
    vira = [Blank("vira", phrase("The vira"))] * (options.vira_wilds != "none")
    hand = [Blank("cards", phrase("The nine or ten cards, in any order")), *vira]
    meld = [Blank("cards", phrase("The cards")), *vira]
    return [
        Question("batida", phrase("Is this a batida?"), hand, partial(_batida, options)),
        Question("meld", phrase("Is this meld legal?"), meld, partial(_meld, options)),
        *disputes(partial(_melder, options), *vira),
    ]


def _melder(options: CachetaOptions, asked: Asked) -> Melder:
    return options.melder(asked.card("vira", options.melder(None).stock))


def _cards(melder: Melder, asked: Asked) -> list[Card]:
    return asked.shown("cards", melder.stock, beside=asked.cards("vira", melder.stock))


def _batida(options: CachetaOptions, asked: Asked) -> Finding:
    melder = _melder(options, asked)
    cards = _cards(melder, asked)
    if len(cards) not in (IN_HAND, IN_HAND + 1):
        return Finding(False, phrase("A batida is of nine or ten cards."), PLAY)
    may_use_all = len(cards) == IN_HAND or options.going_out == "nine_or_ten"
    if may_use_all and (melds := melds_of(melder, cards)):
        return Finding(True, phrase("With {n}: {melds}.", n=len(cards), melds=_spelt(melds)), PLAY)
    for n, discard in enumerate(cards if len(cards) > IN_HAND else ()):
        if melds := melds_of(melder, cards[:n] + cards[n + 1 :]):
            said = phrase(
                "With nine, discarding {card}: {melds}.", card=discard, melds=_spelt(melds)
            )
            return Finding(True, said, PLAY)
    wilds = spell_cards(sorted(melder.wilds))
    said = phrase(
        "No way of splitting them puts nine cards in melds. Wilds by the vira: {wilds}.",
        wilds=wilds,
    )
    plain = phrase("No way of splitting them puts nine cards in melds.")
    return Finding(False, said if wilds else plain, PLAY)


def _meld(options: CachetaOptions, asked: Asked) -> Finding:
    melder = _melder(options, asked)
    cards = _cards(melder, asked)
    try:
        reading = melder.best(cards, going_out=True)  # here melds are shown only to go out
    except Refusal as refusal:
        return Finding(False, refusal.reason, MELDS)
    kind = phrase("a run") if reading.is_run else phrase("a set")
    return Finding(
        True, phrase("It is {kind}. Wilds in it: {n}.", kind=kind, n=reading.wilds), MELDS
    )


def _height(card: Card) -> int:
    return RANKS.index(card.rank) if card.suit else len(RANKS)


def _spelt(melds: Melds) -> str:
    return " | ".join(spell_cards(sorted(meld, key=_height)) for meld in melds)
