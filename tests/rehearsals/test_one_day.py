"""The events of docs/events.md that are played in a day."""

import pytest

from tests.events import void
from tests.rehearsals.conftest import KNOCKOUT, Caller, Event, duplas, result_of

pytestmark = pytest.mark.thorough


def test_sao_carlos_where_losers_pay_to_return(organizer):
    plan = KNOCKOUT | {"repechage": "re-entry", "reentry_fee": 3000, "options": {"best_of": 3}}
    plan["round_options"] = {"final": {"target": 15}}
    event = Event(organizer, "São Carlos", plan, entry_fee=6000, tables=31)
    for entry in event.paste(duplas(62)):
        event.post("payments/", kind="fee", amount=6000, method="pix", entry=entry["id"])
    door = {"kind": "income", "amount": 40 * 1000, "method": "cash", "note": "40 ingressos"}
    for _tap in range(2):
        event.call("post", "payments/", door, headers={"Idempotency-Key": "porta"})
    event.draw()
    first_round = event.ready()
    event.play_out()
    for match in first_round[:11]:
        event.post(f"/matches/{match['id']}/reentry/")
    event.post(f"/matches/{first_round[10]['id']}/reentry/", returns=False)
    for match in first_round[:10]:
        event.post(
            "payments/", kind="reentry", amount=3000, method="cash", entry=max(match["entries"])
        )
    event.draw()
    event.play_out()

    played = [match for match in event.listed("matches/") if match["status"] == "finished"]
    assert len(played) == 31 + (41 - 1) + 1
    assert [match["phase"] for match in played if match["state"]["target"] == 15] == ["final"]
    assert event.winners() == ["Ana 1 e Zé 1"]
    assert event.get("cash/")["received"] == 62 * 6000 + 40 * 1000 + 10 * 3000


def test_tatui_where_level_teams_are_parted_with_no_more_play(organizer):
    plan = {"format": "swiss", "rounds": 4, "keep_clubs_apart": "always"}
    event = Event(organizer, "Tatuí", plan, club_ranking={"by": "wins"})
    rows = [f"Ana {n};Zé {n};Clube {n % 14 + 1}" for n in range(56)]
    event.paste(["Jogador 1;Jogador 2;Clube", *rows])
    clubs = {each["id"]: each["club"] for each in event.listed("entries/")}
    for _round in range(4):
        event.draw()
        event.play_out()

    assert all(len({*map(clubs.get, each["entries"])}) == 2 for each in event.listed("matches/"))
    ranking = event.listed("clubs/")
    points = [row["points"] for row in ranking]
    assert (sum(points), len({*points}) < 14) == (4 * 28, True)
    assert [row["place"] for row in ranking] == [*range(1, 15)]


def test_asstj_with_32_places_and_a_dearer_fee_for_guests(organizer):
    categories = [{"name": "Sócios", "fee": 8000}, {"name": "Com convidado", "fee": 10000}]
    pix = {"pix_key": "ana@example.org", "pix_name": "Ana", "pix_city": "Brasília"}
    event = Event(organizer, "ASSTJ", categories=categories, signup_open=True, signup_cap=32, **pix)
    signed = []
    for n in range(33):
        phone = Caller(None, event.base)
        asked = {"players": [f"Ana {n}", f"Zé {n}"], "category": categories[n % 4 == 0]["name"]}
        signed.append(phone.call("post", "signups/", asked, REMOTE_ADDR=f"192.0.2.{n + 1}"))
    assert phone.refusal("signups/", **asked)["code"] == "name_taken"
    assert ("100.00" in signed[0]["pix"], "80.00" in signed[1]["pix"]) == (True, True)
    assert [each["waiting"] for each in event.listed("attendance/")] == [False] * 32 + [True]
    assert event.get("cash/")["owed"] == 8 * 10000 + 24 * 8000

    event.draw()
    assert len(event.ready()) == 16  # the two kinds play together
    event.play_out()
    assert event.winners() == ["Ana 0 e Zé 0"]


def test_ceue_with_trios_of_truco_gauderio(organizer):
    groups = {"format": "round-robin", "groups": 2, "advance": 2}
    final = {"format": "single-elimination"}
    event = Event(
        organizer, "CEUE", groups, final, ruleset="truco-gauderio", house_rules={"side_size": 3}
    )
    event.paste([f"{n}. Ana {n}, Bento {n} e Cleci {n}" for n in range(1, 9)])
    event.draw()
    match = event.ready()[0]
    said = {"type": "hand", "envido": {"calls": ["envido", "real"], "winner": 1}}
    said["truco"] = {"calls": ["truco"], "accepted": False, "winner": 0}
    event.record(match, said, expected=0)
    other_referee = event.refusal(f"/matches/{match['id']}/events/", events=[said], expected=0)
    state = event.get(f"/matches/{match['id']}/")["state"]
    assert (other_referee["code"], state["score"], state["testa"]) == ("stale", [1, 5], 1)
    event.record(match, void(0), *result_of(match))
    event.play_out()
    event.draw()
    event.play_out()

    matches = event.listed("matches/")
    assert [each["phase"] for each in matches[12:]] == ["semifinal", "semifinal", "final"]
    assert {max(each["state"]["games"][0]) for each in matches} == {24}
    assert event.winners() == ["Ana 1, Bento 1 e Cleci 1"]
