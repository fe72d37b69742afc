"""Records of more than two sides."""

import pytest

from rules.catalogue import find_ruleset
from rules.refusal import Refusal
from rules.terms import Terms
from scoring import Record, summarise
from scoring.paper import events_for_order, read_scores
from scoring.verdicts import events_for_verdict
from tests.events import event, void

MARKED = event("infraction", code="marked_cards", side=1)
WON = event("hand", winner=0)


def table(*events, ruleset="cacheta", sides=4):
    return Record(Terms.of(find_ruleset(ruleset), {"sides": sides})).extend(events)


def test_an_annulled_disqualification_charges_no_hand_that_was_missed():
    record = table(MARKED, WON, WON, event("appeal", event=0, side=1, note="No"))
    verdict = event("verdict", appeal=3, decision="annul", note="Right")
    assert events_for_verdict(record, verdict) == [void(2), void(1), verdict]


def test_correcting_an_absence_keeps_a_disqualification():
    record = table(event("walkover", absent=[0]), MARKED, event("result", winner=2))
    state = record.extend(events_for_order(record, [0, 2, 3], None)).state
    assert (state.placings, state.disqualified, state.absent) == ([0, 2, 3, 1], (1,), ())


@pytest.mark.parametrize(
    ("before", "order", "score"), [([MARKED], [1, 0, 2, 3], None), ([], [3, 2, 1, 0], [4, 3, 2, 1])]
)
def test_an_order_agrees_with_the_rulings_and_the_score(before, order, score):
    with pytest.raises(Refusal, match=r"comes last|does not agree"):
        events_for_order(table(*before), order, score)


def test_a_written_score_keeps_the_order_of_falls():
    record = table(event("score", score=[5, 0, 1, 3]), WON, WON, WON)
    assert (record.state.placings, record.state.level) == ([0, 3, 2, 1], [])


def test_those_whom_only_seats_tell_apart_are_marked_until_an_order_is_stated():
    record = table(event("score", score=[5, 1, 1, 0]), WON)
    assert record.state.level == [1, 2]
    state = record.extend(events_for_order(record, [0, 2, 1, 3], [5, 0, 0, 0])).state
    assert (state.placings, state.level) == ([0, 2, 1, 3], [])


def test_unplayed_lives_are_no_score():
    assert summarise(table(event("result", winner=1)))["scores"] == []


def test_nap_has_two_hands_for_each_who_came():
    assert summarise(table(event("walkover", absent=[0]), ruleset="nap"))["deals"] == 6


@pytest.mark.parametrize(
    ("ruleset", "sides", "events"),
    [
        ("cacheta", 4, [event("hand", points=[0, 0, 1, 1])]),
        ("cacheta", 3, [event("hand", points=[0, 1, 2])]),
        ("cacheta", 3, [event("hand", points=[0, 0, 0])]),
        ("cacheta", 3, [event("score", score=[0, 1, 2]), event("result", winner=0)]),
        ("tranca", 2, [event("hand", points=[105, 15])]),
        ("canastra", 2, [event("game", score=[3001, 7])]),
        ("canastra", 2, [event("hand", sides=[{"counts": {"of_1000": 12, "tabled": 840}}, {}])]),
        ("uno", 3, [event("game", score=[600, 550, 0])]),
    ],
)
def test_a_count_that_cannot_happen(ruleset, sides, events):
    assert not table(*events[:-1], ruleset=ruleset, sides=sides).accepts(events[-1])


@pytest.mark.parametrize(
    ("typed", "second"),
    [
        ("3050 -200", -200),
        ("3050 x - 200", -200),
        ("3.050x–200", -200),
        ("3050-200", 200),
        ("3050 - 200", 200),
    ],
)
def test_a_typed_minus(typed, second):
    assert read_scores(typed, 2, are_large=True) == [(3050, second)]
