import pytest

from rules.refusal import Refusal
from scoring import summarise
from tests.events import appeal, event, hand, infraction, minute, record, score, verdict, void

START = event("start", at=minute(0))


def timed(*events, **options):
    return summarise(record(*events, time_limit=3600, **options))


def test_the_deadline_is_an_hour_after_the_start():
    assert timed(START, hand(0, at=minute(5)))["clock"]["deadline"] == minute(60)


def test_a_pause_that_overlaps_an_appeal_stops_the_clock_once():
    state = timed(
        START,
        infraction("misconduct", 0),
        event("pause", at=minute(10)),
        appeal(1, at=minute(15)),
        event("resume", at=minute(20)),
        verdict(3, "keep", at=minute(30)),
    )
    assert state["clock"]["deadline"] == minute(80)


def test_the_clock_waits_for_the_last_of_two_appeals():
    rulings = START, infraction("misconduct", 0), infraction("misconduct", 1)
    appeals = appeal(1, at=minute(10)), appeal(2, at=minute(12)), verdict(3, "keep", at=minute(20))
    assert timed(*rulings, *appeals)["clock"]["running"] is False
    judged = timed(*rulings, *appeals, verdict(4, "keep", at=minute(25)))
    assert judged["clock"]["deadline"] == minute(75)


def test_annulling_a_pause_gives_its_time_back_to_the_clock():
    state = timed(START, event("pause", at=minute(10)), void(1, at=minute(30)))
    assert state["clock"]["deadline"] == minute(60)


def test_an_earlier_time_takes_that_of_the_event_before():
    state = timed(START, score(3, 3, at=minute(61)), hand(1, at=minute(5)))
    assert (state["winner"], state["reason"]) == (1, "time")


def test_a_clock_that_was_never_started_never_runs_out():
    assert timed(hand(0, at=minute(0)), hand(0, at=minute(500)))["status"] == "playing"


@pytest.mark.parametrize(
    "last", [event("hand", winner=None), infraction("burned_card_accident", 0)], ids=str
)
def test_tied_hands_and_sanctions_count_as_the_last_hand(last):
    assert timed(START, score(2, 1), last | {"at": minute(60)})["reason"] == "time"


def test_a_warning_is_no_hand():
    assert timed(START, score(2, 1), infraction("misconduct", 0, at=minute(70)))["winner"] is None


def test_a_hand_that_wins_a_game_past_the_limit_ends_the_match_by_games():
    state = timed(START, score(4, 10), hand(1, 3, at=minute(61)), best_of=3)
    assert (state["winner"], state["reason"], state["games"]) == (1, "time", [[4, 12]])
    assert (state["score"], state["scores"]) == ([4, 12], [[4, 12]])


def test_extra_time_takes_back_a_call_of_time():
    called = START, score(5, 5), event("call_time", at=minute(61)), event("extend", seconds=300)
    assert timed(*called, hand(1, at=minute(70)), at_time_limit="play_on")["status"] == "playing"


def test_time_called_while_level_is_decided_by_the_next_lead_even_under_play_on():
    called = START, score(5, 5), event("call_time", at=minute(61))
    assert timed(*called, at_time_limit="play_on")["status"] == "playing"
    assert timed(*called, hand(1), at_time_limit="play_on")["winner"] == 1


@pytest.mark.parametrize(
    "events", [[event("pause")], [START, event("resume")], [START, event("pause"), event("pause")]]
)
def test_the_clock_refuses_what_its_state_rules_out(events):
    with pytest.raises(Refusal) as raised:
        timed(*events)
    assert (raised.value.code, raised.value.article) == ("not_applicable", "10 III")
