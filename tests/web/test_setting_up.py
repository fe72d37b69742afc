"""The planner, the staff page, and links that were shared before the draw."""

import pytest
from bs4 import BeautifulSoup

from tests.hall import KNOCKOUT, Hall
from tests.web.conftest import confirm, press, signed_in, text_of
from tournaments.services.accounts.staff import invite_official, limit_referee
from tournaments.services.confirmation import UNASKED
from tournaments.services.draws.drawing import retract_draw
from tournaments.services.setup.circuits import save_circuit
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db
LONG_FINAL = {"final": {"best_of": 5}}
GROUPS = {"format": "round-robin", "groups": 2, "advance": 2}


def plans_of(hall, field):
    return [stage.plan[field] for stage in hall.tournament.stages.all()]


def use(hall, key, query=""):
    return signed_in(hall).post(f"/o/{hall.slug}/settings/planner/{key}/?{query}")


@pytest.mark.parametrize("publish", [False, True])
def test_the_planner_saves_its_tables_for_the_current_format(publish):
    hall = Hall(8, KNOCKOUT | {"round_options": LONG_FINAL}, tables=2, publish=publish)
    client, planner = signed_in(hall), f"/o/{hall.slug}/settings/planner/"
    assert "settings/tables" not in client.get(planner).text
    press(client.get(f"{planner}?tables=3"), "Usar 3 mesas")
    assert (hall.tournament.table_count, plans_of(hall, "round_options")) == (3, [LONG_FINAL])
    press(client.get(f"{planner}?tables="), "Usar mesas para todos")
    assert hall.tournament.table_count is None


def test_another_format_keeps_each_stages_options():
    first = {"options": {"best_of": 1}, "round_options": {"1": {"target": 15}}}
    last = {"options": {"best_of": 3}, "round_options": LONG_FINAL}
    hall = Hall(16, GROUPS | first, KNOCKOUT | last, publish=False)
    use(hall, "swiss")
    assert plans_of(hall, "format") == ["swiss", "single-elimination"]
    for field in first:
        assert plans_of(hall, field) == [first[field], last[field]]
    use(hall, "groups", "best_of=5")
    assert plans_of(hall, "options") == [{"best_of": 5}] * 2


def test_a_later_stages_games_stay_when_the_first_stage_set_none():
    hall = Hall(16, GROUPS, KNOCKOUT | {"options": {"best_of": 3}}, publish=False)
    use(hall, "swiss")
    assert plans_of(hall, "options") == [{"best_of": 1}, {"best_of": 3}]


def test_round_options_that_a_format_has_no_place_for_are_asked_about():
    hall = Hall(8, KNOCKOUT | {"round_options": LONG_FINAL}, publish=False)
    question = use(hall, "league")
    assert "não cabe neste formato" in text_of(question)
    assert plans_of(hall, "round_options") == [LONG_FINAL]
    confirm(question.client, question)
    assert plans_of(hall, "format") == ["round-robin"]


def test_starting_from_a_ready_plan_keeps_round_options_or_says_that_it_cannot():
    hall = Hall(8, KNOCKOUT | {"round_options": LONG_FINAL}, publish=False)
    editor = signed_in(hall).get(f"/o/{hall.slug}/settings/plan/")
    labels = {each.url.split("/")[-2]: each.label for each in editor.context["page"].ready_plans}
    assert "não cabe neste formato" in text_of(press(editor, labels["league"]))
    press(press(editor, labels["groups"]), "Salvar o formato")
    assert plans_of(hall, "round_options") == [{}, LONG_FINAL]


@pytest.mark.parametrize("tables", [8, None])
def test_tables_that_the_hall_lacks_are_asked_about(tables):
    hall = Hall(16, tables=tables)
    client = signed_in(hall)
    page = client.get(f"/o/{hall.slug}/staff/")
    warning = "vão só até a 8. Nenhum jogo será chamado para: 50-60."
    assert warning in text_of(press(page, "Convidar", name="Rita", tables="50 a 60"))
    question = press(page, "Salvar", tables="8, 50-60")
    assert warning in text_of(question)
    assert [each.tables for each in hall.tournament.staff.filter(role="referee")] == [[]]
    assert warning in text_of(confirm(client, question))
    assert "Salvo." in text_of(press(page, "Salvar", tables="1-8"))


