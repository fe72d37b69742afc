from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.hall import Hall
from tests.series import NO_THIRD_PLACE, Series, duplas, entry
from tests.web.conftest import confirm, press, text_of
from tournaments.services.draws.drawing import draw
from tournaments.services.entries.editing import add_entry, edit_entry, remove_entry
from tournaments.services.setup.tournaments import change_settings


class Road(Series):
    def __init__(self):
        super().__init__()
        self.final = self.open("Final")

    def send(self, *halls, top=2, **fields):
        body = {"from": [getattr(each, "slug", each) for each in halls], "top": top, **fields}
        return self.api.post(f"/api/v1/tournaments/{self.final.slug}/entries/qualifiers/", body)

    def added(self, *halls, **fields):
        answer = self.send(*halls, **fields)
        assert answer.status_code == 201, answer.text
        return [each["name"] for each in answer.json()["results"]]

    def refusal(self, *halls, **fields):
        before, answer = self.final.tournament.version, self.send(*halls, **fields)
        assert self.final.tournament.version == before
        return {"status": answer.status_code, **answer.json()["error"]}

    def preview(self, *halls, top=2, **typed):
        page = self.client.get(f"/o/{self.final.slug}/entries/qualifiers/")
        ticked = {"own": [each.slug for each in halls]} if halls else {}
        return press(page, "Ver quem entra", top=top, **ticked, **typed)

    @property
    def entries(self):
        return self.final.tournament.entries.listed()


@pytest.fixture
def road(db):
    return Road()


def test_the_best_enter_in_the_order_given_with_a_link_and_nothing_private(road):
    best = replace(entry("Ana/Zé", "Bravos", "Jaú"), contact="9999", reserves=["Bia"])
    first, second = road.play("Jaú", best, *duplas("BCD")), road.play("Bauru", *duplas("EFGH"))
    assert road.added(second, first, second) == ["E", "F", "Bravos", "B"]
    came = road.entries.get(number=3)
    assert (came.player_names, came.club, came.contact, came.seed) == (
        ["Ana", "Zé"],
        "Jaú",
        "",
        None,
    )
    assert came.links.count() == 1


def test_a_place_passes_down_once_however_often_it_is_sent(road):
    first, second = road.play("Jaú", *duplas("ABCD")), road.play("Bauru", *duplas("BEFG"))
    add_entry(road.final.id, road.actor, entry("a2/A1", "By hand"))
    assert road.added(first, second) == ["B", "C", "E", "F"]
    edit_entry(road.final.id, road.actor, road.entries.get(name="C").id, players=["C1", "Other"])
    version = road.final.tournament.version
    assert road.added(first, second) == road.added(second) == road.added(second, first) == []
    assert road.final.tournament.version == version
    assert road.added(first, second, top=3) == ["D", "G"]
    assert "Entrou antes, mas agora não teria vaga" in text_of(road.preview(first))


def test_a_line_inside_a_shared_place_waits_for_a_pick(road):
    first = road.play("Jaú", *duplas("ABCD"), plan=NO_THIRD_PLACE)
    second = road.play("Bauru", *duplas("EFGH"), plan=NO_THIRD_PLACE)
    c, d, g = first.entries[3].id, first.entries[4].id, second.entries[3].id
    error = road.refusal(first, second, top=3)
    assert (error["status"], error["code"], error["tournament"]) == (409, "tied", "jau")
    assert (error["entries"], error["places_left"], len(error["ties"])) == ([c, d], 1, 2)
    assert road.refusal(first, second, top=3, picks=[c, d, g])["tournament"] == "jau"
    assert road.refusal(first, second, top=3, picks=[d])["tournament"] == "bauru"
    assert road.refusal(first, top=3, picks=[g])["field"] == "picks"
    assert road.added(first, second, top=3, picks=[d, g]) == [*"ABDEFG"]
    assert road.added(first, second, top=3) == road.added(first, top=3, picks=[c]) == []
    assert road.added(first, top=9) == ["C"]


def test_a_tie_is_no_tie_when_one_of_the_two_is_in_already(road):
    add_entry(road.final.id, road.actor, *duplas("C"))
    assert road.added(road.play("Jaú", *duplas("ABCD"), plan=NO_THIRD_PLACE), top=3) == [*"ABD"]


def test_one_that_was_removed_comes_back_only_if_picked(road):
    first, second = road.play("Jaú", *duplas("ABCD")), road.play("Bauru", *duplas("AEFG"))
    road.added(first)
    remove_entry(road.final.id, road.actor, road.entries.get(name="A").id)
    assert road.added(first, second) == ["E", "F"]
    assert road.added(first, picks=[first.entries[1].id]) == ["A"]
    assert road.added(first, second, picks=[first.entries[1].id]) == []


def test_an_unfinished_qualifier_is_left_for_later(road):
    first, second = road.play("Jaú", *duplas("ABCD")), road.open("Bauru", *duplas("EFGH"))
    assert road.refusal(second)["code"] == "not_finished"
    assert road.send(first, second).json()["unfinished"] == ["bauru"]
    assert road.added(first, road.finish(second)) == ["E", "F"]


