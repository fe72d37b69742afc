"""The shortcuts that a hand takes give what the long way does."""

from tests.events import hand
from tournaments.models import Event, Match
from tournaments.queries.compiled import compiled
from tournaments.queries.records import record_from


def test_a_compiled_query_reads_what_django_does(hall):
    def query(tournament, *numbers):
        return Match.objects.published().filter(number__in=numbers, tournament=tournament)

    def fields(matches):
        return [[getattr(m, field.attname) for field in Match._meta.fields] for m in matches]

    run = compiled(query)
    for numbers in ((1,), (4, 2), (3, 99)):
        assert fields(run(hall.id, *numbers)) == fields(query(hall.id, *numbers)) != []
    assert run(2**70, 1) == []


def test_a_replay_is_reused_only_for_the_same_events_and_options(hall):
    def score(options, *bodies):
        events = [Event(match_id=1, body=body) for body in bodies]
        return record_from(hall.tournament, options, events).state.game.score

    assert score({}, hand(0, 3), hand(0, 9)) == (12, 0)
    assert score({}, hand(0, 3)) == (3, 0)
    assert score({}, hand(1, 3), hand(0, 6)) == (6, 3)
    assert score({"target": 6, "best_of": 3}, hand(1, 3), hand(0, 6)) == (0, 0)
