"""The console: every way that a hand can be said, each with its sum worked out.

console/sums.js shows the one that the form's answers name, and `hand_as_typed` reads them back.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, cast

from rules.counted.game import Console
from rules.game import Json
from rules.gauderio import calls
from rules.gauderio.calls import Calls, Worth
from rules.gauderio.testas import HANDS_IN_A_TESTA, TOGETHER, Testas
from rules.gauderio.typed_hands import ACHICO, REFUSED
from rules.phrases import Phrase, SeatName, SideName, phrase

if TYPE_CHECKING:
    from rules.gauderio.game import Gauderio


@dataclass(frozen=True, slots=True)
class Outcome:
    key: str
    """The values of its part's answers, in the form's order."""
    worth: Worth

    @property
    def spelt(self) -> str:
        return self.worth.spelt("{falta}", "{total}")


@dataclass(frozen=True, slots=True)
class Rung:
    calls: str
    name: Phrase
    value: int


@dataclass(frozen=True, slots=True)
class FloresChoice:
    count: int
    after: str
    """The values of the flor's calls with which a hand can hold so many."""
    after_in_a_testa: str


@dataclass(frozen=True, slots=True)
class Phase:
    """A point between testas, for the pad. Its lists go by the leader's score."""

    title: Phrase | None
    faltas: list[int]
    next_phases: list[int]
    """By that score after the hand."""


@dataclass(frozen=True, slots=True)
class TestaChoice:
    label: Phrase
    event: Json


@dataclass(frozen=True, slots=True)
class SaidConsole(Console):
    ladder: list[Rung]
    truco: list[Outcome]
    envido: list[Outcome]
    flor: list[Outcome]
    flores: list[FloresChoice]
    takers: list[int]
    """By the side that wins an envido or a flor, the side that gets it."""
    forfeits: list[Phrase]
    next_hand: Phrase | None
    other_hands: list[TestaChoice]
    """For a table that is at another point between testas."""

    @property
    def phases(self) -> list[Phase]:
        game = cast("Gauderio", self.game)
        return [_phase(game, hand) for hand in range(1 + HANDS_IN_A_TESTA * game.has_testas)]


def lay_out(game: "Gauderio", offers: Sequence[Json]) -> SaidConsole:
    options, players = game.options, game.players_in_the_hand
    names = phrase("No truco"), phrase("Truco"), phrase("Retruco"), phrase("Vale quatro")
    rungs = zip(calls.TRUCO_CALLS, names, options.ladder, strict=True)
    is_alternating = game.testas.hand or game.settled(Testas(1)).hand
    return SaidConsole(
        game=game,
        offers=offers,
        ladder=[Rung("+".join(said), name, value) for said, name, value in rungs],
        truco=[
            Outcome(_key(["+".join(said)], accepted), calls.truco_worth(said, accepted, options))
            for said, accepted in _answered(calls.TRUCO_CALLS)
        ],
        envido=[
            Outcome(_key(said, accepted), calls.envido_worth(said, accepted, options))
            for said, accepted in _answered(calls.ENVIDO_CALLS)
        ],
        flor=[*_flor_outcomes(game)] if options.flor else [],
        flores=[
            FloresChoice(n, _calls_holding(n, players), _calls_holding(n, 1))
            for n in range(1, 2 * players + 1)
        ],
        takers=[game.taker_of_what_is_won_by(side) for side in (0, 1)],
        forfeits=[
            phrase("An envido or a flor of {side} goes to the opponents.", side=SideName(side))
            for side in sorted(game.forfeits)
        ],
        next_hand=_title(game.testas, game.dealer) if game.has_testas else None,
        other_hands=[*_other_hands(game)] if is_alternating else [],
    )


def _answered(sequences: Sequence[Calls]) -> Iterator[tuple[Calls, bool]]:
    return ((said, answer) for said in sequences for answer in (True, False) if said or answer)


def _key(said: Sequence[str], accepted: bool, *more: object) -> str:
    return " ".join(map(str, filter(None, [*said, "" if accepted else REFUSED, *more])))


def _flor_outcomes(game: "Gauderio") -> Iterator[Outcome]:
    for said, accepted in _answered(calls.FLOR_CALLS):
        possible = calls.flores_possible(said, accepted, game.players_in_the_hand)
        if said == calls.LONE_FLOR and not accepted:
            yield Outcome(ACHICO, calls.flor_worth(said, accepted, possible[0], game.options))
            continue
        for count in possible:
            worth = calls.flor_worth(said, accepted, count, game.options)
            yield Outcome(_key(["+".join(said)], accepted, count), worth)


def _calls_holding(count: int, players: int) -> str:
    holding = (
        said for said in calls.FLOR_CALLS if count in calls.flores_possible(said, True, players)
    )
    return " ".join(map("+".join, holding))


def _title(testas: Testas, dealer: int | None) -> Phrase:
    if testas.hand == TOGETHER:
        return phrase("Everyone together")
    one, other = map(SeatName, testas.seats(dealer))
    said = {"n": testas.hand, "total": HANDS_IN_A_TESTA, "one": one, "other": other}
    return phrase("Testa {n} of {total}: {one} × {other}", **said)


def _phase(game: "Gauderio", hand: int) -> Phase:
    here = replace(game, testas=Testas(hand))
    games = [here.standing_at([lead, 0]) for lead in range(game.usual_target + 1)]
    title = phrase("Testa {n} of {total}", n=hand, total=HANDS_IN_A_TESTA)
    return Phase(
        (title if hand else phrase("Everyone together")) if game.has_testas else None,
        [each.falta for each in games],
        [each.settled(here.testas.after_a_hand()).hand for each in games],
    )


def _other_hands(game: "Gauderio") -> Iterator[TestaChoice]:
    for hand in range(HANDS_IN_A_TESTA + 1):
        if hand == game.testas.hand or game.settled(Testas(hand)).hand != hand:
            continue
        event = {"type": "score", "score": [*game.score], "testa": hand}
        yield TestaChoice(_title(Testas(hand), game.dealer), event)