def test_the_staff_page_tells_when_the_hall_shrinks(hall, organizer):
    limit_referee(hall.id, hall.organizer, hall.link.id, range(1, 101))
    change_settings(hall.id, hall.organizer, tables=90)
    page = organizer.get(f"/o/{hall.slug}/staff/")
    assert ("chamado para: 91-100." in text_of(page), 'value="1-100"' in page.text) == (True, True)


@pytest.mark.parametrize("typed", ["1 ao 3", "1 à 3", "1—3", "1 até 3"])
def test_a_range_of_tables_as_people_write_it(organizer, hall, typed):
    change_settings(hall.id, hall.organizer, tables=3)
    press(organizer.get(f"/o/{hall.slug}/staff/"), "Salvar", tables=typed)
    assert hall.tournament.staff.get(role="referee").tables == [1, 2, 3]


def test_mistyped_tables_stay_in_their_field(hall, organizer):
    answer = press(organizer.get(f"/o/{hall.slug}/staff/"), "Salvar", tables="as do fundo")
    assert ('value="as do fundo"' in answer.text, 'role="alert"' in answer.text) == (True, True)


def test_revoking_a_link_is_confirmed_and_enter_does_not_confirm(hall, organizer):
    question = press(organizer.get(f"/o/{hall.slug}/staff/"), "Cancelar o link")
    assert "Cancelar o link de Juca?" in text_of(question)
    assert ("autofocus" in question.text, hall.tournament.staff.filter(revoked=True).count()) == (
        False,
        0,
    )
    confirm(organizer, question)
    assert hall.tournament.staff.get(revoked=True) == hall.link


def test_enter_in_a_field_never_presses_a_harmful_button():
    hall = Hall(8, GROUPS, KNOCKOUT, publish=False)
    for role in ("committee", "organizer"):
        invite_official(hall.id, hall.organizer, "Bia", role)
    save_circuit(hall.organizer, None, name="Ano", tournaments=[])
    own = "staff staff/activity settings settings/rules settings/plan settings/planner"
    paths = [f"/o/{hall.slug}/{page}/" for page in [*own.split(), "settings/stages/1"]]
    client = signed_in(hall)
    for path in [*paths, "/new/", "/archives/", "/circuits/ano/edit/", "/code/"]:
        forms = BeautifulSoup(client.get(path).text, "html.parser").select("form")
        firsts = [form.button for form in forms if form.select("input:not([type=hidden])")]
        assert firsts, path
        for button in filter(None, firsts):
            assert not button.has_attr("formaction"), path
            assert not {"btn--alert", "btn--danger"} & {*button["class"]}, path


def assert_is_shared(hall, client):
    for path in ("/t/{}/regulation/", "/t/{}/", "/t/{}/tv/", "/s/{}/"):
        assert client.get(path.format(hall.slug)).status_code == 200, path


@pytest.mark.parametrize("setting", ["signup_open", "check_in"])
def test_closing_the_sign_up_or_the_check_in_breaks_no_shared_link(client, setting):
    hall = Hall(2, publish=False)
    change_settings(hall.id, hall.organizer, **{setting: False})
    assert client.get(f"/t/{hall.slug}/regulation/").status_code == 404
    for is_on in (True, False):
        change_settings(hall.id, hall.organizer, **{setting: is_on})
    assert_is_shared(hall, client)
    sent = {"player_0": "Y", "player_1": "Z"}
    assert client.post(f"/s/{hall.slug}/", sent).status_code == 403


def test_taking_the_draw_back_breaks_no_shared_link(hall, client):
    retract_draw(hall.id, hall.organizer, UNASKED, hall.match(1).draw_id)
    assert not hall.tournament.published
    assert_is_shared(hall, client)
