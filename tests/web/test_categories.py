"""The pages of a sign-up with categories and questions."""

import pytest
from django.test import Client
from django.urls import reverse

from tests.categories import SHIRT, divided_hall, draw_stage
from tests.web.conftest import confirm, press, signed_in, text_of
from tournaments.services.entries.details import EntryDetails
from tournaments.services.entries.editing import add_entry, edit_entry
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db


def add(hall, category, *players, **more):
    return add_entry(hall.id, hall.organizer, EntryDetails(players, category=category, **more))


def opened(hall, page=""):
    return signed_in(hall).get(f"/o/{hall.slug}/entries/{page}")


def test_categories_are_added_renamed_and_removed():
    hall = divided_hall()
    add(hall, "Feminino", "Ana", "Bia")
    page = press(opened(hall, "signup/categories/"), "Adicionar", name="Misto", fee="0")
    assert "Ainda não há fase para: Misto" in text_of(page)
    assert hall.tournament.categories[-1] == {"name": "Misto", "fee": 0}
    old_tab = opened(hall, "signup/categories/?name=Feminino")
    assert "duas categorias" in text_of(press(old_tab, "Salvar", name="livre"))
    press(old_tab, "Salvar", cap="8")
    press(old_tab, "Salvar", name="Damas")
    assert hall.tournament.categories[1] == {"name": "Damas", "cap": 8, "fee": 3000}
    assert hall.tournament.entries.get().category == "Damas"
    assert "Não existe a categoria" in text_of(press(old_tab, "Salvar", cap="9"))
    for name in ("Damas", "Misto"):
        press(opened(hall, f"signup/categories/?name={name}"), "Remover")
    assert [each["name"] for each in hall.tournament.categories] == ["Livre", "Damas", "Sênior"]


def test_questions_are_added_moved_and_removed_after_a_warning():
    hall = divided_hall()
    page = press(opened(hall, "signup/questions/"), "Adicionar", wording="Recado")
    page = press(page, "Adicionar", wording="Camisa", kind="choice", choices="P")
    assert "de 2 a 40 opções" in text_of(page)
    page = press(page, "Adicionar", choices="P\r\nG\r\n")
    add(hall, "Livre", "Ana", "Bia", answers={"camisa": "G", "recado": "oi"})
    for _twice in range(2):
        press(page, "Subir")
    press(opened(hall, "signup/questions/?id=camisa"), "Salvar", wording="Tamanho")
    assert [each.label for each in hall.tournament.question_list] == ["Tamanho", "Recado"]
    question = press(opened(hall, "signup/questions/?id=recado"), "Remover")
    assert "1 inscrição respondeu em: Recado" in text_of(question)
    confirm(question.client, question)
    assert hall.tournament.entries.get().answers == {"camisa": "G"}


def test_the_public_form_tells_each_categorys_terms_and_keeps_what_was_typed():
    hall = divided_hall(questions=[SHIRT])
    page = Client().get(f"/s/{hall.slug}/")
    assert "Feminino · R$ 30,00 · Restam 2 vagas" in text_of(page)
    assert "Sênior · 60 anos ou mais · grátis" in text_of(page)
    typed = {"player_0": "Ana", "player_1": "Bia", "answer_camisa_0": "P", "answer_camisa_1": "G"}
    page = press(
        page, "Inscrever", category="Sênior", born_0="1950-01-01", born_1="1990-01-01", **typed
    )
    assert "em 15/06/2030 Bia tem 40" in text_of(page)
    assert "R$ 30,00" in text_of(press(page, "Inscrever", category="Feminino"))
    entry = hall.tournament.entries.get()
    assert (entry.answers, entry.birth_dates) == ({"camisa": ["P", "G"]}, [])


def test_the_organizer_is_asked_about_an_age_and_a_full_category():
    hall = divided_hall()
    young = {"player_0": "Ana", "player_1": "Bia", "born_0": "1990-01-01"}
    question = press(opened(hall, "?category=S%C3%AAnior"), "Inscrever", **young)
    assert "Ana tem 40" in text_of(question)
    confirm(question.client, question)
    add(hall, "Feminino", "Ana", "Lia")
    add(hall, "Feminino", "Eva", "Rita")
    assert "Ana também joga em Feminino" in text_of(opened(hall, "1/"))
    question = press(
        opened(hall, "?category=Feminino"), "Inscrever", player_0="Sol", player_1="Mel"
    )
    assert "As 2 vagas da categoria Feminino" in text_of(question)
    press(question, "Colocar na lista")
    assert hall.tournament.entries.waiting_list().get().category == "Feminino"


def test_a_category_that_is_not_drawn_stays_open_beside_one_in_play():
    hall = divided_hall(check_in=True)
    for category, players in [
        ("Livre", "AB"),
        ("Livre", "CD"),
        ("Feminino", "EF"),
        ("Feminino", "GH"),
    ]:
        add(hall, category, *players)
    hall.tournament.entries.filter(category="Livre").update(present=True)
    draw_stage(hall, 1)
    desk = text_of(opened(hall, "desk/?category=Feminino"))
    assert "E e F" in desk
    assert "A e B" not in desk
    assert "R$ 30,00" in desk
    assert "Retirar do torneio" not in text_of(opened(hall, "1/"))
    press(opened(hall, "3/"), "Salvar", seed="1")
    assert hall.tournament.entries.get(number=3).seed == 1
    assert "Retirar do torneio" in text_of(opened(hall, "3/"))
    for number, must_check_in in [(1, False), (3, True)]:
        hall.tournament.entries.update(present=False)
        phone, link = Client(), hall.tournament.entries.get(number=number).links.get()
        page = phone.post(reverse("join", args=[link.token]), follow=True)
        assert (reverse("player-check-in", args=[hall.slug, number]) in page.text) is must_check_in


def test_an_old_tab_wipes_no_answer_to_a_newer_question():
    hall = divided_hall()
    entry = add(hall, "Livre", "Ana", "Bia")
    old_tab = opened(hall, "1/")
    change_settings(hall.id, hall.organizer, questions=[SHIRT])
    edit_entry(hall.id, hall.organizer, entry.id, answers={"camisa": ["P", "G"]})
    press(old_tab, "Salvar", club="Itu")
    press(opened(hall, "1/"), "Salvar", answer_camisa_0="G")
    entry.refresh_from_db()
    assert (entry.club, entry.category, entry.answers) == ("Itu", "Livre", {"camisa": ["G", "G"]})
