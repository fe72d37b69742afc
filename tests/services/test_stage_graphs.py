"""Stages that run at once: categories, divisions and consolation cups."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from tests.api.test_formats import api_of
from tests.events import event, game, hand, void
from tests.hall import KNOCKOUT, Hall, agreeing
from tests.web.conftest import confirm, press, signed_in, text_of
from tournaments.documents.archive.export import archive_file
from tournaments.queries.draws.placings import results_of
from tournaments.queries.hall.forecast import forecast_of
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.queries.matches.verification import disagreements
from tournaments.services.confirmation import Consent
from tournaments.services.draws import drawing
from tournaments.services.entries.editing import edit_entry, remove_entry
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.problems import Conflict, Malformed
from tournaments.services.setup.archives import import_archive

pytestmark = [pytest.mark.django_db, pytest.mark.thorough]
PLAIN = {"format": "single-elimination"}
GOLD_AND_SILVER = [
    {"format": "round-robin", "groups": 2, "advance": 2},
    PLAIN | {"name": "Série Ouro"},
    PLAIN | {"name": "Série Prata", "from": {"stage": 1, "places": [3, 4]}},
]
WITH_A_CUP = [PLAIN, PLAIN | {"name": "Consolação", "from": {"stage": 1, "losers_of_round": 1}}]
BY_CATEGORY = [PLAIN | {"from": {"category": name}} for name in ("Masculino", "Feminino")]


def placings(hall):
    api, base = api_of(hall)
    numbers = {entry.id: n for n, entry in hall.entries.items()}
    return {
        numbers[row["entry"]]: (row["category"], row["place"], row["title"], row["title_place"])
        for row in api.get(f"{base}/placings/").json()["results"]
    }


def divisions():
    """The groups are D1, D4, D5, D8 and D2, D3, D6, D7."""
    hall = Hall(8, *GOLD_AND_SILVER)
    hall.play_out()
    hall.draw(), hall.draw()
    return hall


def categories(**settings):
    hall = Hall(0, *BY_CATEGORY, publish=False, **settings)
    hall.enter(4, category="masculino")
    hall.enter(2, category="Feminino")
    return hall


def test_each_division_has_its_podium_and_places_run_through_both():
    hall = divisions()
    assert (hall.in_stage(2), hall.in_stage(3)) == ({1, 2, 3, 4}, {5, 6, 7, 8})
    assert hall.tournament.tables.exclude(match=None).count() == 4
    hall.play_out()
    found = placings(hall)
    assert (found[1], found[5]) == (("", 1, "Série Ouro", 1), ("", 5, "Série Prata", 1))
    assert sorted(row[1] for row in found.values()) == [1, 2, 3, 3, 5, 6, 7, 7]


def test_a_correction_that_moves_a_dupla_from_ouro_to_prata_is_previewed():
    hall = divisions()
    number = hall.between(4, 5)
    order = 1 if hall.sides(number)[0] == 5 else -1
    client = signed_in(hall)
    typed = "x".join(map(str, (12, 5)[::order]))
    page = press(client.get(f"/o/{hall.slug}/sheets/{number}/"), "Salvar", scores=typed)
    while "muda de fase" not in text_of(page):
        page = confirm(client, page)
    assert "D4 muda de fase: sai de Série Ouro e entra em Série Prata." in text_of(page)
    assert 4 in hall.in_stage(2)
    confirm(client, page)
    assert (hall.in_stage(2), hall.in_stage(3)) == ({1, 2, 3, 5}, {4, 6, 7, 8})


def test_one_that_leaves_between_the_two_draws_moves_nobody_up():
    hall = Hall(8, *GOLD_AND_SILVER)
    hall.play_out()
    hall.draw(stage=3)
    withdraw(hall.id, hall.organizer, hall.entries[4].id, Consent())
    hall.draw()
    assert (hall.in_stage(2), hall.in_stage(3)) == ({1, 2, 3}, {5, 6, 7, 8})
    hall.play_out()
    assert placings(hall)[4] == ("", 4, "Série Ouro", 4)


def test_taking_one_division_back_leaves_the_other():
    hall = divisions()
    api, base = api_of(hall)
    assert api.post(f"{base}/draw/retraction/", {"stage": 1}).status_code == 409
    assert api.post(f"{base}/draw/retraction/", {"stage": 2}).status_code == 204
    assert (hall.in_stage(2), hall.in_stage(3)) == (set(), {5, 6, 7, 8})
    hall.draw()
    assert [*hall.matches.filter(stage__number=2).values_list("number", flat=True)] == [13, 14, 15]


def test_a_consolation_cup_waits_for_those_who_had_a_bye():
    hall = Hall(6, *WITH_A_CUP)
    for number in (hall.between(4, 5), hall.between(3, 6)):
        hall.win(number)
    with pytest.raises(Conflict, match="still to be played"):
        hall.draw(stage=2)
    hall.beat(1, 4), hall.beat(3, 2)
    hall.draw()
    assert hall.in_stage(2) == {2, 5, 6}
    hall.play_out()
    assert placings(hall)[2] == ("", 4, "Consolação", 1)


def test_a_result_in_the_main_bracket_leaves_the_cups_draft_alone():
    hall = Hall(8, *WITH_A_CUP)
    for number in range(1, 5):
        hall.win(number)
    draft = drawing.draw(hall.id, hall.organizer)
    hall.win(5)
    assert drawing.draw(hall.id, hall.organizer, publish=True).id == draft.id


def test_reopening_a_first_round_holds_the_cup_and_the_new_loser_takes_its_place():
    hall = Hall(8, *WITH_A_CUP)
    for number in range(1, 5):
        hall.win(number)
    hall.draw()
    hall.post(1, void(0))
    assert not hall.matches.filter(stage__number=2, status="ready").exists()
    hall.post(1, game(5, 12))
    assert hall.in_stage(2) == {1, 5, 6, 7}
    assert hall.matches.filter(stage__number=2, status="ready").count() == 2


def test_categories_are_drawn_apart_and_each_has_its_first_place():
    hall = categories()
    api, base = api_of(hall)
    assert api.post(f"{base}/draw/", {"stage": 2, "publish": True}).json()["stage"] == 2
    assert api.post(f"{base}/draw/", {"publish": True}).json()["stage"] == 1
    hall.play_out()
    found = placings(hall)
    assert (found[1][:2], found[5][:2]) == (("Masculino", 1), ("Feminino", 1))


def test_a_category_stays_open_while_another_plays():
    hall = categories()
    hall.draw(stage=1)
    hall.enter(category="Feminino", seed=1)
    remove_entry(hall.id, hall.organizer, hall.entries[5].id)
    with pytest.raises(Conflict, match="remove the dupla instead"):
        withdraw(hall.id, hall.organizer, hall.entries[6].id, Consent())
    with pytest.raises(Conflict, match="Its category is drawn"):
        edit_entry(hall.id, hall.organizer, hall.entries[1].id, category="Feminino")
    hall.draw()
    assert hall.in_stage(2) == {6, 7}


def test_each_category_keeps_its_own_draft():
    hall = categories()
    first, _second = (drawing.draw(hall.id, hall.organizer, stage=n) for n in (1, 2))
    hall.enter(category="Feminino")
    assert drawing.draw(hall.id, hall.organizer, publish=True).id == first.id
    assert hall.numbers_in(drawing.draw(hall.id, hall.organizer, publish=True).layout) == {5, 6, 7}


def test_no_draw_leaves_a_dupla_with_no_category_out_in_silence():
    hall = categories()
    hall.enter()
    with pytest.raises(Conflict, match=r"No stage takes these.*D7"):
        hall.draw()
    with pytest.raises(Malformed, match="There is no category “Femenino”"):
        hall.enter(category="Femenino")


@pytest.mark.parametrize("tables", [None, 8])
def test_a_person_in_two_categories_is_never_called_to_two_tables(tables):
    hall = categories(tables=tables)
    hall.enter(category="Feminino", players=["Cida", hall.entries[1].player_names[0].upper()])
    hall.enter(category="Feminino")
    hall.draw(), hall.draw()
    his, hers = (hall.matches.filter(sides__entry=hall.entries[n]).first() for n in (1, 7))
    assert (bool(his.table), bool(hers.table)) == (True, False)
    forecast = forecast_of(hall.tournament)
    assert forecast.calls[hers.id] - timezone.now() > timedelta(minutes=10)
    assert "em outra categoria" in text_of(Client().get(f"/t/{hall.slug}/entries/7/"))
    hall.win(his.number, side=hall.sides(his.number).index(1) ^ 1)
    assert hall.match(hers.number).table


def test_playing_uncalled_sends_back_the_players_other_call():
    hall = categories()
    hall.enter(category="Feminino", players=["Cida", hall.entries[1].player_names[0]])
    hall.enter(category="Feminino")
    hall.draw(), hall.draw()
    his, hers = (hall.matches.filter(sides__entry=hall.entries[n]).first() for n in (1, 7))
    hall.post(hers.number, hand(0))
    assert hall.match(his.number).table is None


def test_the_draws_page_goes_from_one_category_to_the_next():
    hall = categories()
    client, address = signed_in(hall), f"/o/{hall.slug}/draw/"
    sent = press(client.get(f"{address}?stage=2"), "Sortear")
    draft = client.get(sent.url) if sent.status_code == 302 else sent
    assert "Rascunho: Feminino · Mata-mata" in text_of(draft)
    press(draft, "Publicar")
    assert (hall.in_stage(1), hall.in_stage(2)) == (set(), {5, 6})
    assert "Sorteio: Masculino · Mata-mata" in text_of(client.get(address))


def test_a_plan_that_sends_an_entry_to_two_stages_is_refused_with_the_nearest():
    api, base = api_of(Hall(8, publish=False))
    greedy = [*GOLD_AND_SILVER[:2], PLAIN | {"from": {"stage": 1, "places": [2, 3]}}]
    error = api.patch(f"{base}/", {"stages": greedy}).json()["error"]
    assert error["code"] == "invalid_plan"
    assert (
        "also play stage 2. The nearest plan that works: stage 3 taking place 3" in error["message"]
    )
    assert api.patch(f"{base}/", {"stages": error["nearest"]}).status_code == 200


def test_a_division_can_be_added_after_the_other_is_drawn():
    hall = Hall(8, *GOLD_AND_SILVER[:2])
    hall.play_to_the_end()
    hall.replan(*GOLD_AND_SILVER)
    hall.draw()
    assert hall.in_stage(3) == {5, 6, 7, 8}
    with pytest.raises(Conflict, match="Stage 3 is already drawn"):
        hall.replan(*GOLD_AND_SILVER[:2], KNOCKOUT | {"from": {"stage": 1, "places": [3]}})


def test_a_graph_travels_whole_in_its_archive():
    hall = categories(club_ranking={"by": "wins"})
    cup = PLAIN | {"name": "Consolação", "from": {"stage": 1, "losers_of_round": 1}}
    hall.replan(BY_CATEGORY[0] | {"third_place": True}, BY_CATEGORY[1], cup)
    hall.draw()
    hall.replan(*BY_CATEGORY, cup)  # which leaves a match that is no longer played
    hall.play_to_the_end()
    copy = import_archive(hall.organizer, archive_file(hall.tournament))
    assert [*disagreements(copy)] == []
    assert (copy.categories, copy.club_ranking) == (hall.tournament.categories, {"by": "wins"})
    assert [(each.entry.number, each.place, each.title) for each in results_of(copy).placings] == [
        (number, row[1], row[2]) for number, row in placings(hall).items()
    ]
    assert copy.matches.published().with_sides().last().stage_label == "Masculino · Consolação"


def test_a_division_that_is_drawn_again_takes_nobody_who_is_still_in_the_other():
    hall = Hall(10, *GOLD_AND_SILVER)
    hall.play_out()
    hall.draw(stage=2)
    withdraw(hall.id, hall.organizer, hall.entries[4].id, Consent())
    hall.draw(stage=3)
    drawing.retract_draw(hall.id, hall.organizer, Consent(), stage=2)
    hall.draw(stage=2)
    assert (hall.in_stage(2), hall.in_stage(3)) == ({1, 2, 3, 5}, {6, 7, 8, 9})


def test_a_category_goes_with_its_stage_unless_it_has_entries():
    hall = Hall(0, *BY_CATEGORY, publish=False)
    hall.enter(category="Feminino")
    hall.replan(PLAIN)
    assert hall.tournament.categories == [{"name": "Feminino"}]


def test_one_that_moves_to_the_other_division_leaves_every_later_draw_of_its_old_one():
    hall = Hall(8, *GOLD_AND_SILVER[:2], GOLD_AND_SILVER[2] | {"redraw": True})
    hall.play_to_the_end()
    with pytest.raises(Conflict) as asked:
        hall.beat(5, 4)
    hall.beat(5, 4, cascade=asked.value.details["matches"])
    assert not hall.matches.filter(stage__number=3, sides__entry=hall.entries[5]).exists()
    hall.play_to_the_end()
    assert placings(hall)[4] == ("", 5, "Série Prata", 1)


def test_the_finals_of_two_unnamed_divisions_are_told_apart():
    hall = Hall(8, *(stage | {"name": ""} for stage in GOLD_AND_SILVER))
    hall.play_to_the_end()
    titles = [MatchSummary(match).title for match in hall.matches.filter(phase="final")]
    assert titles == ["Final", "Stage 3 · Final"]


def test_those_sent_on_from_the_middle_of_a_league_stay_ahead_of_those_below():
    hall = Hall(6, {"format": "round-robin"}, PLAIN | {"from": {"stage": 1, "places": [3, 4]}})
    hall.play_to_the_end()
    assert hall.places() == {n: n for n in range(1, 7)}


def test_a_cup_stands_only_on_the_rounds_that_its_losers_came_from():
    hall = Hall(8, WITH_A_CUP[0] | {"redraw": True}, WITH_A_CUP[1])
    hall.play_out()
    hall.draw(stage=1), hall.draw(stage=2)
    drawing.retract_draw(hall.id, hall.organizer, Consent(), stage=1)
    assert len(hall.in_stage(2)) == 4
    with pytest.raises(Conflict, match="not the latest"):
        drawing.retract_draw(hall.id, hall.organizer, Consent(), stage=1)


def test_a_draft_is_not_published_past_a_dupla_with_no_category():
    hall = categories()
    drawing.draw(hall.id, hall.organizer)
    hall.enter()
    with pytest.raises(Conflict, match="No stage takes these"):
        drawing.draw(hall.id, hall.organizer, publish=True)


def test_categories_with_a_player_in_common_do_not_become_one_draw():
    hall = categories()
    hall.enter(category="Feminino", players=hall.entries[1].player_names)
    with pytest.raises(Conflict, match="D1; D7"):
        hall.replan(PLAIN)


def test_a_lone_dupla_is_no_champion_while_another_category_has_a_draw_to_come():
    groups = {"format": "round-robin", "advance": 2, "from": {"category": "A"}, "name": "Chaves"}
    hall = Hall(0, groups, PLAIN, PLAIN | {"from": {"category": "B"}}, publish=False)
    hall.enter(3, category="A")
    hall.enter(category="B")
    hall.draw()
    hall.play_out()
    assert 4 not in hall.places()
    assert hall.match(1).stage_label == "A · Chaves"


def corrected(hall, winner, loser, **guards):
    api, number = api_of(hall)[0], hall.between(winner, loser)
    result = event("result", winner=hall.sides(number).index(winner))
    body = {"events": [void(0), result], **guards}
    return api.post(f"/api/v1/matches/{hall.match(number).id}/events/", body)


def test_a_division_drawn_after_the_other_was_kept_takes_whoever_that_left_out():
    hall = Hall(8, *GOLD_AND_SILVER)
    hall.play_out()
    hall.draw(stage=2)
    assert corrected(hall, 5, 4, keep_draw=True).status_code == 201
    hall.play_to_the_end()
    assert (hall.in_stage(2), hall.in_stage(3)) == ({1, 2, 3, 4}, {5, 6, 7, 8})
    assert len(placings(hall)) == 8


def test_a_cup_follows_its_bracket_even_where_draws_are_kept():
    hall = Hall(4, *WITH_A_CUP)
    hall.win(1), hall.win(2), hall.draw()
    assert corrected(hall, 4, 1, keep_draw=True).status_code == 201
    assert hall.in_stage(2) == {1, 3}


def test_publishing_a_second_category_asks_nothing_and_an_old_tab_is_told():
    hall = categories()
    hall.draw(stage=2)
    client, address = signed_in(hall), f"/o/{hall.slug}/draw/?stage=1"
    old_tab = client.get(address)
    press(old_tab, "Sortear")
    press(client.get(address), "Publicar")
    assert hall.in_stage(1) == {1, 2, 3, 4}
    answer = press(old_tab, "Sortear")
    shown = client.get(answer.url) if answer.status_code == 302 else answer
    assert "Não há o que sortear" in text_of(shown)


def test_a_reversed_first_round_swaps_two_duplas_between_the_cup_and_a_held_stage():
    hall = Hall(6, PLAIN | {"advance": 2}, WITH_A_CUP[1], PLAIN | {"from": {"stage": 1}})
    hall.beat(4, 5), hall.beat(3, 6), hall.beat(4, 1), hall.beat(2, 3)
    hall.draw(), hall.draw()
    agreeing(lambda consent: hall.beat(5, 4, cascade=consent.cascade))
    assert (hall.in_stage(2), hall.in_stage(3)) == ({1, 4, 6}, {2, 5})
    hall.beat(1, 5)
    assert (hall.in_stage(2), hall.in_stage(3)) == ({4, 6}, {1, 2})
