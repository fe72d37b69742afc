"""Fixed games, fixed hands and draws: on a stage's page, and through the planner."""

import pytest

from tests.api.conftest import client_with
from tests.hall import KNOCKOUT, Hall
from tests.web.conftest import press, signed_in, text_of
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db
LEAGUE = {"format": "round-robin"}
LONG_FINAL = {"final": {"best_of": 5}}


def rules_of(hall):
    return signed_in(hall).get(f"/o/{hall.slug}/settings/stages/1/")


def plan_of(hall):
    return hall.tournament.stages.first().plan


def planned(hall, query):
    client = client_with(api_token_for(hall.user.username))
    answer = client.get(f"/api/v1/tournaments/{hall.slug}/planner/?{query}")
    if answer.status_code != 200:
        return answer.status_code
    return {each["key"]: each for each in answer.json()["results"]}


def test_fixed_games_and_a_best_of_replace_each_other():
    hall = Hall(4, KNOCKOUT | {"options": {"best_of": 3}, "round_options": LONG_FINAL})
    assert (
        "data-form-error" in press(rules_of(hall), "Salvar", best_of="fixed", fixed_games="").text
    )
    press(rules_of(hall), "Salvar", best_of="fixed")
    lengths = [(m.length.fixed_games, m.length.best_of) for m in hall.matches]
    assert (lengths[0], lengths[-1]) == ((2, 1), (None, 5))
    press(rules_of(hall), "Salvar", best_of="3", **{"final:best_of": "fixed-4"})
    plan = plan_of(hall)
    assert (plan["options"], plan["round_options"]) == (
        {"best_of": 3},
        {"final": {"fixed_games": 4}},
    )
    press(rules_of(hall), "Salvar", **{"final:best_of": ""})
    assert plan_of(hall)["round_options"] == {}


def test_a_final_with_its_own_target_is_not_played_for_the_stages_hands():
    hall = Hall(4)
    press(rules_of(hall), "Salvar", fixed_hands=10, **{"final:target": 15})
    assert [m.length.fixed_hands for m in hall.matches] == [10, 10, 10, None]
    assert "só um dos dois" in press(rules_of(hall), "Salvar", **{"final:fixed_hands": 14}).text
    press(rules_of(hall), "Salvar", **{"final:target": ""})
    assert hall.match(4).length.fixed_hands == 10


def test_draws_are_offered_only_where_a_game_can_end_level():
    assert 'name="draws"' not in rules_of(Hall(0, LEAGUE, publish=False)).text
    hall = Hall(2, LEAGUE, ruleset="generic")
    press(rules_of(hall), "Salvar", draws="on")
    assert (hall.match(1).length.may_be_drawn, plan_of(hall)["tiebreaks"][0]) == (True, "points")


def test_the_planner_keeps_fixed_games_unless_asked_otherwise():
    options = {"fixed_games": 2, "fixed_hands": 6}
    hall = Hall(0, LEAGUE | {"options": options}, publish=False)
    found = [planned(hall, f"entries=4&{q}")["double"] for q in ("", "best_of=1", "fixed_games=4")]
    assert [each["stages"][0]["options"] for each in found] == [
        options,
        {"best_of": 1, "fixed_hands": 6},
        options | {"fixed_games": 4},
    ]
    assert planned(hall, "entries=4&best_of=3&fixed_games=2") == 400
    signed_in(hall).post(f"/o/{hall.slug}/settings/planner/points/?entries=4")
    assert (plan_of(hall)["options"], plan_of(hall)["points"]["win"]) == (options, 3)


def test_the_planner_has_the_old_keys_and_counts_the_new_plans():
    hall = Hall(0, KNOCKOUT | {"round_options": LONG_FINAL}, publish=False)
    plans = planned(hall, "entries=12&clubs=4")
    assert plans.keys() >= {"current", "knockout", "groups", "swiss", "double", "league"}
    keys = ("gold-and-silver", "categories", "consolation", "points", "teams")
    assert [plans[key]["outlook"]["matches"] for key in keys] == [30, 12, 17, 66, 18]
    assert [[s["round_options"] for s in plans[key]["stages"]] for key in keys[:2]] == [
        [{}, LONG_FINAL, {}],
        [LONG_FINAL, LONG_FINAL],
    ]


def test_the_planner_keeps_each_category_with_its_own_options():
    stages = [
        KNOCKOUT | {"from": {"category": "Livre"}, "round_options": LONG_FINAL},
        KNOCKOUT | {"from": {"category": "60+"}, "options": {"best_of": 3}},
    ]
    hall = Hall(0, *stages, publish=False)
    client, planner = signed_in(hall), f"/o/{hall.slug}/settings/planner/"
    assert "Livre e 60+: Grupos, depois Mata-mata." in text_of(client.get(f"{planner}?entries=16"))
    client.post(f"{planner}groups/?entries=16")
    saved = [stage.plan for stage in hall.tournament.stages.all()]
    assert [each["options"]["best_of"] for each in saved] == [1, 1, 3, 3]
    assert [each["round_options"] for each in saved] == [{}, LONG_FINAL, {}, {}]
    assert "Regras dos jogos: 60+ · Grupos" in text_of(client.get(f"/o/{hall.slug}/settings/"))


def test_the_planner_divides_by_the_tournaments_own_categories():
    hall = Hall(0, publish=False)
    change_settings(hall.id, hall.organizer, categories=[{"name": "A"}, {"name": "B"}])
    stages = planned(hall, "entries=4")["categories"]["stages"]
    assert [each["from"] for each in stages] == [{"category": "A"}, {"category": "B"}]
