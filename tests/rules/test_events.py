import pytest

from rules.catalogue import RULESETS, thaw_ruleset
from rules.refusal import Refusal
from scoring import replay, summarise
from tests.events import event, hand, infraction, record, score


@pytest.mark.parametrize(
    ("bad", "names"),
    [
        ("hand", "type"),
        ({"winner": 0}, "type"),
        (event("hand", points=1), "winner"),
        (event("hand", winner=0), "points"),
        (hand(True), "winner"),
        (hand(2), "winner"),
        (hand(0, "3"), "points"),
        (hand(0, 1.0), "points"),
        (hand(0, at="2026-03-07T14:00:00"), "at"),
        (hand(0, at="yesterday"), "at"),
        (hand(0, at="9999-12-31T23:59:59-03:00"), "at"),
        (hand(0, note="a\0b"), "note"),
        (score(1, 2, 3), "score"),
        (event("walkover", absent=[]), "absent"),
        (event("walkover", absent=[0, 0]), "absent"),
        (event("extend", seconds=0), "seconds"),
        (event("deal"), "vira"),
        (event("deal", vira="4o", hands=[["3o"]]), "hands"),
        (event("play", seat=0), "card"),
        (infraction("whistling", 0), "whistling"),
        (infraction("misconduct", 0, sanction="fine"), "sanction"),
        (infraction("misconduct", 0, seat=1), "Seat 1"),
    ],
    ids=repr,
)
def test_a_malformed_event_is_refused_by_the_name_of_its_fault(bad, names):
    with pytest.raises(Refusal, match=names) as raised:
        record(bad)
    assert raised.value.code == "invalid_event"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"ruleset": "poker"}, "unknown_ruleset"),
        ({"ruleset_version": 99}, "unknown_ruleset"),
        ({"events": None}, "invalid_record"),
        ({"options": {"best_of": 2}}, "invalid_options"),
        ({"options": {"timelimit": 60}}, "invalid_options"),
    ],
)
def test_a_malformed_record_is_refused(change, code):
    with pytest.raises(Refusal) as raised:
        replay({"ruleset": "truco-paulista", "events": []} | change)
    assert raised.value.code == code


def test_a_game_to_fifteen_has_its_special_hand_on_fourteen():
    assert summarise(record(score(11, 0), target=15))["value"] == 1
    assert summarise(record(score(14, 0), hand(0, 3), target=15))["games"] == [[15, 0]]


@pytest.mark.parametrize("ruleset", RULESETS, ids=lambda ruleset: ruleset.name)
def test_a_frozen_ruleset_thaws_whole(ruleset):
    assert thaw_ruleset(ruleset.model_dump(mode="json")) == ruleset
