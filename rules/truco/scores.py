"""Truco kept by result or hand by hand, and the end of any hand."""

from collections.abc import Sequence
from dataclasses import replace
from math import gcd

from rules.game import Remark, Step, Topic
from rules.length import Length
from rules.phrases import Phrase, SideName, phrase, spell_score
from rules.refusal import Refusal, missing_field
from rules.truco.events import GameScore, HandScore, RunningScore
from rules.truco.state import TrucoState

_LATER_STEPS = {
    6: phrase("Seis"),
    8: phrase("Oito"),
    9: phrase("Nove"),
    10: phrase("Dez"),
    12: phrase("Doze"),
}


def step_name(table: TrucoState, value: int) -> Phrase:
    first_steps = dict(zip(table.ladder, (phrase("Plain"), phrase("Truco")), strict=False))
    return (_LATER_STEPS | first_steps).get(value, phrase("Worth {n}", n=value))


def award(
    table: TrucoState, winner: int, points: int, why: Phrase, article: str
) -> Step[TrucoState]:
    gain = phrase("+{points} {side}", points=points, side=SideName(winner))
    remark = Remark(Topic.HAND, gain, article, why)
    return Step(table.after_hand(winner, points), remark, ends_hand=True)


def award_played(table: TrucoState, winner: int, points: int, article: str) -> Step[TrucoState]:
    why = phrase("won the hand") if points == table.ladder[0] else step_name(table, points)
    if table.sides_on_eleven:
        why = phrase("hand of {eleven}", eleven=table.eleven)
    return award(table, winner, points, why, article)


def award_run(table: TrucoState, winner: int, points: int) -> Step[TrucoState]:
    article = "12" if table.sides_on_eleven else "1 m"
    return award(table, winner, points, phrase("the opponents ran"), article)


def award_three_ties(table: TrucoState, winner: int | None, points: int) -> Step[TrucoState]:
    if winner is None:
        remark = Remark(Topic.HAND, phrase("Three ties"), "15 III", phrase("nobody scores"))
        return Step(table.after_hand(), remark, ends_hand=True)
    article = "15 IV" if table.sides_on_eleven else "15 V"
    return award(table, winner, points, phrase("three ties"), article)


def impossible_value(table: TrucoState, points: int) -> Refusal:
    reason = phrase(
        "At {score} a hand cannot be worth {points}. It can be worth: {values}.",
        score=spell_score(table.score),
        points=points,
        values=", ".join(map(str, table.possible_values)),
    )
    return Refusal("invalid_points", table.value_article, reason)


def score_hand(table: TrucoState, event: HandScore) -> Step[TrucoState]:
    on_eleven = table.alone_on_eleven
    if event.winner is None:
        if event.points:
            raise Refusal("invalid_points", "15 III", phrase("A tied hand gives no tentos."))
        if on_eleven is not None:
            reason = phrase(
                "With {side} on {eleven}, three ties give the hand to the opponents.",
                side=SideName(on_eleven),
                eleven=table.eleven,
            )
            raise Refusal("invalid_points", "15 IV", reason)
        return award_three_ties(table, None, 0)
    if event.points is None:
        raise missing_field("points")
    if event.ending == "run":
        refuse_running_from_iron_hand(table)
    if event.ending == "three_ties":
        _check_three_ties(table, event.winner, event.points)
    if on_eleven not in (None, event.winner) and event.points == table.ladder[0]:
        return award_run(table, event.winner, event.points)
    if event.points not in table.possible_values:
        raise impossible_value(table, event.points)
    if event.ending == "run":
        return award_run(table, event.winner, event.points)
    if event.ending == "three_ties":
        return award_three_ties(table, event.winner, event.points)
    by_step = ("1 j", "1 l", "1 n")[min(table.ladder.index(event.points), 2)]
    article = table.value_article if table.sides_on_eleven else by_step
    return award_played(table, event.winner, event.points, article)


def refuse_running_from_iron_hand(table: TrucoState) -> None:
    if len(table.sides_on_eleven) == 2:
        reason = phrase("With both sides on {eleven} the hand must be played.", eleven=table.eleven)
        raise Refusal("must_play", "13 I", reason)


def _check_three_ties(table: TrucoState, winner: int, points: int) -> None:
    """They score only against the side on 11, or in a raised hand (Art. 15 IV and V)."""
    if points == table.ladder[0] or winner in table.sides_on_eleven:
        reason = phrase("Three ties do not give {side} that hand.", side=SideName(winner))
        raise Refusal("invalid_points", "15", reason)


def score_game(table: TrucoState, event: GameScore, length: Length) -> Step[TrucoState]:
    if length.fixed_hands:
        _check_fixed_hands(table, event.score, length.fixed_hands, length)
        if event.score[0] == event.score[1] and not length.has_level_games:
            reason = phrase("The score is level, so play goes on until a side leads.")
            raise Refusal("invalid_score", "1 h", reason)
    else:
        _check_one_reached_the_target(table, event)
    after = replace(_rescored(table, event), hands_left=table.hands_left and 0)
    text = phrase("Game written down: {score}", score=spell_score(after.score))
    return Step(after, Remark(Topic.SCORE, text, "1 h"))


def _check_fixed_hands(table: TrucoState, score: Sequence[int], hands: int, length: Length) -> None:
    most = (hands + (not length.has_level_games)) * table.ladder[-1]
    if min(score) < 0 or sum(score) > most:
        reason = phrase("{n} hands cannot give {score}.", n=hands, score=spell_score(score))
        raise Refusal("invalid_score", "1 h", reason)


def _check_one_reached_the_target(table: TrucoState, event: GameScore) -> None:
    low, high = sorted(event.score)
    highest_possible = table.target - 1 + table.ladder[-1]
    if not 0 <= low < table.target <= high <= highest_possible:
        reason = phrase(
            "A game cannot end {score}: exactly one side reaches {target}, and nobody passes "
            "{highest}.",
            score=spell_score(event.score),
            target=table.target,
            highest=highest_possible,
        )
        raise Refusal("invalid_score", "1 h", reason)


def set_score(table: TrucoState, event: RunningScore, length: Length) -> Step[TrucoState]:
    if length.fixed_hands:
        _check_fixed_hands(table, event.score, length.fixed_hands, length)
    elif not all(0 <= points < table.target for points in event.score):
        reason = phrase(
            "A game in play cannot stand at {score}: each side has from 0 to {most}.",
            score=spell_score(event.score),
            most=table.target - 1,
        )
        raise Refusal("invalid_score", "1 h", reason)
    text = phrase("Score set to {score}", score=spell_score(event.score))
    return Step(_rescored(table, event), Remark(Topic.SCORE, text))


def _rescored(table: TrucoState, event: GameScore | RunningScore) -> TrucoState:
    step = gcd(*table.ladder)
    score = table.capped(event.score)
    if any(points % step for points in score if points != table.target):
        raise Refusal(
            "invalid_score", "1 h", phrase("Here tentos come in multiples of {n}.", n=step)
        )
    return replace(table, score=score, hand=None).dealt_by(event.dealer)
