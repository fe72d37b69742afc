import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.events import appeal, game, hand, infraction, verdict, void
from tests.hall import KNOCKOUT, Hall
from tournaments.queries.draws.placings import results_of
from tournaments.queries.matches.records import sheets_of
from tournaments.services.matches.events import Submission, submit
from tournaments.services.problems import Conflict
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("count", "places"),
    [
        (2, [1, 2]),
        (3, [1, 2, 3]),
        (5, [1, 2, 3, 4, 5]),
        (11, [1, 2, 3, 4, 5, 5, 5, 5, 9, 9, 9]),
    ],
)
def test_any_count_plays_to_its_places(count, places):
    hall = Hall(count)
    hall.play_out()
    assert hall.places() == dict(enumerate(places, 1))
    assert hall.matches.filter(status="finished").count() == count - 1 + (count > 3)


def test_with_no_third_place_match_the_semifinalists_share_it():
    hall = Hall(4, {"format": "single-elimination"})
    hall.play_out()
    assert hall.places() == {1: 1, 2: 2, 3: 3, 4: 3}


def test_best_of_changed_after_the_draw_leaves_the_bye_and_begun_matches_alone():
    hall = Hall(3)
    hall.post(2, hand(0))
    stage = KNOCKOUT | {"options": {"best_of": 3}}
    change_settings(hall.id, hall.organizer, name="Copa", tables=None, stages=[stage])
    assert hall.sides(4) == [1, None]
    assert [hall.match(n).options["best_of"] for n in (2, 4)] == [1, 3]


def test_a_semifinal_corrected_the_other_way_reopens_the_final_on_confirmation(hall):
    hall.play_out()
    correction = void(0), game(5, 12)
    with pytest.raises(Conflict) as raised:
        hall.post(1, *correction)
    later = [hall.match(3).id, hall.match(4).id]
    assert (raised.value.code, raised.value.details["matches"]) == ("would_undo", later)
    with pytest.raises(Conflict):
        hall.post(1, *correction, cascade=later[:1])
    assert (hall.match(1).event_count, hall.places()[1]) == (1, 1)

    hall.post(1, *correction, cascade=later)
    assert (hall.sides(4), hall.match(4).status, hall.places()) == ([4, 2], "ready", {})
    annulled, _ = sheets_of(hall.tournament, hall.match(4))
    assert (annulled.names, annulled.lines[0].score) == (["D1", "D2"], (12, 5))


def test_a_correction_that_keeps_the_winner_touches_nothing_downstream(hall):
    hall.play_out()
    versions = [hall.match(n).version for n in (3, 4)]
    hall.post(1, void(0), game(12, 7))
    assert [hall.match(n).version for n in (3, 4)] == versions


def test_both_absent_in_a_semifinal_gives_the_next_opponent_a_bye(hall):
    hall.walkover(1, 0, 1)
    hall.win(2)
    assert (hall.sides(4), hall.match(4).status) == (["bye", 2], "skipped")
    assert hall.places() == {2: 1, 3: 2, 1: 3, 4: 3}
    assert [placing.entry.number for placing in results_of(hall.tournament).titles[0].podium] == [
        2,
        3,
    ]


def test_both_absent_in_the_final_leaves_no_champion_until_the_organizer_rules():
    hall = Hall(2)
    hall.walkover(1, 0, 1)
    assert results_of(hall.tournament).titles[0].champion is None
    hall.post(1, void(0), {"type": "result", "winner": 1})
    assert results_of(hall.tournament).titles[0].champion == hall.entries[2]


def test_two_empty_feeders_pass_the_bye_on():
    hall = Hall(8)
    hall.walkover(1, 0, 1)
    hall.walkover(2, 0, 1)
    assert (hall.sides(5), hall.sides(8)) == (["bye", "bye"], ["bye", None])


def test_a_disqualification_takes_the_dupla_out_of_the_event(hall):
    hall.post(1, infraction("marked_cards", 1))
    hall.play_out()
    third = hall.match(3)
    assert (third.state["reason"], third.events.get().body["cause_match"]) == ("walkover", 1)
    assert hall.places() == {1: 1, 2: 2, 3: 3}


def test_an_automatic_walkover_falls_only_with_its_cause(hall):
    hall.post(1, infraction("marked_cards", 1))
    hall.win(2)
    with pytest.raises(Conflict, match="automatic"):
        hall.post(3, void(0))
    hall.post(1, appeal(0), verdict(1, "change", sanction="match"))
    assert (hall.sides(3), hall.match(3).status) == ([4, 3], "ready")


def test_a_disqualification_annulled_on_appeal_puts_everything_back(hall):
    hall.post(1, hand(1, 3), infraction("marked_cards", 1))
    hall.win(2)
    hall.post(1, appeal(1, side=1))
    assert (hall.match(4).status, hall.match(4).table) == ("waiting", None)
    assert results_of(hall.tournament).is_provisional
    with pytest.raises(Conflict, match="waits for an appeal"):
        hall.post(4, hand(0))

    hall.post(1, verdict(2, "annul"))
    assert (hall.match(1).status, hall.match(1).state["score"]) == ("playing", [0, 3])
    assert (hall.sides(3), hall.match(3).status) == ([None, 3], "waiting")
    assert results_of(hall.tournament).disqualified == []


def test_a_disqualification_found_later_undoes_what_the_dupla_played_since(hall):
    hall.post(1, infraction("stacked_deck", 1, sanction="match"))
    hall.win(2)
    hall.win(3)
    harsher = appeal(0), verdict(1, "change", sanction="disqualify")
    with pytest.raises(Conflict, match="already begun"):
        hall.post(1, *harsher)
    hall.post(1, *harsher, cascade=[hall.match(3).id])
    assert hall.places() == {3: 3}


@pytest.mark.parametrize(("move_up", "last"), [(False, 5), (True, 4)])
def test_the_organizer_chooses_whether_the_others_move_up(move_up, last):
    hall = Hall(5)
    change_settings(hall.id, hall.organizer, move_up=move_up)
    hall.win(2)
    hall.post(5, infraction("marked_cards", 1))
    hall.play_out()
    assert hall.places() == {1: 1, 2: 2, 3: 3, 5: last}


def test_a_kept_ruling_releases_the_held_match(hall):
    hall.walkover(1, 1)
    hall.win(2)
    hall.post(1, appeal(0))
    hall.post(1, verdict(1, "keep"))
    assert (hall.match(4).status, hall.match(4).table is not None) == ("ready", True)


@pytest.mark.parametrize("events", [[hand(0)], [game(12, 0)]], ids=["a hand", "the last game"])
def test_saving_takes_as_many_queries_with_8_duplas_as_with_64(events):
    def queries(count):
        hall = Hall(count)
        match_id = hall.match(1).id
        with CaptureQueriesContext(connection) as captured:
            submit(hall.id, hall.referee, match_id, Submission(events, key="k"))
        return len(captured)

    assert queries(8) == queries(64)


def test_a_disqualification_outlives_the_record_that_a_correction_annuls(hall):
    hall.win(1)
    hall.win(2)
    hall.post(4, infraction("marked_cards", 1))
    hall.beat(4, 1, cascade=[hall.match(4).id])
    assert (hall.sides(4), hall.match(4).state["absent"], hall.places()) == ([4, 2], [1], {4: 1})
