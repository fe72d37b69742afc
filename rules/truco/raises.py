"""Raises and their answers, and the decisions of the mão de 11."""

from dataclasses import replace

from rules.game import Remark, Step, Topic
from rules.phrases import SeatName, SideName, phrase
from rules.refusal import Refusal
from rules.truco.play import open_hand
from rules.truco.scores import award, award_run, refuse_running_from_iron_hand, step_name
from rules.truco.state import TrucoState
from rules.two_sides import opponent, side_of


def no_raise_article(table: TrucoState) -> str:
    return "13 III" if len(table.sides_on_eleven) == 2 else "12 III"


def call_raise(table: TrucoState, seat: int) -> Step[TrucoState]:
    hand, side = open_hand(table), side_of(seat)
    if table.sides_on_eleven:
        reason = phrase("There is no truco with a side on {eleven}.", eleven=table.eleven)
        raise Refusal("no_raise_at_eleven", no_raise_article(table), reason)
    if hand.last_raiser == side:
        reason = phrase(
            "The last raise was by {side}: now only the opponents may.", side=SideName(side)
        )
        raise Refusal("consecutive_raise", "1 o", reason)
    accepted = hand.accepted_raises + hand.raise_waits  # raising again accepts the step before
    if accepted + 1 == len(table.ladder):
        reason = phrase("No raise goes past {top}.", top=table.ladder[-1])
        raise Refusal("ladder_exhausted", "1 n", reason)
    hand = replace(hand, accepted_raises=accepted, last_raiser=side, raise_waits=True)
    call = step_name(table, table.ladder[accepted + 1])
    text = phrase("{seat} calls {call}", seat=SeatName(seat), call=call)
    return Step(replace(table, hand=hand), Remark(Topic.CARD, text, "1 n" if accepted else "1 l"))


def accept(table: TrucoState, seat: int) -> Step[TrucoState]:
    hand, side = open_hand(table), side_of(seat)
    if hand.undecided and side == table.alone_on_eleven:
        hand, article = replace(hand, undecided=False), "12"
    elif hand.raise_waits and side != hand.last_raiser:
        hand = replace(hand, accepted_raises=hand.accepted_raises + 1, raise_waits=False)
        article = "1 m"
    else:
        raise _nothing_asked(side)
    text = phrase("{seat} accepts", seat=SeatName(seat))
    return Step(replace(table, hand=hand), Remark(Topic.CARD, text, article))


def run(table: TrucoState, seat: int) -> Step[TrucoState]:
    hand, side = open_hand(table), side_of(seat)
    refuse_running_from_iron_hand(table)
    if hand.undecided and side != table.alone_on_eleven:
        raise _nothing_asked(side)
    if hand.raise_waits and side == hand.last_raiser:
        raise _nothing_asked(side)
    return award_run(table, opponent(side), table.ladder[0] if hand.undecided else table.value)


def time_out(table: TrucoState) -> Step[TrucoState]:
    hand = open_hand(table)
    if not hand.raise_waits or hand.last_raiser is None:
        raise Refusal("nothing_to_answer", "10 II", phrase("No raise is waiting for an answer."))
    return award(table, hand.last_raiser, table.value, phrase("no answer in 30 seconds"), "10 II")


def show(table: TrucoState, side: int) -> Step[TrucoState]:
    open_hand(table)
    if side != table.alone_on_eleven:
        reason = phrase("Only a side alone on {eleven} wins by showing.", eleven=table.eleven)
        raise Refusal("not_applicable", "12 I", reason)
    return award(table, side, table.value, phrase("showed cards that cannot lose"), "12 I")


def _nothing_asked(side: int) -> Refusal:
    reason = phrase("There is nothing for {side} to answer.", side=SideName(side))
    return Refusal("nothing_to_answer", "11", reason)
