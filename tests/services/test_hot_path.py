"""The shortcuts that a hand takes give what the long way does."""

from tests.events import hand
from tournaments.models import Event
from tournaments.queries.matches.records import record_from


def test_a_replay_is_reused_only_for_the_same_events_and_options(hall):
    def score(options, *bodies):
        events = [Event(match_id=1, body=body) for body in bodies]
        return record_from(hall.tournament, options, events).state.game.score

    assert score({}, hand(0, 3), hand(0, 9)) == (12, 0)
    assert score({}, hand(0, 3)) == (3, 0)
    assert score({}, hand(1, 3), hand(0, 6)) == (6, 3)
    assert score({"target": 6, "best_of": 3}, hand(1, 3), hand(0, 6)) == (0, 0)
