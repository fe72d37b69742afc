"""Some cards, counted for an envido or a flor, and judged as a trick."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rules.cards import Card, Suit
from rules.game import Remark, Topic
from rules.gauderio import cards
from rules.gauderio.articles import CARDS, ENVIDO, FLOR, TRICKS
from rules.gauderio.faces import Face, face_of
from rules.gauderio.options import GauderioOptions
from rules.phrases import Phrase, phrase

_IN_A_HAND, _IN_A_TRICK = 3, 6


@dataclass(frozen=True, slots=True)
class Choice:
    face: Face
    is_chosen: bool


@dataclass(frozen=True, slots=True)
class Answer:
    title: Phrase
    faces: list[Face]
    """The cards that decide it."""
    remark: Remark


@dataclass(frozen=True, slots=True)
class Checked:
    deck: list[Choice]
    answers: list[Answer]


def check_cards(options: GauderioOptions, asked: Mapping[str, str]) -> Checked:
    """Each chosen card is a key of `asked`."""
    deck = [Card(rank, suit) for suit in Suit for rank in cards.RANKS]
    chosen = [card for card in deck if card.name in asked]
    choices = [Choice(face_of(card), card in chosen) for card in deck]
    return Checked(choices, [*_answers(chosen, options)])


def _answers(chosen: Sequence[Card], options: GauderioOptions) -> Iterator[Answer]:
    if len(chosen) > _IN_A_TRICK:
        said = phrase("A hand has three cards, and a trick six at most. Choose fewer.")
        yield _answer(phrase("Too many cards"), [], said, CARDS)
        return
    if options.flor and cards.is_a_flor(chosen):
        yield _answer(
            phrase("Flor of {n}", n=cards.count_of(chosen)), chosen, _sum_of(chosen), FLOR
        )
    elif 0 < len(chosen) <= _IN_A_HAND:
        counted = cards.counted_for_envido(chosen)
        title = phrase("Envido of {n}", n=cards.count_of(counted))
        yield _answer(title, counted, _sum_of(counted), ENVIDO)
    if len(chosen) > 1:
        yield _trick(chosen)


def _sum_of(counted: Sequence[Card]) -> Phrase:
    if len(counted) == 1:
        return phrase("With no two of a suit, the highest card counts. A tie goes to the mão.")
    terms = " + ".join(map(str, [cards.SAME_SUIT_BONUS, *map(cards.pips, counted)]))
    return phrase("{sum}. A tie goes to whoever is nearer the mão.", sum=terms)


def _trick(played: Sequence[Card]) -> Answer:
    top = max(map(cards.strength, played))
    best = [card for card in played if cards.strength(card) == top]
    if len(best) == 1:
        title = phrase("In a trick, the {card} wins", card=cards.name_of(best[0]))
        return _answer(title, best, phrase("It is the highest of these cards."), CARDS)
    said = phrase("The trick is tied, unless these cards are all of one side, which then wins it.")
    return _answer(phrase("In a trick, these are level"), best, said, TRICKS)


def _answer(title: Phrase, deciding: Sequence[Card], said: Phrase, article: str) -> Answer:
    return Answer(title, [*map(face_of, deciding)], Remark(Topic.CARD, said, article))
