"""The regulation in words, as one table's options make it."""

from collections.abc import Iterator

from rules.buraco.options import BuracoOptions
from rules.counted.articles import CARDS, COUNT, MELDS, PLAY, VICTORY
from rules.game import Chapter, Clause
from rules.melds.regulation import meld_clauses
from rules.phrases import Phrase, phrase


def chapters_of(options: BuracoOptions) -> list[Chapter]:
    wins = phrase(
        "A game is won on reaching {n} points at the end of a hand. If both sides pass it, the "
        "higher wins; if they are level, another hand is played.",
        n=options.target,
    )
    if options.length.has_level_games:
        wins = phrase(
            "A game is won on reaching {n} points at the end of a hand. If both sides pass it, "
            "the higher wins; if they are level, the game is drawn.",
            n=options.target,
        )
    victory = [] if options.fixed_hands else [Clause(VICTORY, wins)]
    return [
        (phrase("The cards"), [Clause(CARDS, said) for said in _cards(options)]),
        (phrase("The play"), [Clause(PLAY, said) for said in _play(options)]),
        (
            phrase("The melds"),
            [*meld_clauses(options), *(Clause(MELDS, s) for s in _canastras(options))],
        ),
        (
            phrase("The count"),
            [*(Clause(COUNT, said) for said in _count(options)), *victory],
        ),
    ]


def _cards(options: BuracoOptions) -> Iterator[Phrase]:
    if options.jokers:
        yield phrase("Two packs of 52 and four jokers. Twos and jokers are wild.")
    else:
        yield phrase("Two packs of 52, with no jokers. Twos are wild.")
    yield phrase("Each player gets 11 cards, and two mortos of 11 are set aside.")


def _play(options: BuracoOptions) -> Iterator[Phrase]:
    yield phrase(
        "Play goes anticlockwise, from the dealer's right. That first player may draw a second "
        "card if they do not keep the first."
    )
    if options.special_threes:
        yield phrase("No 3 is ever melded. A black 3 locks the pile, and a red 3 is tabled alone.")
    if options.going_out == "limpa":
        yield phrase("To go out, a side needs the morto and a canastra limpa.")
    else:
        yield phrase("To go out, a side needs the morto and any canastra.")


def _canastras(options: BuracoOptions) -> Iterator[Phrase]:
    if options.natural_two:
        yield phrase("A 2 in its own suit and place is no wild.")
    else:
        yield phrase("A 2 is always a wild, so a suja never becomes limpa.")
    yield phrase(
        "Seven or more cards are a canastra: limpa with no wild, and suja with up to {n}.",
        n=options.wilds_in_canastra,
    )
    if options.vulnerable:
        yield phrase(
            "With half the target, a side is vulnerável from the next hand: its first lay-down is "
            "worth at least {least} in cards, or {again} after an attempt that fell short.",
            least=options.opening_minimum,
            again=options.second_opening_minimum,
        )


def _count(options: BuracoOptions) -> Iterator[Phrase]:
    if options.card_values == "ten":
        yield phrase("Each card is worth 10.")
    else:
        yield phrase("An ace is worth 15; 8 to K, and the 2, are worth 10; 3 to 7, 5; a joker, 20.")
    yield phrase("A canastra suja adds 100, and a limpa 200.")
    if options.long_canastras:
        yield phrase("A clean run of 13 cards adds 500 instead, and one from ace to ace 1,000.")
    if options.special_threes:
        yield phrase(
            "A tabled red 3 adds 100 with a canastra, and takes 100 without. Any 3 in hand takes "
            "100. Threes have no other value."
        )
    yield phrase(
        "A side scores its tabled cards, its bonuses and 100 for going out, less the cards in hand "
        "and 100 for a morto not taken."
    )
