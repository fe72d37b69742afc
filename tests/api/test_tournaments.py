import pytest
from django.core.management import call_command

from tests.events import game
from tests.hall import KNOCKOUT

NEW = {"name": "Copa", "slug": "nova", "ruleset": "truco-paulista", "tables": None}


def test_eleven_duplas_from_sign_up_to_champion(api, anyone):
    stage = KNOCKOUT | {"round_options": {"final": {"best_of": 3}}}
    assert api.post("/api/v1/tournaments/", NEW | {"stages": [stage]}).status_code == 201
    base = "/api/v1/tournaments/nova"
    assert api.post(f"{base}/draw/", {}).status_code == 409
    for n in range(11):
        assert api.post(f"{base}/entries/", {"players": [f"A{n}", f"B{n}"]}).status_code == 201

    draft = api.post(f"{base}/draw/", {"seed": 7}).json()
    assert anyone.get(f"{base}/matches/").status_code == 404
    assert api.post(f"{base}/draw/", {"publish": True}).json()["layout"] == draft["layout"]
    assert api.post(f"{base}/draw/", {"publish": True}).status_code == 409

    while ready := [
        m for m in anyone.get(f"{base}/matches/").json()["results"] if m["status"] == "ready"
    ]:
        match = ready[0]
        assert match["options"]["time_limit"] == (3600 if match["round"] <= 2 else None)
        games = [game(12, 3)] * (2 if match["phase"] == "final" else 1)
        assert (
            api.post(f"/api/v1/matches/{match['id']}/events/", {"events": games}).status_code == 201
        )
    placings = anyone.get(f"{base}/placings/").json()["results"]
    assert [placing["place"] for placing in placings] == [1, 2, 3, 4, 5, 5, 5, 5, 9, 9, 9]
    assert placings[0]["entry"] == draft["layout"][0][0]


@pytest.mark.parametrize(
    ("change", "status", "says"),
    [
        ({"slug": "copa"}, 409, "already uses"),
        ({"slug": "a b"}, 400, "slug"),
        ({"name": ""}, 400, "name"),
        ({"ruleset": "poker"}, 400, "truco-paulista"),
        ({"tables": 0}, 400, "tables"),
        ({"stages": []}, 400, "stage"),
        ({"stages": [{"format": "ladder"}]}, 400, "single-elimination"),
        ({"stages": [KNOCKOUT | {"third": True}]}, 400, "third"),
        ({"stages": [KNOCKOUT | {"options": {"best_of": 2}}]}, 400, "best_of"),
        ({"stages": [KNOCKOUT | {"round_options": {"last": {}}}]}, 400, "last"),
    ],
)
def test_a_bad_tournament_is_refused_whole(api, change, status, says):
    response = api.post("/api/v1/tournaments/", NEW | change)
    assert (response.status_code, says in response.json()["error"]["message"]) == (status, True)
    assert len(api.get("/api/v1/tournaments/").json()["results"]) == 1


def test_a_namesake_asks_for_confirmation(api):
    api.post("/api/v1/tournaments/", NEW)
    address = "/api/v1/tournaments/nova/entries/"
    api.post(address, {"players": ["João", "Ana"]})
    asked = api.post(address, {"players": ["joão", "Bia"]})
    assert (asked.status_code, asked.json()["error"]["confirm_with"]) == (409, "namesakes")
    assert api.post(address, {"players": ["joão", "Bia"], "namesakes": True}).status_code == 201


def test_a_patch_changes_only_what_it_names(api, hall):
    base = f"/api/v1/tournaments/{hall.slug}"
    assert api.patch(f"{base}/", {"tables": 1}).json()["stages"][0]["third_place"] is True
    assert api.patch(f"{base}/", {"name": "Taça"}).json()["tables"] == 1
    entry = api.patch(f"{base}/entries/{hall.entries[1].id}/", {"name": "Zap"}).json()
    assert (entry["name"], entry["seed"], len(entry["players"])) == ("Zap", 1, 2)


def test_lists_are_paged(anyone, hall):
    first = anyone.get(f"/api/v1/tournaments/{hall.slug}/entries/?limit=3").json()
    last = anyone.get(first["next"]).json()
    assert ([entry["name"] for entry in last["results"]], last["next"]) == (["D4"], None)


@pytest.mark.parametrize("path", ["nothing/", "matches/99999999999999999999999/", "tournaments/x/"])
def test_what_does_not_exist_is_a_json_refusal(anyone, path):
    response = anyone.get(f"/api/v1/{path}")
    assert (response.status_code, response.json()["error"]["code"]) == (404, "not_found")


def test_messages_are_in_portuguese_unless_english_is_asked_for(client, db):
    assert (
        client.get("/api/v1/nothing/").json()["error"]["message"] == "Não há nada neste endereço."
    )


def test_the_schema_is_valid_and_served(anyone, tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=str(tmp_path / "schema"))
    paths = anyone.get("/api/v1/schema/?format=json").json()["paths"]
    assert "/api/v1/matches/{match_id}/events/" in paths


def test_a_misspelt_or_missing_field_changes_nothing(api, hall):
    base = f"/api/v1/tournaments/{hall.slug}"
    for path, body, field in (
        ("/", {"tabels": 3}, "tabels"),
        (f"/staff/{hall.link.id}/", {}, "tables"),
    ):
        answer = api.patch(base + path, body)
        assert (answer.status_code, answer.json()["error"]["field"]) == (400, field)
