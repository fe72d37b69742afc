"""Fixed games, fixed hands and draws, on the record alone."""

import pytest

from rules import Refusal
from scoring import replay, summarise
from tests.events import event, game, hand, infraction, minute, record, void

DRAW = ("finished", None, "draw")
PLAYING = ("playing", None, None)


def ending(played):
    state = summarise(played)
    return state["status"], state["winner"], state["reason"]


@pytest.mark.parametrize(
    ("options", "events", "expected"),
    [
        ({"fixed_games": 3}, [game(12, 0), game(12, 0)], PLAYING),
        ({"fixed_games": 3}, [game(12, 0), game(12, 0), game(0, 12)], ("finished", 0, "score")),
        ({"fixed_games": 2}, [game(12, 0), game(0, 12)], DRAW),
        ({"fixed_games": 2}, [game(12, 0), game(0, 12), void(1)], PLAYING),
        ({"fixed_games": 2}, [event("result", games_won=[1, 1])], DRAW),
        ({"fixed_games": 2}, [event("result", winner=None)], DRAW),
        ({"fixed_games": 2, "needs_winner": True}, [game(12, 0), game(0, 12)], PLAYING),
        ({"fixed_hands": 3}, [hand(0, 12), hand(0, 12)], PLAYING),
        ({"fixed_hands": 3}, [hand(0, 3), hand(1), hand(1)], ("finished", 0, "score")),
        ({"fixed_hands": 3}, [hand(0), hand(1), event("hand", winner=None)], DRAW),
        ({"fixed_hands": 2}, [hand(0), infraction("misdeal_opponent", 0)], PLAYING),
        ({"fixed_hands": 2}, [hand(0), infraction("misdeal_own_side", 0)], DRAW),
        ({"fixed_hands": 10}, [game(17, 17)], DRAW),
    ],
)
def test_how_a_match_ends(options, events, expected):
    assert ending(record(*events, **options)) == expected


def test_with_fixed_hands_there_is_no_mao_de_onze():
    at_eleven = record(hand(0, 9), hand(0), hand(0), fixed_hands=6)
    assert summarise(at_eleven.append(hand(0, 6)))["score"] == [17, 0]
    assert summarise(at_eleven)["on_eleven"] == []


@pytest.mark.parametrize(
    ("options", "refused"),
    [
        ({}, event("result", winner=None)),
        ({"best_of": 3}, event("result", winner=None, games_won=[1, 1])),
        ({"fixed_games": 2}, event("result", winner=0, games_won=[1, 1])),
        ({"fixed_games": 2}, event("result", winner=None, games_won=[2, 0])),
        ({"fixed_games": 4}, event("result", winner=0, games_won=[2, 1])),
        ({"fixed_hands": 2}, game(13, 12)),
    ],
)
def test_what_those_terms_cannot_give_is_refused(options, refused):
    with pytest.raises(Refusal) as refusal:
        record(refused, **options)
    assert refusal.value.code == "invalid_score"


@pytest.mark.parametrize("ruleset", ["generic", "buraco-aberto"])
@pytest.mark.parametrize(("draws", "expected"), [(True, DRAW), (False, PLAYING)])
def test_level_at_the_time_limit_is_a_draw_only_where_asked(ruleset, draws, expected):
    events = [event("start", at=minute(0)), event("hand", points=[100, 100], at=minute(61))]
    options = {"draws": draws, "time_limit": 3600}
    assert ending(replay({"ruleset": ruleset, "options": options, "events": events})) == expected


def test_a_game_of_truco_to_its_target_takes_no_draws():
    with pytest.raises(Refusal, match="never ends level"):
        record(draws=True)
