"""The disputes of a Nap table."""

from rules.cards import Suit
from rules.counted.articles import CARDS, PLAY
from rules.nap.hand import STOCK, height, winning_card
from rules.phrases import phrase
from rules.questions import Asked, Blank, Finding, Question


def questions() -> list[Question]:
    trick = [
        Blank("cards", phrase("The trick's cards, in the order played")),
        Blank("trump", phrase("Trumps"), "choice", {suit.value: suit.label for suit in Suit}),
    ]
    drawn = [Blank("cards", phrase("The cards drawn"))]
    return [
        Question("trick", phrase("Who won this trick?"), trick, _trick),
        Question("dealer", phrase("Who deals first?"), drawn, _first_dealer),
    ]


def _trick(asked: Asked) -> Finding:
    cards = asked.shown("cards", STOCK)
    trump = next((suit for suit in Suit if suit == asked.typed.get("trump")), None)
    if trump is None:
        return Finding(None, phrase("Choose the trumps."), None)
    best = winning_card(cards, trump)
    why = (
        phrase("the highest trump")
        if best.suit == trump
        else phrase("the highest card of the suit led")
    )
    said = phrase("Card {n} wins: {card} is {why}.", n=cards.index(best) + 1, card=best, why=why)
    return Finding(None, said, PLAY)


def _first_dealer(asked: Asked) -> Finding:
    best, *others = sorted(asked.shown("cards", STOCK), key=height, reverse=True)
    if others and others[0].rank == best.rank:
        return Finding(None, phrase("Those who drew {rank} draw again.", rank=best.rank), CARDS)
    return Finding(
        None, phrase("Whoever drew {card} deals first, and chooses a seat.", card=best), CARDS
    )
