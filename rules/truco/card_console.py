"""The card-by-card console: the legal card-depth events, laid out as the table is."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.cards import Card, Suit
from rules.game import Json
from rules.phrases import Phrase
from rules.truco.scores import step_name
from rules.truco.table import CARDS_EACH, Table
from rules.truco.tricks import Played, side_of


@dataclass(frozen=True, slots=True)
class Pick:
    card: Card
    event: Json | None


@dataclass(frozen=True, slots=True)
class Answers:
    """What one side may say now."""

    raises: Json | None
    accepts: Json | None
    runs: Json | None
    shows: Json | None


@dataclass(frozen=True, slots=True)
class CardTable:
    vira: Card | None
    manilhas: list[Card]
    on_table: list[Played | None]
    """By seat."""
    trick_winners: list[int | None]
    picks: dict[str, list[Pick]]
    """By rank: the vira to turn, or the card to play."""
    deal: Json | None
    """Where no vira is turned."""
    cover: Json | None
    answers: list[Answers]
    call: Phrase | None
    """The raise that waits for its answer."""
    next_call: Phrase | None
    timeout: Json | None
    miscounted_sides: set[int]
    is_undecided: bool
    last_trick: list[Played]
    may_play_two: bool
    """Art. 23: the seat to play closes a trick, and another trick may follow."""


def card_table(table: Table, offers: Sequence[Json]) -> CardTable:
    def offered(kind: str, **fields: object) -> Json | None:
        event = {"type": kind, **fields}
        return event if event in offers else None

    def pick(card: Card) -> Pick:
        event = offered("deal", vira=card.name) or offered("play", seat=table.turn, card=card.name)
        return Pick(card, event)

    def answers(side: int) -> Answers:
        # Whoever is to play speaks for the side; either partner binds it (Art. 11).
        seat = table.turn if table.turn is not None and side_of(table.turn) == side else side
        says = (offered(kind, seat=seat) for kind in ("raise", "accept", "run"))
        return Answers(next(says), next(says), next(says), offered("show", side=side))

    hand = table.hand
    played = {each.seat: each for each in hand.on_table} if hand else {}
    called = hand.accepted_raises + hand.raise_waits if hand else 0
    calls = [step_name(table, value) for value in table.ladder[called : called + 2]]
    picks = {rank: [pick(Card(rank, suit)) for suit in reversed(Suit)] for rank in table.ranks}
    can_play = any(each.event for row in picks.values() for each in row)
    return CardTable(
        vira=hand.vira if hand else None,
        manilhas=table.manilhas(hand.vira) if hand else [],
        on_table=[played.get(seat) for seat in range(table.seats)],
        trick_winners=[trick.winner for trick in hand.tricks] if hand else [],
        picks=picks if can_play else {},
        deal=offered("deal"),
        cover=offered("play", seat=table.turn, covered=True),
        answers=[answers(side) for side in (0, 1)],
        call=calls[0] if hand and hand.raise_waits else None,
        next_call=calls[1] if len(calls) > 1 else None,
        timeout=offered("timeout"),
        miscounted_sides=set(map(side_of, hand.miscounted_seats)) if hand else set(),
        is_undecided=hand is None or hand.undecided,
        last_trick=[*hand.tricks[-1].played] if hand and hand.tricks else [],
        may_play_two=can_play
        and hand is not None
        and len(played) == table.seats - 1
        and len(hand.tricks) < CARDS_EACH - 1,
    )
