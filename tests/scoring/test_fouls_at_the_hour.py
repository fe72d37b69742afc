import pytest

from scoring import replay, summarise
from tests.events import event, infraction, score


@pytest.mark.parametrize(
    ("version", "code", "side", "winner"),
    [
        (2, "misdeal_opponent", 0, None),
        (2, "forbidden_speech", 0, None),
        (2, "misdeal_opponent", 1, 0),
        (1, "misdeal_opponent", 0, 0),
    ],
)
def test_nobody_wins_on_time_by_their_own_foul(version, code, side, winner):
    events = [event("start", elapsed=3700), score(8, 2), infraction(code, side)]
    terms = {
        "ruleset": "truco-paulista",
        "ruleset_version": version,
        "options": {"time_limit": 3600},
    }
    assert summarise(replay(terms | {"events": events}))["winner"] == winner
