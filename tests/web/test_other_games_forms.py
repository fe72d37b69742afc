"""Reporting, typing and checking the results of any game."""

import pytest
from bs4 import BeautifulSoup
from django.test import Client

from tests.events import event
from tests.hall import Hall
from tests.web.conftest import fields_of, press, signed_in, text_of
from tests.web.taps import tap
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db
TABLES = {"format": "tables"}
TIMED = {
    "format": "single-elimination",
    "round_options": {"final": {"best_of": 3, "time_limit": 3600}},
}
BLANK = "está em branco. Se for zero, digite 0."


def own_page(hall, side):
    """Of whoever sits on that side of the first match."""
    change_settings(hall.id, hall.organizer, table_scoring="result")
    entry, client = hall.entries[hall.sides(1)[side]], Client()
    client.post(f"/join/{entry.links.get().token}/")
    return client.get(f"/p/{hall.slug}/{entry.number}/")


def report(hall, **typed):
    return press(own_page(hall, 0), "Enviar para", **typed)


def test_whoever_confirms_an_order_sees_the_order_reported():
    hall = Hall(3, TABLES, ruleset="uno")
    report(hall, place_0=3, place_1=1, place_2=2, score_0=0, score_1=510, score_2=80)
    third, first, second = (f"D{number}" for number in hall.sides(1))
    shown = BeautifulSoup(own_page(hall, 1).text, "html.parser").select("form ol li")
    assert [li.text for li in shown] == [
        f"1º {first} (510)",
        f"2º {second} (80)",
        f"3º {third} (0)",
    ]
    assert f"1º {first} (510); 2º {second}" in text_of(signed_in(hall).get(f"/r/{hall.slug}/1/"))


def test_a_blank_in_an_orders_score_is_refused():
    hall = Hall(3, TABLES, ruleset="uno")
    answer = report(hall, place_0=3, place_1=1, place_2=2, score_1=510, score_2=80)
    assert (text_of(answer).count(BLANK), hall.tournament.reports.count()) == (1, 0)


def test_a_finished_tables_form_shows_its_tie_and_does_not_settle_it_by_seats():
    hall = Hall(4, TABLES, ruleset="uno")
    hall.post(1, event("score", score=[10, 30, 400, 30]), event("hand", points=[0, 0, 120, 0]))
    page = signed_in(hall).get(f"/o/{hall.slug}/sheets/1/")
    shown = fields_of(BeautifulSoup(page.text, "html.parser").select_one("form.panel"))
    assert [shown[f"place_{side}"] for side in range(4)] == [["4"], ["2"], ["1"], ["2"]]
    assert shown["score_2"] == ["520"]
    assert "Em empate" in press(page, "Salvar").text


@pytest.mark.parametrize(
    ("typed", "blanks"),
    [
        ({"game0side0": 12, "game1side0": 12, "game1side1": 3}, 1),
        ({"game1side0": 12, "game1side1": 3, "game2side0": 12, "game2side1": 3}, 2),
    ],
)
def test_a_blank_in_a_reported_result_is_refused(typed, blanks):
    hall = Hall(2, TIMED)
    assert text_of(report(hall, **typed)).count(BLANK) == blanks
    assert not hall.tournament.reports.exists()


@pytest.mark.parametrize("clock", [[], [event("start", elapsed=3700)]], ids=["paper", "run out"])
def test_a_dupla_reports_a_match_that_ended_at_the_hour(clock):
    hall = Hall(2, TIMED)
    for each in clock:
        hall.post(1, each)
    games = {"game0side0": 12, "game0side1": 7, "game1side0": 3, "game1side1": 12}
    report(hall, **games, game2side0=0, game2side1=4, on_time="on")
    press(own_page(hall, 1), "Está certo")
    state = hall.match(1).state
    assert (state["winner"], state["reason"], state["scores"][-1]) == (1, "time", [0, 4])


def test_a_blank_in_the_referees_score_is_refused():
    hall = Hall(2)
    sent = tap(signed_in(hall), hall, {"type": "written"}, typed={"score": ["5", ""]})
    assert (sent.outcome, hall.match(1).event_count) == ("refused", 0)


def test_naming_naps_dealer_lets_the_match_go_on():
    hall = Hall(2, ruleset="nap")
    tap(signed_in(hall), hall, {"type": "written"}, typed={"score": [5, 3], "dealer": 1})
    state = hall.match(1).state
    assert (state["status"], state["score"], state["dealer"]) == ("playing", [5, 3], 1)


def test_another_game_has_no_dealer_and_no_trucos_scores():
    hall = Hall(2, ruleset="generic")
    organizer = signed_in(hall)
    pages = [organizer.get(f"/r/{hall.slug}/1/")]
    hall.post(1, event("start", dealer=0))
    pages += [organizer.get(f"/r/{hall.slug}/1/{page}") for page in ("", "adjust/")]
    pages.append(press(organizer.get(f"/o/{hall.slug}/sheets/1/"), "Salvar", scores="?"))
    said = " ".join(page.text for page in pages).lower()
    assert ("carteador" in said, "12x7" in said, "15x8" in said) == (False, False, True)


def test_anyone_can_check_a_saved_count():
    hall = Hall(2, ruleset="buraco-aberto")
    sides = [{"counts": {"limpas": 1, "tabled": 85, "held": 20}, "morto": True}, {"held": ["Ke"]}]
    hall.post(1, event("hand", sides=sides))
    said = text_of(Client().get(f"/t/{hall.slug}/matches/1/"))
    assert "Canastras limpas: 1 × 200 200 Cartas baixadas 85 Cartas na mão -20 Total 265" in said


def way_back(client, address, referrer):
    page = BeautifulSoup(client.get(address, headers={"Referer": referrer}).text, "html.parser")
    return next(a["href"] for a in page.select("a.btn") if a.get_text(strip=True) == "Voltar")


@pytest.mark.parametrize("checker", ["/checker/", "/t/{slug}/checker/"])
def test_the_checker_leads_back_to_the_page_that_opened_it(checker, hall, client):
    checker, console = checker.format(slug=hall.slug), f"http://testserver/r/{hall.slug}/1/"
    assert way_back(client, checker, console) == console
    assert way_back(client, f"{checker}?vira=4p", f"http://testserver{checker}") == console
    assert way_back(client, checker, "https://elsewhere.example/").startswith("/")
