import pytest

from tests.api.conftest import client_with
from tests.events import game, hand, infraction, score, void
from tests.hall import KNOCKOUT, Hall
from tests.test_roles import everything
from tournaments.services.accounts.organizers import api_token_for

pytestmark = pytest.mark.django_db


def post(hall, path, body):
    path = path if path.startswith("matches") else f"tournaments/{hall.slug}/{path}"
    return client_with(api_token_for(hall.user.username)).post(f"/api/v1/{path}", body)


def events_of(hall, number):
    return f"matches/{hall.match(number).id}/events/"


def test_each_preview_lists_effects_needs_no_cascade_and_writes_nothing():
    hall = Hall(7)
    hall.win(3)
    hall.win(4)
    hall.post(6, hand(0))
    conduct = {"entry": hall.entries[1].id, "code": "other", "sanction": "disqualify", "note": "x"}
    requests = {
        events_of(hall, 3): ({"events": [void(0), game(3, 12)]}, "undone"),
        "entries/": ({"players": ["Mel", "Tom"]}, "seat"),
        f"entries/{hall.entries[2].id}/withdrawal/": ({}, "withdrawal"),
        "conduct/": (conduct, "disqualification"),
        "draw/retraction/": ({}, "draw"),
    }
    before = everything()
    for path, (body, kind) in requests.items():
        answer = post(hall, path, body | {"preview": True})
        assert answer.status_code == 200, answer.json()
        effects = answer.json()["effects"]
        assert kind in [effect["kind"] for effect in effects]
        assert all(effect.keys() == {"kind", "message", "match", "entry"} for effect in effects)
    assert everything() == before
    undone = post(hall, events_of(hall, 3), void(0) | {"preview": True}).json()["effects"][0]
    assert (undone["kind"], undone["match"], undone["entry"]) == ("undone", hall.match(6).id, None)


def test_a_plain_hand_has_no_effects_and_an_illegal_one_no_preview(hall):
    assert post(hall, events_of(hall, 1), hand(0) | {"preview": True}).json() == {"effects": []}
    assert post(hall, events_of(hall, 1), hand(0, 2) | {"preview": True}).status_code == 422


def test_keep_draw_needs_no_cascade_and_leaves_the_next_stage():
    hall = Hall(3, {"format": "round-robin", "advance": 2}, {"format": "single-elimination"})
    hall.play_out()
    hall.draw()
    hall.post(4, hand(0))
    number = hall.between(2, 3)
    correction = {"events": [void(0), game(*(0, 12)[:: 1 if hall.sides(number)[0] == 2 else -1])]}
    assert post(hall, events_of(hall, number), correction).status_code == 409
    assert post(hall, events_of(hall, number), correction | {"keep_draw": True}).status_code == 201
    assert (hall.standings(), hall.sides(4), hall.match(4).status) == (
        [[1, 3, 2]],
        [1, 2],
        "playing",
    )


def test_from_now_lets_a_past_walkover_stand():
    hall = Hall(4, {"format": "swiss", "rounds": 2})
    path, number = f"entries/{hall.entries[4].id}/withdrawal/", hall.between(2, 4)
    post(hall, path, {})
    hall.play_out()
    assert post(hall, path, {"withdrawn": False, "from_now": True}).status_code == 200
    assert hall.match(number).state["reason"] == "walkover"
    assert hall.numbers_in(hall.draw().layout) == {1, 2, 3, 4}


def test_a_hand_is_stamped_with_its_game_and_falls_in_no_other():
    hall = Hall(4, KNOCKOUT | {"options": {"best_of": 3}})
    played = [score(11, 5), infraction("forbidden_speech", 1), infraction("misconduct", 0), hand(1)]
    record = post(hall, events_of(hall, 1), {"events": played}).json()["record"]
    assert [each.get("game") for each in record["events"]] == [1, 1, None, 2]
    assert post(hall, events_of(hall, 1), void(1)).json()["error"]["code"] == "void_conflict"
    assert post(hall, events_of(hall, 1), hand(0) | {"game": 1}).status_code == 422


def test_a_ruling_that_is_annulled_twice_is_logged_once(hall):
    ruling = {"entry": hall.entries[1].id, "code": "other", "sanction": "warning", "note": "x"}
    path = f"conduct/{post(hall, 'conduct/', ruling).json()['id']}/annulment/"
    logged = [(post(hall, path, {}).status_code, hall.tournament.log.count()) for _tap in range(2)]
    assert logged == [(204, logged[0][1])] * 2
