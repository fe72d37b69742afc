"""A new tournament starts from what it is, and its plan is shown before it is saved."""

import pytest
from bs4 import BeautifulSoup

from tests.factories import UserFactory
from tests.hall import Hall
from tests.web.conftest import press, signed_in, text_of
from tournaments.models import Circuit, Tournament
from tournaments.services.setup.circuits import save_circuit

pytestmark = pytest.mark.django_db


@pytest.fixture
def page(client):
    client.force_login(UserFactory())
    return client.get("/new/")


def created(page, **typed):
    press(page, "Criar o torneio", name="Nova", **typed)
    return Tournament.objects.get(name="Nova")


def plans_of(tournament, field):
    return [stage.plan[field] for stage in tournament.stages.all()]


def in_sight(answer, name):
    radios = BeautifulSoup(answer.text, "html.parser").select(f"input[name={name}]")
    return [
        next(radio.parent.stripped_strings)
        for radio in radios
        if not radio.find_parent(hidden=True) and not radio.find_parent("details")
    ]


def test_a_name_is_all_that_a_knockout_takes(page):
    assert "Com 32 duplas e mesas para todos: 32 jogos, em cerca de" in text_of(page)
    tournament = created(page)
    assert plans_of(tournament, "format") == ["single-elimination"]
    assert plans_of(tournament, "options") == [{"best_of": 3}]
    assert (tournament.club_ranking, tournament.categories, Circuit.objects.count()) == (
        None,
        [],
        0,
    )


def test_each_kind_shows_only_its_plans(page):
    usual = ["Mata-mata", "Grupos e mata-mata", "Ouro e Prata", "Masculino e feminino"]
    league, teams = (press(page, "Mostrar", kind=kind) for kind in ("league", "teams"))
    assert [in_sight(each, "plan") for each in (page, league, teams)] == [
        usual,
        ["Pontos corridos"],
        ["Por equipes", *usual],
    ]
    assert [len(in_sight(each, "best_of")) for each in (page, league)] == [3, 4]
    assert [len(in_sight(each, "legs")) for each in (page, league)] == [0, 2]
    assert "Com 8 duplas e mesas para todos: 28 jogos" in text_of(league)


def test_the_outline_follows_what_is_typed_and_saves_nothing(page):
    shown = press(page, "Mostrar", name="Nova", plan="gold-and-silver", entries=16, tables=4)
    assert "3º em diante de cada grupo Série Prata Mata-mata · 8 duplas" in text_of(shown)
    assert "Grupos, depois Série Ouro e Série Prata. Com 16 duplas e 4 mesas: 40 jogos" in text_of(
        shown
    )
    assert not Tournament.objects.exists()
    assert plans_of(created(shown), "name") == ["", "Série Ouro", "Série Prata"]


@pytest.mark.parametrize("field", ["kind", "plan", "best_of", "legs", "entries", "tables"])
def test_a_wrong_answer_is_refused_and_still_has_an_outline(page, field):
    assert "Com 32 duplas" in text_of(press(page, "Mostrar", **{field: "-7"}))
    refused = press(page, "Criar o torneio", name="Nova", **{field: "-7"})
    assert ("data-form-error" in refused.text, 'value="Nova"' in refused.text) == (True, True)
    assert not Tournament.objects.exists()


@pytest.mark.parametrize(
    ("language", "names"), [("pt-br", ["Masculino", "Feminino"]), ("en", ["Men", "Women"])]
)
def test_categories_are_named_in_the_organizers_language(page, settings, language, names):
    page.client.cookies[settings.LANGUAGE_COOKIE_NAME] = language
    assert [each.name for each in created(page, plan="categories").category_list] == names


def test_a_league_of_two_games_there_and_back(page):
    (stage,) = created(page, kind="league", plan="points", legs=2, best_of="fixed-2").stages.all()
    plan = stage.plan
    assert (plan["legs"], plan["options"], plan["points"]["win"]) == (2, {"fixed_games": 2}, 3)
    assert plan["tiebreaks"][0] == "points"


@pytest.mark.parametrize(("plan", "ranking"), [("teams", None), ("groups", [10, 7, 5, 3])])
def test_cities_meet_as_teams_or_are_ranked_by_places(page, plan, ranking):
    tournament = created(page, kind="teams", plan=plan)
    assert tournament.club_ranking == (ranking and {"points": ranking})
    assert tournament.stages.first().plan["teams"] == (plan == "teams")


def test_a_plan_that_the_expected_number_cannot_play_offers_the_nearest(page):
    refused = press(page, "Criar o torneio", name="Nova", plan="swiss", entries=6)
    assert not Tournament.objects.exists()
    press(refused, "Criar com essa mudança", entries=5)  # that is no longer the plan that was shown
    assert not Tournament.objects.exists()
    press(refused, "Criar com essa mudança")
    assert plans_of(Tournament.objects.get(name="Nova"), "advance") == [6, None]


def test_a_stage_joins_one_of_the_organizers_circuits_and_no_other():
    hall, other = Hall(0, publish=False), Hall(0, publish=False)
    save_circuit(hall.organizer, None, name="Ano", tournaments=[hall.slug], points=[9, 4])
    Circuit.objects.update(best=3)
    theirs = save_circuit(other.organizer, None, name="Alheio", tournaments=[])
    page = signed_in(hall).get("/new/")
    refused = press(page, "Criar o torneio", name="Nova", kind="circuit", circuit=theirs.slug)
    assert ("Alheio" in page.text, "data-form-error" in refused.text) == (False, True)
    circuit = created(page, kind="circuit").circuits.get()
    assert (circuit.name, circuit.points, circuit.best) == ("Ano", [9, 4], 3)
    assert circuit.tournaments.count() == 2


def test_a_first_stage_starts_its_circuit(page):
    refused = press(page, "Criar o torneio", name="Nova", kind="circuit")
    assert [*refused.context["page"].form.errors] == ["circuit_name"]
    assert created(refused, circuit_name="Regional").circuits.get().name == "Regional"
