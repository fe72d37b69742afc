import pytest

from tests.hall import Hall
from tests.web.conftest import confirm, guards, signed_in

pytestmark = pytest.mark.django_db


def type_in(client, hall, number, **typed):
    return client.post(
        f"/o/{hall.slug}/sheets/{number}/", guards(hall, number) | typed, follow=True
    )


@pytest.mark.parametrize(
    ("typed", "winner", "reason"),
    [
        ({"scores": "7x12"}, 1, "score"),
        ({"scores": "1x0"}, 0, "score"),
        ({"scores": "7x9", "on_time": "on"}, 1, "time"),
        ({"ending": "winner-1", "on_time": "on"}, 1, "time"),
        ({"ending": "absent-1"}, 0, "walkover"),
        ({"ending": "absent-all"}, None, "walkover"),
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
