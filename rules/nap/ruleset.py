"""Nap's ruleset, its regulation and its checker."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from rules.cards import Card, Suit
from rules.counted.articles import CARDS, COUNT, PLAY, VICTORY
from rules.counted.game import Counted
from rules.counted.ruleset import COMMON_OFFENCES, PENALTY, CountedRuleset, offence
from rules.events import Event
from rules.game import Chapter, Clause, HouseRule, Json, Options
from rules.nap.events import EVENTS, NapOptions
from rules.nap.game import Nap
from rules.nap.hand import BIDDING, STOCK, height, winning_card
from rules.phrases import phrase, translatable
from rules.questions import Asked, Blank, Finding, Question, missing
from rules.sanctions import Sanction

_SCORING = HouseRule(
    "scoring",
    phrase("Scoring"),
    {
        "exact": phrase("Exactly the bid scores it; on a failure, each opponent does"),
        "classic": phrase(
            "Classic: at least the bid, paid by or to each opponent; Nap wins 10, loses 5"
        ),
    },
)
_PLAY = [
    Clause(
        CARDS, phrase("One pack of 52, ace high. Each gets five cards, one at a time, clockwise.")
    ),
    Clause(
        CARDS,
        phrase(
            "Whoever draws the highest card deals first and chooses a seat. The deal moves to "
            "the left."
        ),
    ),
    Clause(PLAY, phrase("Players must follow suit. Whoever cannot may trump or discard.")),
    Clause(
        PLAY,
        phrase(
            "The highest trump wins the trick, or else the highest card of the suit led. Its "
            "player leads."
        ),
    ),
    Clause(
        BIDDING,
        phrase(
            "There is one round of bids, from the dealer's left. Each tops the last, up to 5 "
            "(Nap), or passes."
        ),
    ),
    Clause(BIDDING, phrase("When all the others pass, the dealer must bid.")),
    Clause(BIDDING, phrase("The highest bidder names trumps and leads any card.")),
]


class NapRuleset(CountedRuleset):
    game_type: ClassVar[type[Counted[Any]]] = Nap
    events: ClassVar[Mapping[str, type[Event]]] = EVENTS
    options_model: ClassVar[type[Options]] = NapOptions
    house_rules: ClassVar[Sequence[HouseRule]] = (
        _SCORING,
        HouseRule("deals", phrase("Hands in a game. Empty: two per player")),
        PENALTY,
    )
    most_sides: ClassVar[int] = 6
    usual_advance: ClassVar[int | None] = 2
    needs_target: ClassVar[bool] = False
    is_kept_by_card: ClassVar[bool] = True

    game: str = "nap"

    def questions(self, options: Options) -> Sequence[Question]:
        trick = [
            Blank("cards", phrase("The trick's cards, in the order played")),
            Blank("trump", phrase("Trumps"), "choice", {suit.value: suit.label for suit in Suit}),
        ]
        drawn = [Blank("cards", phrase("The cards drawn"))]
        return [
            Question("trick", phrase("Who won this trick?"), trick, _trick),
            Question("dealer", phrase("Who deals first?"), drawn, _first_dealer),
        ]

    def chapters(self, options: Options) -> Sequence[Chapter]:
        assert isinstance(options, NapOptions)
        length = phrase("A game has two hands per player.")
        count = [
            Clause(COUNT, phrase("{rule}.", rule=_SCORING.answers[options.scoring])),
            Clause(
                VICTORY,
                phrase("Hands in a game: {n}.", n=options.deals) if options.deals else length,
            ),
            Clause(
                VICTORY, phrase("The highest score wins. If the leaders are level, play goes on.")
            ),
        ]
        return [(phrase("The play"), _PLAY), (phrase("The count"), count)]

    def conceal(self, event: Json) -> Json:
        return {field: value for field, value in event.items() if field != "hands"}


def _cards(asked: Asked) -> list[Card]:
    cards = asked.cards("cards", STOCK)
    STOCK.refuse_extra_copies(cards)
    if not cards:
        raise missing()
    return cards


def _trick(asked: Asked) -> Finding:
    cards = _cards(asked)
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
    best, *others = sorted(_cards(asked), key=height, reverse=True)
    if others and others[0].rank == best.rank:
        return Finding(None, phrase("Those who drew {rank} draw again.", rank=best.rank), CARDS)
    return Finding(
        None, phrase("Whoever drew {card} deals first, and chooses a seat.", card=best), CARDS
    )


NAP = NapRuleset(
    name="nap",
    title="Nap",
    minutes_per_game=30,
    defaults={"penalty": 3},
    offences=(
        offence("revoke", translatable("Did not follow suit, though able to"), Sanction.POINTS),
        *COMMON_OFFENCES,
    ),
)
