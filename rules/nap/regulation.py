"""The regulation in words."""

from rules.counted.articles import CARDS, COUNT, PLAY, VICTORY
from rules.game import Chapter, Clause, HouseRule
from rules.nap.events import NapOptions
from rules.nap.hand import BIDDING
from rules.phrases import phrase

SCORING = HouseRule(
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


def chapters_of(options: NapOptions) -> list[Chapter]:
    length = phrase("A game has two hands per player.")
    if hands := options.fixed_hands or options.deals:
        length = phrase("Hands in a game: {n}.", n=hands)
    wins = phrase("The highest score wins. If the leaders are level, play goes on.")
    if options.length.has_level_games:
        wins = phrase("The highest score wins.")
    count = [
        Clause(COUNT, phrase("{rule}.", rule=SCORING.answers[options.scoring])),
        Clause(VICTORY, length),
        Clause(VICTORY, wins),
    ]
    return [(phrase("The play"), _PLAY), (phrase("The count"), count)]
