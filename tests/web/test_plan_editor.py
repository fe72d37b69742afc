"""The plan editor, on plans whose stages make a graph."""

import json

import pytest

from rules.catalogue import find_ruleset
from tests.hall import KNOCKOUT, Hall
from tests.web.conftest import confirm, press, signed_in, text_of
from tournaments.formats.graph import Graph
from tournaments.formats.planning.named_plans import in_each_category, named_plans
from tournaments.formats.planning.rearranging import moved_up, without
from tournaments.formats.plans import read_stage
from tournaments.web.setup.plan_editor.source_fields import PlacesField

pytestmark = pytest.mark.django_db
PLANS = named_plans(find_ruleset("truco-paulista"))
GOLD_AND_SILVER = PLANS["gold-and-silver"].stages
LEAGUE = {"format": "round-robin"}


def editor(hall):
    return signed_in(hall).get(f"/o/{hall.slug}/settings/plan/")


def save(page, number=1, **typed):
    return press(page, "Salvar o formato", **{f"{number}-{k}": v for k, v in typed.items()})


def plans_of(hall, field=None):
    return [each.plan[field] if field else each.plan for each in hall.tournament.stages.all()]


def test_saving_an_untouched_plan_changes_nothing():
    swiss = {
        "format": "swiss",
        "from": {"category": "Livre"},
        "advance": 4,
        "keep_clubs_apart": "always",
        "tiebreaks": ["games_won", "playoff"],
        "points": {"win": 2, "absent": -1, "by_games": {"2-1": [2, 1]}},
        "annul_withdrawn": "under_half",
        "walkover_score": [12, 6],
        "options": {"fixed_games": 2},
        "round_options": {"2": {"fixed_hands": 9}},
    }
    hall = Hall(
        0,
        swiss,
        KNOCKOUT | {"from": {"stage": 1}, "advance": 3, "redraw": True, "reentry_fee": 0},
        LEAGUE | {"advance": 2, "name": "Triangular <b>"},
        KNOCKOUT | {"from": {"stage": 1, "places": [5, 6, 7, 9]}, "repechage": "re-entry"},
        KNOCKOUT | {"from": {"stage": 2, "losers_of_round": 1}},
        LEAGUE | {"from": {"category": "Cidades"}, "teams": True},
        publish=False,
    )
    before, page = plans_of(hall), editor(hall)
    assert ("Salvo." in save(page).text, "Triangular <b>" in page.text) == (True, False)
    assert plans_of(hall) == before


def test_gold_and_silver_is_built_by_hand():
    hall = Hall(0, *PLANS["groups"].stages, publish=False)
    page = press(editor(hall), "+ Mata-mata", **{"2-name": "Ouro"})
    missing = save(page, 3, name="Prata", source="places:1")
    assert ("data-form-error" in missing.text, 'value="Prata"' in missing.text) == (True, True)
    shown = press(missing, "Mostrar", **{"3-places": "3º e 4º"})
    assert "Grupos, depois Ouro e Prata. Com 32 duplas" in text_of(shown)
    assert len(plans_of(hall)) == 2
    save(shown)
    assert plans_of(hall, "from") == [None, None, {"stage": 1, "places": [3, 4]}]


def test_a_new_category_and_a_consolation_cup():
    hall = Hall(0, publish=False)
    page = press(editor(hall), "+ Mata-mata", **{"1-source": "category", "1-category": "60 +"})
    save(page, 2, source="losers_of_round:1")
    assert plans_of(hall, "from") == [{"category": "60 +"}, {"stage": 1, "losers_of_round": 1}]
    assert [each.name for each in hall.tournament.category_list] == ["60 +"]


@pytest.mark.parametrize(
    ("typed", "places"),
    [("3, 4", [3, 4]), ("9 a 11", [9, 10, 11]), ("5º ao 6º e 1º", [1, 5, 6]), ("", None)],
)
def test_places_are_read_as_people_write_them(typed, places):
    assert PlacesField(required=False).clean(typed) == places


@pytest.mark.parametrize(
    "typed", [{"places": "4-3"}, {"places": "1-99999"}, {"source": "places:3"}, {"name": "x" * 61}]
)
def test_what_cannot_be_read_is_refused_beside_its_field(typed):
    hall = Hall(0, *GOLD_AND_SILVER, publish=False)
    assert [*save(editor(hall), 3, **typed).context["page"].stages[2].form.errors] == [*typed]


@pytest.mark.parametrize(
    "stage",
    [{"options": {"best_of": 10**9 + 1}}, {"options": {"time_limit": "x"}}, {"from": {"stage": 1}}],
)
def test_a_page_that_carries_a_wrong_stage_is_neither_simulated_nor_saved(stage):
    hall = Hall(0, publish=False)
    before, page, stages = plans_of(hall), editor(hall), json.dumps([KNOCKOUT | stage])
    assert press(page, "Mostrar", stages=stages).status_code == 200
    assert "notice--error" in press(page, "Salvar o formato", stages=stages).text
    assert plans_of(hall) == before


