"""Truco's regulation in words, with the figures of one table."""

from rules.cards import spell_cards
from rules.game import Chapter, Clause
from rules.phrases import phrase
from rules.sanctions import Sanction
from rules.truco.options import TrucoOptions
from rules.truco.state import TrucoState


def chapters_of(table: TrucoState, options: TrucoOptions) -> list[Chapter]:
    eleven = (phrase("The hand of {n}", n=table.eleven), _eleven(table, options))
    return [
        (phrase("The cards"), _cards(table)),
        (phrase("The deal"), _DEAL),
        (phrase("The hand"), _hand(table)),
        (phrase("Raises"), _raises(table, options)),
        *[eleven] * table.has_a_target,
        (phrase("At the table"), _CONDUCT),
    ]


def _cards(table: TrucoState) -> list[Clause]:
    order = phrase(
        "The deck has {n} cards. From weakest to strongest: {ranks}. Suits do not count.",
        n=4 * len(table.ranks),
        ranks=" ".join(table.ranks),
    )
    manilhas = phrase(
        "After the deal the vira is turned. The four cards of the next rank are the manilhas, "
        "and beat all others: paus, then copas, espadas and ouros."
    )
    if table.fixed_manilhas:
        manilhas = phrase(
            "No vira is turned. The manilhas, strongest first, are {cards}.",
            cards=spell_cards(table.fixed_manilhas),
        )
    return [Clause("1 a-c", order), Clause("1 d-g", manilhas)]


_DEAL = [
    Clause(
        "1 p, 4", phrase("After every hand, the next player to the right is the pé, and deals.")
    ),
    Clause(
        "2, 5",
        phrase("The pé shuffles face down, at most four times, and the player before them cuts."),
    ),
    Clause("6", phrase("The cut is a single quick one, and returns all the cards.")),
    Clause(
        "3, 7",
        phrase(
            "Cards are dealt three at a time, anticlockwise, from the top or the bottom as the "
            "cutter chooses. Any vira comes from the same end."
        ),
    ),
    Clause("8", phrase("Hands stay off the table during the shuffle, the cut and the deal.")),
    Clause("9", phrase("Whoever has the wrong number of cards must say so before playing.")),
    Clause("10 I", phrase("The deal takes at most 30 seconds.")),
]


def _hand(table: TrucoState) -> list[Clause]:
    worth = phrase(
        "A hand has up to three tricks, and two win it. It starts at {value}, and {target} tentos "
        "win the game.",
        value=table.ladder[0],
        target=table.target,
    )
    three_ties = phrase(
        "With three ties nobody scores. But a side on {eleven} gives {value} to the other, and in "
        "a raised hand whoever raised last loses it.",
        eleven=table.eleven,
        value=table.ladder[1],
    )
    if not table.has_a_target:
        worth = phrase(
            "A hand has up to three tricks, and two win it. It starts at {value}. A game has {n} "
            "hands and no target, so there is no hand of {eleven}.",
            value=table.ladder[0],
            n=table.hands_left,
            eleven=table.eleven,
        )
        three_ties = phrase(
            "With three ties nobody scores. But in a raised hand whoever raised last loses it."
        )
    return [
        Clause("1 h-j", worth),
        Clause(
            "1 k",
            phrase(
                "The player after the pé leads. Whoever played the top card leads the next trick; "
                "after a tie, whoever played the first of the tying cards."
            ),
        ),
        Clause(
            "15 I-II, VI",
            phrase(
                "If the second or third trick ties, the winner of the first wins. If the first "
                "ties, whoever wins a trick wins, and nobody has to show their highest card."
            ),
        ),
        Clause("15 III-V", three_ties),
        Clause("22", phrase("No card is played face down in the first trick.")),
        Clause(
            "23", phrase("Whoever closes a trick and leads the next may play both cards at once.")
        ),
    ]


def _raises(table: TrucoState, options: TrucoOptions) -> list[Clause]:
    ladder = phrase(
        "Raises take the hand to {steps}. The other side accepts, runs or raises again. Running "
        "gives what the hand was worth before that raise.",
        steps=", ".join(map(str, table.ladder[1:])),
    )
    clauses = [
        Clause("1 l-n", ladder),
        Clause("1 o", phrase("A side never raises twice in a row.")),
        Clause("10 II", phrase("A raise not answered in 30 seconds loses the points in play.")),
        Clause("11", phrase("The first partner to answer binds the side.")),
        Clause(
            "14 III, 17",
            phrase("“Jorge”, “truca” and the like are a truco. A gesture can call or answer one."),
        ),
    ]
    if options.answer_timeout == "confirm":
        confirms = phrase("The referee confirms that the 30 seconds are over.")
        clauses.insert(3, Clause("26", confirms, is_reading=True))
    return clauses


def _eleven(table: TrucoState, options: TrucoOptions) -> list[Clause]:
    alone = phrase(
        "Partners on {eleven} may see each other's cards, then play for {value} or give {least}. "
        "Nobody may raise. Showing cards that cannot lose wins the hand.",
        eleven=table.eleven,
        value=table.ladder[1],
        least=table.ladder[0],
    )
    both = phrase(
        "With both sides on {eleven} the hand must be played, with no raise, and nobody sees a "
        "partner's cards.",
        eleven=table.eleven,
    )
    blind = phrase("That hand is played blind: nobody sees even their own cards.")
    raised = phrase(
        "For a truco called on {eleven}: {sanction}.",
        eleven=table.eleven,
        sanction=Sanction(options.raise_at_eleven).label,
    )
    return [
        Clause("12", alone),
        Clause("13", both),
        *[Clause("26", blind, is_reading=True)] * options.blind_iron_hand,
        Clause("26", raised, is_reading=True),
    ]


_CONDUCT = [
    Clause(
        "14",
        phrase(
            "Signals, conversation and the game's traditional sayings are allowed. Words that "
            "steer the partner during a hand are not."
        ),
    ),
    Clause("18", phrase("The referee may change the deck, but not during a hand.")),
    Clause("24", phrase("Taunts stay within the game's tradition. Nobody touches an opponent.")),
]
