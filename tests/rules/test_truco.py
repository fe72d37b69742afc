"""What the conformance records leave out."""

from itertools import product

import pytest

from rules.refusal import Refusal
from rules.truco.tricks import Trick, judge_hand
from scoring import summarise
from tests.events import event, hand, infraction, record, score

DEAL = event("deal", vira="4o")
HANDS = [["3o", "Ae", "Jc"], ["2o", "Ke", "Jp"], ["6o", "6e", "6c"], ["7o", "7e", "7c"]]


@pytest.mark.parametrize("winners", list(product([0, 1, None], repeat=3)), ids=str)
def test_15_most_tricks_win_and_then_the_first_one_taken(winners):
    tricks = [Trick(winner, 0) for winner in winners]
    decided = judge_hand(tricks[:2]) or judge_hand(tricks)
    taken = [winner for winner in winners if winner is not None]
    assert decided.winner == (max(taken, key=taken.count) if taken else None)


@pytest.mark.parametrize(
    ("events", "code", "article"),
    [
        ([DEAL, DEAL], "hand_in_progress", "1 p"),
        ([DEAL | {"vira": "3o", "hands": HANDS}], "duplicate_card", "1 a"),
        ([DEAL | {"hands": HANDS}, event("play", seat=0, card="2o")], "card_not_held", "1 i"),
        ([DEAL, event("raise", seat=0), event("run", seat=2)], "nothing_to_answer", "11"),
        ([score(11, 5), DEAL, event("run", seat=1)], "nothing_to_answer", "11"),
        ([score(11, 5), DEAL, event("timeout")], "nothing_to_answer", "10 II"),
        ([score(11, 11), DEAL, event("show", side=0)], "not_applicable", "12 I"),
        ([score(11, 11), DEAL, event("raise", seat=0)], "no_raise_at_eleven", "13 III"),
        ([infraction("raise_at_eleven", 0)], "not_applicable", "12 III"),
        ([score(11, 5), infraction("saw_deck", 0, points=6)], "invalid_points", "12 II"),
        ([event("hand", winner=None, points=3)], "invalid_points", "15 III"),
        ([score(12, 3)], "invalid_score", "1 h"),
        ([score(11, 11), hand(0, ending="run")], "must_play", "13 I"),
        ([hand(0, ending="three_ties")], "invalid_points", "15"),
        ([score(11, 0), hand(0, 3, ending="three_ties")], "invalid_points", "15"),
    ],
)
def test_refusals_name_their_article(events, code, article):
    with pytest.raises(Refusal) as raised:
        record(*events)
    assert (raised.value.code, raised.value.article) == (code, article)


def test_12_running_after_accepting_gives_three():
    events = score(11, 5), DEAL, event("accept", seat=0), event("run", seat=0)
    assert summarise(record(*events))["score"] == [11, 8]


def test_9III_a_wrong_count_waits_for_a_card_from_that_side():
    dealt = record(DEAL | {"hands": [*HANDS[:3], ["7o", "7e"]]}, event("play", seat=0, card="3o"))
    assert summarise(dealt)["miscounted_seats"] == [3]
    assert summarise(dealt.append(event("play", seat=1, card="2o")))["disqualified"] == [1]


def test_a_game_written_down_does_not_move_the_deal():
    events = event("start", dealer=1), event("game", score=[12, 3])
    assert summarise(record(*events, best_of=3))["dealer"] == 1


def test_one_a_side_on_another_ladder():
    plays = [event("play", seat=seat, card=card) for seat, card in enumerate(["3o", "2o"])]
    raised = DEAL, *plays, event("raise", seat=1), event("accept", seat=0)
    state = summarise(record(*raised, side_size=1, ladder=[2, 4, 6, 8, 12]))
    assert (state["dealer"], state["turn"], state["value"]) == (1, 0, 4)


def stakes(*events):
    kept = record(*events)
    return {stake.value: stake for stake in kept.state.game.console(kept.offers()).stakes}


def given(offer):
    return offer and (offer["winner"], offer.get("points"))


def test_the_console_gives_the_value_before_a_raise_to_whoever_made_the_other_run():
    seis = stakes()[6]
    assert [*map(given, seis.runs)] == [(1, 3), (0, 3)]
    assert [*map(given, seis.runs_after_accepting)] == [(1, 6), (0, 6)]
    assert (seis.tie, [*map(given, seis.ties_by_last_raiser)]) == (None, [(1, 6), (0, 6)])


def test_the_console_on_eleven():
    possible = [stake for stake in stakes(score(11, 4)).values() if stake.possible]
    assert [(s.value, [*map(given, s.runs)], given(s.tie)) for s in possible] == [
        (3, [(1, 1), None], (1, 3))
    ]
    iron = stakes(score(11, 11))[1]
    assert (iron.runs, given(iron.tie)) == ([None, None], (None, None))
