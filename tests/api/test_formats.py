import pytest

from tests.api.conftest import client_with
from tests.hall import KNOCKOUT, Hall
from tournaments.services.accounts.organizers import api_token_for

pytestmark = pytest.mark.django_db


def api_of(hall):
    return client_with(api_token_for(hall.user.username)), f"/api/v1/tournaments/{hall.slug}"


def test_standings_say_who_goes_on_and_what_split_a_tie(anyone):
    hall = Hall(3, {"format": "round-robin", "advance": 2}, KNOCKOUT)
    for winner, loser, conceded in ((1, 2, 0), (2, 3, 5), (3, 1, 10)):
        hall.beat(winner, loser, 12, conceded)
    rows = anyone.get(f"/api/v1/tournaments/{hall.slug}/standings/").json()["results"]
    assert [(r["entry"], r["tento_difference"], r["split_by"], r["qualifies"]) for r in rows] == [
        (hall.entries[1].id, 10, "tento_difference", True),
        (hall.entries[3].id, -5, "tentos_scored", True),
        (hall.entries[2].id, -5, "tentos_scored", False),
    ]


def test_a_draw_is_typed_in_swapped_published_and_taken_back():
    hall = Hall(3, publish=False)
    (api, base), (a, b, c) = api_of(hall), (entry.id for entry in hall.entries.values())
    assert api.post(f"{base}/draw/", {"layout": [[c, None], [a, b]]}).json()["by_hand"]
    assert api.post(f"{base}/draw/swap/", {"entries": [a, c]}).json()["layout"] == [
        [a, None],
        [c, b],
    ]
    api.post(f"{base}/draw/", {"publish": True})
    played = hall.win(2).id
    refused = api.post(f"{base}/draw/retraction/", {})
    assert refused.json()["error"]["matches"] == [played]
    assert api.post(f"{base}/draw/retraction/", {"cascade": [played]}).status_code == 204
    kept = api.get(f"/api/v1/matches/{played}/").json()
    assert (kept["publication"], len(kept["record"]["events"])) == ("retracted", 1)


def test_an_annulled_record_stays_readable(hall, anyone):
    hall.play_out()
    hall.beat(4, 1, cascade=[hall.match(n).id for n in (3, 4)])
    (annulled,) = anyone.get(f"/api/v1/matches/{hall.match(4).id}/").json()["annulled_records"]
    assert (annulled["entries"][0], annulled["events"][0]["score"]) == (hall.entries[1].id, [12, 5])


def test_tables_clocks_and_start_times():
    hall = Hall(8, tables=2)
    api, base = api_of(hall)
    assert api.patch(f"{base}/tables/1/", {"closed": True}).json()["match"] is None
    assert (
        api.patch(f"{base}/tables/2/", {"match": hall.match(3).id}).json()["match"]
        == hall.match(3).id
    )
    assert api.patch(f"{base}/tables/9/", {"closed": True}).status_code == 404
    assert api.post(f"{base}/clocks/", {"action": "start"}).json() == {"tables": [2]}
    start = {"stage": 1, "section": "main", "round": 1, "at": "2099-01-01T12:00:00-03:00"}
    assert api.post(f"{base}/round-starts/", start).status_code == 204
    api.patch(f"{base}/tables/1/", {"closed": False})
    assert [table["match"] for table in api.get(f"{base}/tables/").json()["results"]] == [
        None,
        hall.match(3).id,
    ]


def test_a_withdrawal_and_a_re_entry():
    hall = Hall(4, KNOCKOUT | {"repechage": "re-entry"})
    api, base = api_of(hall)
    assert api.post(f"{base}/entries/{hall.entries[4].id}/withdrawal/", {}).json()["withdrawn"]
    hall.play_out()
    answers = [api.post(f"/api/v1/matches/{hall.match(n).id}/reentry/", {}) for n in (1, 2)]
    assert [answer.status_code for answer in answers] == [409, 200]