def origins(stages):
    """By name: the stage or category that each takes from, and its places."""
    graph = Graph(stages)
    return {
        graph[n].name: (graph[s.stage].name if s.stage else s.category, s.places)
        for n, s in graph.sources.items()
    }


def test_moving_and_removing_keep_each_stage_with_its_own():
    plan = in_each_category(GOLD_AND_SILVER, ["M", "F"])
    graph = Graph([read_stage(s | {"name": n}) for s, n in zip(plan, "abcxyz", strict=True)])
    before = origins(graph.stages)
    assert (before["x"], before["y"], before["z"]) == (
        ("F", None),
        ("x", None),
        ("x", [3, 4, 5, 6, 7]),
    )
    moves = [origins(moved_up(graph, number)) for number in range(8)]
    assert all(each == before for each in moves)
    assert ["".join(moves[number]) for number in (2, 3, 4)] == ["abcxyz", "acbxyz", "abxcyz"]
    assert origins(without(graph, 2)) == {k: v for k, v in before.items() if k != "b"}
    heirs = origins(without(graph, 4))
    assert (heirs["y"], heirs["z"]) == (("F", None), ("y", [3, 4, 5, 6, 7]))


def test_a_ready_plan_is_played_in_each_category_unless_that_is_unticked():
    hall = Hall(0, *PLANS["categories"].stages, publish=False)
    page = editor(hall)
    assert len(press(page, "Grupos e", in_each_category="").context["page"].stages) == 2
    save(press(page, "Grupos e"))
    assert plans_of(hall, "from") == [{"category": "Men"}, None, {"category": "Women"}, None]


def test_points_go_first_in_the_order_and_leave_it_again():
    hall = Hall(0, LEAGUE | {"tiebreaks": ["wins", "lot"]}, publish=False)
    assert "Escreva cada placar" in save(editor(hall), by_games="2x1 vale dois").text
    save(editor(hall), by_points="on", win=2, by_games="2 x 1: 2, 1", tiebreak_1="playoff")
    (plan,) = plans_of(hall)
    assert plan["tiebreaks"] == ["points", "wins", "playoff", "lot"]
    assert (plan["points"]["win"], plan["points"]["by_games"]) == (2, {"2-1": [2, 1]})
    save(editor(hall), by_points="")
    (plan,) = plans_of(hall)
    assert (plan["points"], plan["tiebreaks"]) == (None, ["wins", "playoff", "lot"])


@pytest.mark.parametrize(
    ("stages", "option", "typed", "stored"),
    [
        ([{"format": "swiss"}], "keep_clubs_apart", "always", "always"),
        ([{"format": "swiss"}], "keep_clubs_apart", "False", False),
        ([LEAGUE], "annul_withdrawn", "under_half", "under_half"),
        ([LEAGUE | {"groups": None}], "teams", "on", True),
        ([KNOCKOUT], "redraw", "on", True),
        ([KNOCKOUT | {"advance": 4}, LEAGUE], "advance", "10", 10),
    ],
)
def test_the_rarer_options_are_saved(stages, option, typed, stored):
    hall = Hall(0, *stages, publish=False)
    save(editor(hall), **{option: typed})
    assert plans_of(hall, option)[0] == stored


def test_one_button_adopts_the_nearest_plan_with_all_else_that_was_typed():
    hall = Hall(0, *GOLD_AND_SILVER, publish=False)
    refused = save(editor(hall), 3, name="Bronze", places="2, 3")
    assert ('value="2, 3"' in refused.text, "salvar assim mesmo" in refused.text) == (True, False)
    press(refused, "Usar esse formato", **{"3-name": "Lata"})
    assert plans_of(hall, "name")[2] == "Silver Series"  # it was not the plan that was shown
    press(refused, "Usar esse formato")
    assert (plans_of(hall, "name")[2], plans_of(hall, "from")[2]["places"]) == ("Bronze", [3])


def test_a_plan_too_large_for_the_entries_so_far_can_be_saved_anyway():
    hall = Hall(4, publish=False)
    refused = save(press(editor(hall), "Suíço e"))
    adopt, anyway = refused.context["page"].obstacle.buttons
    press(refused, anyway.label)
    assert plans_of(hall, "advance") == [8, None]
    press(save(editor(hall)), adopt.label)
    assert plans_of(hall, "advance") == [4, None]


def test_the_nearest_plan_is_offered_for_a_stage_in_play_too():
    hall = Hall(4, LEAGUE | {"advance": 2}, KNOCKOUT)
    press(save(editor(hall), advance=6), "Usar esse formato")
    assert plans_of(hall, "advance") == [4, None]


@pytest.mark.parametrize(
    ("stage", "typed", "added"),
    [
        ({"format": "single-elimination"}, {"third_place": "on"}, 1),
        ({"format": "double-elimination", "second_final": False}, {"second_final": "on"}, 1),
        (LEAGUE, {"legs": 2}, 6),
    ],
)
def test_matches_can_be_added_after_the_draw(stage, typed, added):
    hall = Hall(4, stage)
    before, answer = hall.matches.count(), save(editor(hall), **typed)
    if "data-question" in answer.text:
        confirm(answer.client, answer)
    assert hall.matches.count() == before + added