def test_a_strangers_tournament_will_do_once_it_is_published(road):
    theirs = Hall(4, publish=False)
    hidden, unknown = road.refusal(theirs), road.refusal("nowhere")
    assert hidden["message"].replace(theirs.slug, "nowhere") == unknown["message"]
    theirs.draw()
    theirs.play_out()
    page = road.preview(others=f"https://tento.example/t/{theirs.slug}/places/\r\n")
    assert "2 duplas inscritas." in text_of(press(page, "Inscrever 2 duplas"))


def test_what_cannot_be_a_qualifier_is_named(road):
    alone = road.play("Cacheta", entry("Ana"), entry("Rui"), plan=NO_THIRD_PLACE)
    for wrong in (alone.slug, road.final.slug, "nowhere"):
        error = road.refusal(wrong)
        assert (error["status"], error["field"], error["tournament"]) == (400, "from", wrong)
    assert (road.refusal()["field"], road.refusal(alone, top=0)["field"]) == ("from", "top")
    assert "com 1 de cada lado" in text_of(road.preview(others=alone.slug))


def test_a_name_that_is_taken_says_where_it_comes_from(road):
    halls = [
        road.play("Etapa", entry(f"A{n}/B{n}", "Amigos", club), *duplas("Z"), plan=NO_THIRD_PLACE)
        for n, club in enumerate(["", "Jaú", "", ""])
    ]
    assert road.added(*halls, top=1) == [
        *("Amigos", "Amigos (Jaú)", "Amigos (Etapa)", "Amigos (Etapa 2)")
    ]


def test_a_player_with_two_partners_is_asked_about_unless_they_met(road):
    first = road.play("Jaú", entry("Ana/Zé"), entry("Ana/Zé", "Outros"), plan=NO_THIRD_PLACE)
    second = road.play("Bauru", entry("Ana/Rui"), *duplas("B"), plan=NO_THIRD_PLACE)
    assert road.added(first) == ["Ana e Zé", "Outros"]
    assert road.refusal(second)["confirm_with"] == "namesakes"
    assert "Ana já joga em “Ana e Zé”" in text_of(road.preview(second))
    assert road.added(second, namesakes=True) == ["Ana e Rui", "B"]


def test_each_category_sends_its_best(road):
    entries = [replace(e, category=c) for c in ("Livre", "Sênior") for e in duplas("AB")]
    both = road.play("Jaú", *entries, plan=NO_THIRD_PLACE, categories=["Livre", "Sênior"])
    assert road.added(both, top=1) == ["A", "B"]
    road.final = road.open("Só livre", categories=["Livre"])
    assert "Sênior" in road.refusal(both)["message"]
    assert "Crie essa categoria" in text_of(road.preview(both))
    road.final = road.open("Estadual", categories=["livre", "senior"])
    assert road.added(both, top=1) == ["A", "A"]
    assert [each.category for each in road.entries] == ["livre", "senior"]


def test_after_the_draw_they_are_late_entries_all_or_none(road):
    first = road.play("Jaú", *duplas("ABCD"))
    road.final = road.open("Sorteada", *duplas("XYZ"))
    draw(road.final.id, road.actor, seed=1, publish=True)
    assert road.refusal(first)["code"] == "no_room"
    assert road.added(first, top=1) == ["A"]
    assert road.final.matches.filter(sides__entry=road.entries.signed_up().get(name="A")).exists()


def test_the_queries_do_not_grow_with_the_entries(road):
    first, counts = road.play("Jaú", *duplas("ABCDEF")), []
    for top in (1, 6):
        with CaptureQueriesContext(connection) as queries:
            road.added(first, top=top)
        counts.append(len(queries))
    assert counts[1] <= counts[0] + 1  # the final's own players, once it has some


def test_the_page_saves_only_what_it_showed(road):
    first = road.play("Jaú", *duplas("ABCD"), plan=NO_THIRD_PLACE)
    page = road.preview(first, top=3)
    assert "Há 2 no 3º lugar. Marque quem avança (vagas: 1)." in text_of(page)
    assert page.context["page"].preview.save_label == ""
    page = press(page, "Usar estas escolhas", picks=first.entries[3].id)
    page = press(page, "Inscrever 3 duplas", picks=first.entries[4].id)
    assert ("A lista mudou desde a prévia" in text_of(page), road.entries.count()) == (True, 0)
    assert "3 duplas inscritas." in text_of(press(page, "Inscrever 3 duplas"))
    assert "já estão inscritos" in text_of(press(page, "Inscrever 3 duplas"))
    assert [each.name for each in road.entries] == [*"ABD"]


def test_the_page_asks_before_going_over_the_places(road):
    change_settings(road.final.id, road.actor, signup_cap=2)
    question = press(road.preview(road.play("Jaú", *duplas("ABCD")), top=3), "Inscrever 3")
    assert road.entries.count() == 0
    confirm(road.client, question)
    assert (road.entries.count(), road.final.tournament.signup_cap) == (3, 3)


def test_the_form_remembers_the_qualifiers_that_have_sent_someone(road):
    sent = road.play("Jaú", *duplas("ABCD"))
    road.added(sent)
    page = road.client.get(f"/o/{road.final.slug}/entries/qualifiers/")
    ticked = BeautifulSoup(page.text, "html.parser").select("[name=own][checked]")
    assert [each["value"] for each in ticked] == [sent.slug]
