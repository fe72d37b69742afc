import pytest

from tests.hall import KNOCKOUT, Hall
from tests.web.conftest import confirm, press, signed_in
from tournaments.services.draws import drawing

pytestmark = pytest.mark.django_db


def type_in(client, hall, number, button="Salvar", nth=0, **typed):
    return press(client.get(f"/o/{hall.slug}/sheets/{number}/"), button, nth, **typed)


@pytest.mark.parametrize(
    ("typed", "winner", "reason"),
    [
        ({"scores": "7x12"}, 1, "score"),
        ({"scores": "1x0"}, 0, "score"),
        ({"scores": "7x9", "on_time": "on"}, 1, "time"),
        ({"button": "Venceu", "nth": 1, "on_time": "on"}, 1, "time"),
        ({"button": "Não veio", "nth": 1}, 0, "walkover"),
        ({"button": "Ninguém"}, None, "walkover"),
    ],
)
def test_a_paper_is_typed_in_with_or_without_tentos(typed, winner, reason):
    hall = Hall(8)
    saved = type_in(signed_in(hall), hall, 1, **typed)
    assert saved.wsgi_request.path == f"/o/{hall.slug}/sheets/"
    assert (hall.match(1).state["winner"], hall.match(1).state["reason"]) == (winner, reason)


def test_a_paper_that_contradicts_the_record_asks_first(hall, organizer):
    hall.play_out()
    replace = type_in(organizer, hall, 1, scores="3x12")
    assert "Queda anotada: 12 × 5" in replace.text
    cascade = confirm(organizer, replace)
    assert hall.sides(4) == [1, 2]
    confirm(organizer, cascade)
    assert hall.sides(4) == [4, 2]


@pytest.mark.parametrize(
    ("number", "says"), [("9", "Não há jogo"), ("x", "Não há jogo"), ("4", "falta saber")]
)
def test_a_wrong_match_number_says_why(hall, organizer, number, says):
    assert says in organizer.get(f"/o/{hall.slug}/sheets/", {"number": number}).text


def test_a_namesake_is_a_question_and_no_dead_end():
    hall = Hall(0, publish=False)
    client, address = signed_in(hall), f"/o/{hall.slug}/entries/"
    client.post(address, {"player_0": "João", "player_1": "Ana"})
    second = {"player_0": "João", "player_1": "Bia"}
    assert "João já joga em “João e Ana”" in client.post(address, second).text
    client.post(address, second | {"namesakes": "1"})
    assert hall.tournament.entries.count() == 2


def test_the_same_paper_typed_twice_changes_nothing(hall, organizer):
    type_in(organizer, hall, 1, scores="12x7")
    assert "já tinha esse resultado" in type_in(organizer, hall, 1, scores="12 a 7").text
    assert hall.match(1).event_count == 1


def plan_editor(hall):
    return signed_in(hall).get(f"/o/{hall.slug}/settings/plan/")


def test_stages_keep_their_figures_while_they_are_moved_about():
    hall = Hall(0, publish=False)
    page = press(press(plan_editor(hall), "Grupos e"), "Remover", 1, **{"1-advance": 3})
    page = press(press(page, "+ Mata-mata"), "+ Grupos")
    press(press(page, "Subir", 1), "Salvar")
    plans = [stage.plan for stage in hall.tournament.stages.all()]
    assert [(plan["advance"], plan.get("third_place")) for plan in plans] == [
        (3, None),
        (2, None),
        (None, True),
    ]
    press(press(plan_editor(hall), "Remover", 2), "Salvar")
    assert [stage.plan["advance"] for stage in hall.tournament.stages.all()] == [3, None]


def test_a_plan_is_adjusted_as_a_whole_and_refused_with_the_reason():
    hall = Hall(0, publish=False)
    page = press(press(plan_editor(hall), "Todos contra todos"), "+ Dupla elim")
    assert "Fase 1: Diga quantas duplas passam" in press(page, "Salvar").text
    assert hall.tournament.stages.count() == 1
    changes = {
        "1-advance": 4,
        "1-walkover_score": "6 a 12",
        "1-tiebreak_1": "head_to_head",
        "1-tiebreak_4": "",
    }
    press(page, "Salvar", **changes)
    league, double = (stage.plan for stage in hall.tournament.stages.all())
    assert (league["walkover_score"], double["format"]) == ([12, 6], "double-elimination")
    assert league["tiebreaks"] == [
        "wins",
        "head_to_head",
        "tento_difference",
        "tentos_scored",
        "lot",
    ]


def test_a_final_to_fifteen_in_the_best_of_three(hall, organizer):
    address = f"/o/{hall.slug}/settings/stages/1/"
    press(organizer.get(address), "Salvar", **{"final:target": 15, "final:best_of": 3})
    assert [(m.state["target"], m.options["best_of"]) for m in hall.matches] == [(12, 1)] * 3 + [
        (15, 3)
    ]


@pytest.mark.parametrize(
    "typed", ["3 x 1\n2", "Jogo 1: 03 X 1\r\n\r\nJogo 2: 2 (folga)\r\n", "3,1\n2;0"]
)
def test_a_hat_draw_is_read_however_it_is_typed(typed):
    hall = Hall(3, publish=False)
    signed_in(hall).post(f"/o/{hall.slug}/draw/by-hand/", {"layout": typed})
    drawing.draw(hall.id, hall.organizer, publish=True)
    assert [hall.sides(1), hall.sides(2)] == [[3, 1], [2, "bye"]]


def test_a_group_correction_previews_the_new_qualifier_even_before_play():
    hall = Hall(3, {"format": "round-robin", "advance": 2}, {"format": "single-elimination"})
    hall.play_out()
    hall.draw()
    client, number = signed_in(hall), hall.between(2, 3)
    scores = "0x12" if hall.sides(number) == [2, 3] else "12x0"
    preview = confirm(client, type_in(client, hall, number, scores=scores))
    assert "D3 entra no lugar de D2" in preview.text
    assert hall.sides(4) == [1, 2]
    confirm(client, preview)
    assert hall.sides(4) == [1, 3]


def test_a_correction_two_stages_back_says_which_draw_waits_and_why():
    groups = {"format": "round-robin"}
    hall = Hall(4, groups | {"advance": 3}, groups | {"advance": 2}, KNOCKOUT)
    for _stage in range(2):
        hall.play_out()
        hall.draw()
    client, number = signed_in(hall), hall.between(3, 4)
    assert "2ª fase: " in client.get(f"/t/{hall.slug}/draws/").text
    scores = "0x12" if hall.sides(number) == [3, 4] else "12x0"
    preview = confirm(client, type_in(client, hall, number, scores=scores))
    assert "Mata-mata: fica em espera" in preview.text
    confirm(client, preview)
    pages = [f"/o/{hall.slug}/", f"/t/{hall.slug}/?stage=3"]
    assert all("seguintes estão em espera" in client.get(page).text for page in pages)
    hall.play_out()
    assert not any("seguintes estão em espera" in client.get(page).text for page in pages)
