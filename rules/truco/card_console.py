"""The card-by-card console: the legal card-depth events, laid out as the table is."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.cards import Card, Suit
from rules.game import Json, Pick
from rules.phrases import Phrase, SideName, phrase
from rules.truco.scores import step_name
from rules.truco.state import CARDS_EACH, TrucoState
from rules.truco.tricks import Played, Trick
from rules.two_sides import side_of


@dataclass(frozen=True, slots=True)
class Answers:
    """What one side may say now."""

    side: int
    raises: Json | None
    accepts: Json | None
    runs: Json | None
    shows: Json | None


@dataclass(frozen=True, slots=True)
class Seat:
    index: int
    side: int
    compass: str
    """Where it is drawn: the first seat is at the south, and the others follow anticlockwise."""
    played: Played | None
    is_to_play: bool
    deals: bool


@dataclass(frozen=True, slots=True)
class CardConsole:
    vira: Card | None
    manilhas: list[Card]
    seats: list[Seat]
    turn: int | None
    is_for_four: bool
    """Only four seats are drawn around a table."""
    trick_winners: list[Phrase]
    manilha_rank: str
    """Where a vira decides it."""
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
    last_trick: list[Played]
    may_play_two: bool
    """Art. 23: the seat to play closes a trick, and another trick may follow."""

    @property
    def playable(self) -> list[Pick]:
        return [pick for row in self.picks.values() for pick in row if pick.event]


def card_console(table: TrucoState, offers: Sequence[Json]) -> CardConsole:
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
        return Answers(side, next(says), next(says), next(says), offered("show", side=side))

    hand = table.hand
    played = {each.seat: each for each in hand.on_table} if hand else {}
    called = hand.accepted_raises + hand.raise_waits if hand else 0
    calls = [step_name(table, value) for value in table.ladder[called : called + 2]]
    picks = {rank: [pick(Card(rank, suit)) for suit in reversed(Suit)] for rank in table.ranks}
    can_play = any(each.event for row in picks.values() for each in row)
    return CardConsole(
        vira=hand.vira if hand else None,
        manilhas=table.manilhas(hand.vira) if hand else [],
        seats=[_seat(table, seat, played.get(seat)) for seat in range(table.seats)],
        turn=table.turn,
        is_for_four=table.seats == 4,
        trick_winners=[_winner_of(trick) for trick in hand.tricks] if hand else [],
        manilha_rank=table.manilhas(hand.vira)[0].rank if hand and hand.vira else "",
        picks=picks if can_play else {},
        deal=offered("deal"),
        cover=offered("play", seat=table.turn, covered=True),
        answers=[answers(side) for side in (0, 1)],
        call=calls[0] if hand and hand.raise_waits else None,
        next_call=calls[1] if len(calls) > 1 else None,
        timeout=offered("timeout"),
        last_trick=[*hand.tricks[-1].played] if hand and hand.tricks else [],
        may_play_two=can_play
        and hand is not None
        and len(played) == table.seats - 1
        and len(hand.tricks) < CARDS_EACH - 1,
    )


def _seat(table: TrucoState, seat: int, played: Played | None) -> Seat:
    return Seat(
        seat, side_of(seat), "senw"[seat % 4], played, seat == table.turn, seat == table.dealer
    )


def _winner_of(trick: Trick) -> Phrase:
    return phrase("Tied") if trick.winner is None else phrase("{side}", side=SideName(trick.winner))
