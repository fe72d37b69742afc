"""Truco gaudério through the pages, in each size of side."""

import io

import pypdf
import pytest
from django.test import Client

from tests.factories import UserFactory
from tests.hall import Hall
from tests.web.conftest import press, text_of
from tests.web.taps import tap
from tournaments.models import Tournament

pytestmark = pytest.mark.django_db
NAMES = ["Ana", "Bento", "Cleci"]


def created(client, size):
    client.force_login(UserFactory())
    press(client.get("/new/?ruleset=truco-gauderio"), "Criar", name="Copa", side_size=size)
    return Hall.of(Tournament.objects.get())


def paper(client, kind):
    made = client.post("/o/copa/print/new/", {"kind": kind}, follow=True).content
    return " ".join(
        " ".join(page.extract_text().split()) for page in pypdf.PdfReader(io.BytesIO(made)).pages
    )


@pytest.mark.parametrize(("size", "target"), [(1, 18), (2, 24), (3, 24)])
def test_a_list_a_sign_up_the_paper_and_the_tv(client, size, target):
    hall = created(client, size)
    listed = "\n".join(
        f"{n}. " + " / ".join(f"{name} {'ABC'[n - 1]}" for name in NAMES[:size]) for n in (1, 2, 3)
    )
    press(client.post("/o/copa/entries/import/", {"text": listed}, follow=True), "Inscrever")
    Tournament.objects.update(signup_open=True)
    Client().post("/s/copa/", {f"player_{n}": f"{NAMES[n]} Z" for n in range(size)})
    assert [len(each.player_names) for each in hall.tournament.entries.all()] == [size] * 4
    press(client.post("/o/copa/draw/by-lot/", {"seed": 1}, follow=True), "Publicar")

    sheets, regulation = paper(client, "called-sheets"), paper(client, "regulation")
    assert (
        f" {target} " in sheets,
        f" {target + 1} " in sheets,
        f"{NAMES[size - 1]} Z" in sheets,
    ) == (True, False, True)
    assert f"primeiro a {target} tentos" in regulation
    assert ("testa" in regulation) == (size == 3)
    typed = {"envido": ["envido", "real"], "envido_winner": 1, "truco": "truco"}
    tap(client, hall, {"type": "hand", "truco": {"winner": 0}}, typed=typed)
    assert hall.match(1).state["score"] == [2, 5]
    assert hall.match(1).side_rows[0].entry.player_names[0].split()[0] in text_of(
        Client().get("/t/copa/tv/")
    )
    assert "envido 2 + real 3 = 5 para" in text_of(Client().get("/t/copa/matches/1/"))


def test_the_figures_are_typed_on_the_settings_page_and_printed(client):
    hall = created(client, 3)
    typed = {
        "target": 30,
        "real_envido": 5,
        "achico": 3,
        "testa_until": "",
        "sanction_0": "warning",
    }
    press(client.get("/o/copa/settings/rules/"), "Salvar", **typed)
    options = hall.tournament.terms.options
    assert (options.target, options.real_envido, options.achico, options.testa_until) == (
        30,
        5,
        3,
        None,
    )
    said = text_of(client.get("/t/copa/regulation/"))
    assert all(
        each in said for each in ("real envido vale 5", "Não há testas", "primeiro a 30 tentos")
    )

    refused = press(client.get("/o/copa/settings/rules/"), "Salvar", each_flor="")
    assert "“Cada flor” não pode ficar" in text_of(refused)


@pytest.mark.parametrize(
    ("event", "typed", "score"),
    [
        ({"truco": {"winner": 1}}, {"truco": ""}, [0, 1]),
        ({"truco": {"winner": 1}}, {"truco": "truco+retruco", "truco_answer": "refused"}, [0, 2]),
        ({"truco": {"winner": 1}}, {"flor": "achico", "flor_winner": 0}, [4, 1]),
        (
            {"truco": {"winner": 1}},
            {"flor": "flor+contraflor", "flor_answer": "refused", "flores": 3, "flor_winner": 0},
            [7, 1],
        ),
        ({}, {"envido": ["falta"], "envido_winner": 0, "truco": "truco"}, [24, 0]),
        ({}, {"points": ["3", "1"]}, [3, 1]),
    ],
)
def test_the_consoles_form(client, event, typed, score):
    hall = Hall(2, ruleset="truco-gauderio")
    client.force_login(hall.user)
    tap(client, hall, {"type": "hand", **event}, typed=typed)
    assert hall.match(1).state["score"] == score


def test_an_envido_needs_its_winner(client):
    hall = Hall(2, ruleset="truco-gauderio")
    client.force_login(hall.user)
    answer = tap(client, hall, {"type": "hand", "truco": {"winner": 1}}, typed={"envido": ["real"]})
    assert "quem ganhou" in answer.answer["message"]


def test_a_figure_is_refused_for_a_sanction_that_has_none(client):
    created(client, 2)
    refused = press(client.get("/o/copa/settings/rules/"), "Salvar", points_0=5)
    assert "Esta punição não usa número" in text_of(refused)
