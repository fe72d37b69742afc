"""Truco card by card: the deal, the cards and the deck."""

from dataclasses import replace

from rules.cards import Card, Stock
from rules.game import Penalty, Remark, Step, Topic
from rules.phrases import SeatName, SideName, phrase
from rules.refusal import Refusal, missing_field
from rules.sanctions import Sanction
from rules.truco.events import Deal, Play
from rules.truco.scores import award_played, award_three_ties
from rules.truco.state import OpenHand, TrucoState
from rules.truco.tricks import FACE_DOWN, Played, judge_hand, judge_trick
from rules.two_sides import opponent, side_of


def open_hand(table: TrucoState) -> OpenHand:
    if table.hand is None:
        raise Refusal("no_open_hand", "1 d", phrase("No hand is open: record the deal first."))
    return table.hand


def deal(table: TrucoState, event: Deal) -> Step[TrucoState]:
    if event.hands is not None and len(event.hands) != table.seats:
        reason = phrase("“hands” needs one list of cards for each of {n} seats.", n=table.seats)
        raise Refusal("invalid_event", None, reason)
    if table.hand is not None:
        raise Refusal("hand_in_progress", "1 p", phrase("The open hand must end before a deal."))
    if table.fixed_manilhas and event.vira is not None:
        raise Refusal("invalid_event", None, phrase("This Truco has fixed manilhas, and no vira."))
    if not table.fixed_manilhas and event.vira is None:
        raise missing_field("vira")
    vira = None if event.vira is None else _card(table, event.vira)
    turned = frozenset(filter(None, [vira]))
    dealt = None
    if event.hands is not None:
        dealt = tuple(tuple(_card(table, name) for name in held) for held in event.hands)
        listed = {*turned}
        for card in (card for held in dealt for card in held):
            _refuse_if_seen(card, listed)
            listed.add(card)
    hand = OpenHand(vira, dealt, turned, undecided=table.alone_on_eleven is not None)
    dealer = table.seats - 1 if table.dealer is None else table.dealer
    after = replace(table, hand=hand, dealer=dealer).dealt_by(event.dealer)
    text = phrase("Deal: the vira is {card}", card=vira) if vira else phrase("The cards are dealt")
    return Step(after, Remark(Topic.CARD, text, "1 d"))


def play(table: TrucoState, event: Play) -> Step[TrucoState]:
    if event.card is None and not event.covered:
        raise missing_field("card")
    hand = open_hand(table)
    _check_turn(table, hand, event)
    card = None if event.card is None else _playable_card(table, hand, event.seat, event.card)
    side = side_of(event.seat)
    if side in map(side_of, hand.miscounted_seats):
        text = phrase("{side} played with too many or too few cards", side=SideName(side))
        penalty = Penalty(side, Sanction.DISQUALIFY)
        remark = Remark(Topic.RULING, text, "9 III", penalty.sanction.label, penalty)
        return Step(table.after_hand(), remark, ends_hand=True)

    if card is None or event.covered:
        played = Played(event.seat, FACE_DOWN)
        text = phrase("{seat} plays a card face down", seat=SeatName(event.seat))
    else:
        played = Played(event.seat, table.strength(card, hand.vira), card)
        text = phrase("{seat} plays {card}", seat=SeatName(event.seat), card=card)
    hand = replace(
        hand, on_table=(*hand.on_table, played), seen=hand.seen | ({card} if card else set())
    )
    if len(hand.on_table) == table.seats:
        hand = replace(hand, on_table=(), tricks=(*hand.tricks, judge_trick(hand.on_table)))
        if end := _end_by_tricks(table, hand):
            why = phrase("{play}; {outcome}", play=text, outcome=end.remark.consequence)
            return replace(end, remark=replace(end.remark, consequence=why))
    return Step(replace(table, hand=hand), Remark(Topic.CARD, text))


def change_deck(table: TrucoState) -> Step[TrucoState]:
    if table.hand is not None:
        raise Refusal("hand_in_progress", "18", phrase("The deck is not changed during a hand."))
    return Step(table, Remark(Topic.PROCEDURE, phrase("Deck changed"), "18"))


def _check_turn(table: TrucoState, hand: OpenHand, event: Play) -> None:
    if hand.raise_waits:
        raise Refusal("answer_pending", "1 m", phrase("The raise must be answered first."))
    if hand.undecided:
        reason = phrase("The side on {eleven} must first accept or run.", eleven=table.eleven)
        raise Refusal("answer_pending", "12", reason)
    if table.turn is not None and event.seat != table.turn:
        raise Refusal(
            "out_of_turn", "1 k", phrase("It is {seat}'s turn.", seat=SeatName(table.turn))
        )
    if event.covered and not hand.tricks:
        reason = phrase("No card is played face down in the first trick.")
        raise Refusal("covered_first_trick", "22", reason)


def _playable_card(table: TrucoState, hand: OpenHand, seat: int, name: str) -> Card:
    card = _card(table, name)
    _refuse_if_seen(card, hand.seen)
    if hand.dealt is not None and card not in hand.dealt[seat]:
        reason = phrase("{seat} was not dealt {card}.", seat=SeatName(seat), card=card)
        raise Refusal("card_not_held", "1 i", reason)
    return card


def _card(table: TrucoState, name: str) -> Card:
    return Stock("1 a", table.ranks).card(name)


def _refuse_if_seen(card: Card, seen: set[Card] | frozenset[Card]) -> None:
    if card in seen:
        reason = phrase("{card} has already appeared in this hand.", card=card)
        raise Refusal("duplicate_card", "1 a", reason)


def _end_by_tricks(table: TrucoState, hand: OpenHand) -> Step[TrucoState] | None:
    decision = judge_hand(hand.tricks)
    if decision is None:
        return None
    if decision.winner is not None:
        return award_played(table, decision.winner, table.value, decision.article)
    # Art. 15 IV and V: three ties count against the side on 11, or the last to raise.
    loser = hand.last_raiser if table.alone_on_eleven is None else table.alone_on_eleven
    return award_three_ties(table, None if loser is None else opponent(loser), table.value)
