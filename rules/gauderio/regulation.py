"""The printed regulation, with the figures that were chosen."""

from collections.abc import Iterator

from rules.game import Chapter, Clause
from rules.gauderio.articles import CARDS, COUNT, ENVIDO, FLOR, TESTA, TRICKS, TRUCO, VICTORY
from rules.gauderio.game import Gauderio
from rules.gauderio.options import GauderioOptions
from rules.phrases import phrase


def chapters_of(game: Gauderio) -> list[Chapter]:
    options = game.options
    return [
        (phrase("The play"), [*_play(game)]),
        (phrase("The calls"), [*_envido(options), *_flor(options), _truco(options)]),
        (phrase("The count"), [*_count(game)]),
    ]


def _play(game: Gauderio) -> Iterator[Clause]:
    yield Clause(
        CARDS,
        phrase(
            "The deck is the Spanish forty, with no vira, and each player gets three cards. From "
            "the top: the 1 of swords, the 1 of batons, the 7 of swords, the 7 of coins, the 3s, "
            "the 2s, the other 1s, the 12s, the 11s, the 10s, the other 7s, the 6s, the 5s "
            "and the 4s."
        ),
    )
    yield Clause(
        TRICKS,
        phrase(
            "Two tricks win the hand. After a tied first trick, the next decided one wins. A later "
            "tie goes to the winner of the first, and three ties go to the mão."
        ),
    )
    if game.has_testas and (game.options.testa_until or 0) >= game.usual_target:
        said = phrase(
            "A hand of everyone together is followed by a testa: three hands, each player against "
            "the one opposite. In a testa the falta is at most {falta}.",
            falta=game.options.testa_falta,
        )
        yield Clause(TESTA, said)
    elif game.has_testas:
        said = phrase(
            "A hand of everyone together is followed by a testa: three hands, each player against "
            "the one opposite. The testas stop for good once a side has {until}, but one that has "
            "begun is finished. In a testa the falta is at most {falta}.",
            until=game.options.testa_until,
            falta=game.options.testa_falta,
        )
        yield Clause(TESTA, said)
    elif game.players_a_side == 3:
        yield Clause(TESTA, phrase("There are no testas: everyone plays every hand."))


def _envido(options: GauderioOptions) -> Iterator[Clause]:
    yield Clause(
        ENVIDO,
        phrase(
            "A card counts its number, and the 10, 11 and 12 count nothing. An envido is 20 plus "
            "the best two cards of one suit, or else the highest card. A tie goes to whoever is "
            "nearer the mão."
        ),
    )
    said = phrase(
        "Envido, twice at most, is worth {envido} each time, and real envido {real}, added up. "
        "Falta envido is worth the falta alone. A refused call gives the sum of those before it, "
        "or {refused} if it was the first.",
        envido=options.envido,
        real=options.real_envido,
        refused=options.refused_envido,
    )
    yield Clause(ENVIDO, said)


def _flor(options: GauderioOptions) -> Iterator[Clause]:
    if not options.flor:
        yield Clause(FLOR, phrase("This match is played without flor."))
        return
    said = phrase(
        "A flor is three cards of one suit, and counts 20 plus all three. It cancels the envido. "
        "Each flor is worth {each}.",
        each=options.each_flor,
    )
    yield Clause(FLOR, said)
    said = phrase(
        "With a flor on both sides, whoever backs down at once gives {achico}. After a contraflor "
        "the best flor takes them all, and with the resto, the falta too. A refused contraflor, or "
        "a resto refused straight after the flor, gives every flor but one, plus {refused}. A "
        "resto refused after a contraflor gives every flor.",
        achico=options.achico,
        refused=options.refused_contraflor,
    )
    yield Clause(FLOR, said)


def _truco(options: GauderioOptions) -> Clause:
    said = phrase(
        "A hand is worth {plain}; with truco, {truco}; with retruco, {retruco}; and with vale "
        "quatro, {most}. No call is skipped. A refused one gives what the hand was worth "
        "before it.",
        plain=options.plain_hand,
        truco=options.truco,
        retruco=options.retruco,
        most=options.vale_quatro,
    )
    return Clause(TRUCO, said)


def _count(game: Gauderio) -> Iterator[Clause]:
    said = phrase(
        "The falta is what the leader lacks to reach {target}, before the hand. What was called "
        "before the truco is scored first. If it ends the game, the truco does not count.",
        target=game.usual_target,
    )
    yield Clause(COUNT, said)
    if game.target:
        yield Clause(
            VICTORY, phrase("The first side to reach {n} tentos wins the game.", n=game.target)
        )
