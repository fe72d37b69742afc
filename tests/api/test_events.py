from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from scoring import replay, summarise
from tests.api.conftest import client_with
from tests.events import appeal, event, game, hand, infraction, verdict, void


@pytest.fixture
def post(api, hall):
    def send(body, number=1, key=None):
        headers = {"Idempotency-Key": key} if key else {}
        return api.post(f"/api/v1/matches/{hall.match(number).id}/events/", body, headers=headers)

    return send


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def test_the_answer_holds_a_record_that_replays_to_its_state(post):
    match = post({"events": [event("start", dealer=0), hand(1, 3)]}).json()
    assert (match["status"], match["state"]["score"]) == ("playing", [0, 3])
    replayed = {"id": match["record"]["id"], "ok": True, **summarise(replay(match["record"]))}
    assert match["state"] == replayed


def test_a_repeat_counts_once_even_when_stale_by_then(post, hall):
    body = hand(0) | {"expected": 0}
    post(body, key="tap")
    version = hall.tournament.version
    again = post(body, key="tap")
    assert (again.status_code, again.json()["state"]["score"]) == (201, [1, 0])
    assert hall.tournament.version == version
    assert refusal(post(hand(1), key="tap")) == (409, "key_reused")
    assert post(hand(1), number=2, key="tap").status_code == 201


def test_a_refusal_stores_neither_the_batch_nor_its_key(post, hall):
    refused = post({"events": [hand(0), hand(0, 2)]}, key="k")
    assert refusal(refused) == (422, "invalid_points")
    assert (refused.json()["error"]["article"], refused.json()["error"]["event"]) == ("1 l", 1)
    assert hall.match(1).events.count() == 0
    assert post(hand(0), key="k").status_code == 201


def test_the_stale_guard_checks_the_count_and_the_sides(post, hall):
    sides = hall.match(1).entry_ids
    assert post(hand(0) | {"expected": 0, "entries": sides}).status_code == 201
    assert refusal(post(hand(0) | {"expected": 0, "entries": sides})) == (409, "stale")
    assert refusal(post(hand(0) | {"expected": 1, "entries": sides[::-1]})) == (409, "stale")


def test_would_undo_lists_what_cascade_must_name(post, hall):
    hall.play_out()
    correction = {"events": [void(0), game(0, 12)]}
    refused = post(correction)
    assert refusal(refused) == (409, "would_undo")
    assert post(correction | {"cascade": refused.json()["error"]["matches"]}).status_code == 201


def test_a_match_with_a_side_unknown_takes_no_event(post):
    assert refusal(post(hand(0), number=4)) == (409, "not_ready")


def test_a_taps_time_is_held_between_the_previous_event_and_now(post):
    now = timezone.now()
    taps = [hand(0, at=(now + timedelta(minutes=m)).isoformat()) for m in (-5, -9, 30)]
    stored = post({"events": taps}).json()["record"]["events"]
    first, second, third = (datetime.fromisoformat(each["at"]) for each in stored)
    assert first == second == now - timedelta(minutes=5)
    assert now <= third <= timezone.now()


def test_a_card_played_twice_is_named(post):
    twice = [event("deal", vira="4o"), *(event("play", seat=s, card="3o") for s in (0, 1))]
    assert "3♦ has already appeared" in post({"events": twice}).json()["error"]["message"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({}, (400, "invalid")),
        ({"events": []}, (400, "invalid")),
        ({"events": [1]}, (400, "invalid")),
        ({"events": [hand(0)], "expectd": 0}, (400, "invalid")),
        (hand(0) | {"expected": "many"}, (400, "invalid")),
        (event("envido"), (422, "invalid_event")),
        (infraction("misconduct", 0, sancion="game"), (422, "invalid_event")),
        ({"events": [event("change_deck")] * 5001}, (413, "too_large")),
    ],
)
def test_bad_bodies(post, body, expected):
    assert refusal(post(body)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"type": "hand",', (400, "malformed")),
        ("[]", (400, "malformed")),
        ('{"type": NaN}', (400, "malformed")),
        (b"\xff\xfe", (400, "malformed")),
        ("[" * 100_000, (400, "malformed")),
        ('{"type": "start", "note": "\\ud800"}', (400, "malformed")),
        (" " * 2_000_000, (413, "too_large")),
    ],
    ids=range(7),
)
def test_text_that_is_no_json_object(api, hall, text, expected):
    address = f"/api/v1/matches/{hall.match(1).id}/events/"
    assert refusal(api.post(address, text, content_type="application/json")) == expected


def test_a_referee_scores_and_registers_appeals_but_does_not_judge_them(hall):
    referee, address = client_with(hall.link.token), f"/api/v1/matches/{hall.match(1).id}/events/"
    assert (
        referee.post(address, {"events": [infraction("saw_deck", 0), appeal(0)]}).status_code == 201
    )
    assert refusal(referee.post(address, verdict(1, "annul"))) == (403, "not_allowed")


def test_a_referee_does_not_undo_a_ruling_that_was_kept(post, hall):
    post({"events": [infraction("marked_cards", 0), appeal(0), verdict(1, "keep")]})
    address = f"/api/v1/matches/{hall.match(1).id}/events/"
    assert refusal(client_with(hall.link.token).post(address, void(0))) == (403, "not_allowed")
    assert post(void(0)).status_code == 201


def test_onlookers_get_no_notes_and_no_hidden_cards_until_the_end(post, anyone, hall):
    hands = [["3o", "Ae", "Jc"], ["2o", "Ke", "Jp"], ["6o", "6e", "6c"], ["7o", "7e", "7c"]]
    plays = [event("play", seat=seat, card=held[0]) for seat, held in enumerate(hands)]
    covered = event("play", seat=0, card="Ae", covered=True)
    noted = infraction("other", 0, note="private")
    post({"events": [noted, event("deal", vira="4o", hands=hands), *plays, covered]})
    address = f"/api/v1/matches/{hall.match(1).id}/"
    seen = anyone.get(address)
    assert not any(secret in seen.text for secret in ("private", '"Ae"', '"Jc"'))
    assert summarise(replay(seen.json()["record"]))["turn"] == 1

    post(game(12, 0))
    assert '"Jc"' in anyone.get(address).text
    assert "private" not in anyone.get(address).text
