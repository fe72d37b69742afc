"""Putting a list right in its preview. What is on the screen is what is saved."""

from copy import copy

import pytest

from tests.hall import Hall
from tests.web.conftest import confirm, signed_in
from tests.web.preview import Preview
from tournaments.services.entries.attendance import mark
from tournaments.services.entries.editing import edit_entry, remove_entry
from tournaments.services.setup.tournaments import change_settings


@pytest.fixture
def hall(db):
    return Hall(0, publish=False)


@pytest.fixture
def paste(hall):
    client = signed_in(hall)
    return lambda text, **fields: Preview(client, hall, text, **fields)


def names(hall, **filters):
    return [entry.name for entry in hall.tournament.entries.listed().filter(**filters)]


def entry(hall, name):
    return hall.tournament.entries.listed().get(name=name)


def test_edits_are_saved_with_no_other_tap(hall, paste):
    preview = paste("Torneio do Bar\n1. Ana e Rui\n2. Lia e Gil ✅\n3. Eva e Ivo")
    preview.edit("Ana e Rui", player_1="Rui Paz", name="Zap", club="Vila", paid_by="0")
    preview.edit("Eva e Ivo", standing="left_out")
    preview.edit("Torneio do Bar", standing="in", player_0="Téo", player_1="Bel")
    assert "3 duplas inscritas" in preview.save().text
    assert names(hall) == ["Téo e Bel", "Zap", "Lia e Gil"]
    zap = entry(hall, "Zap")
    assert (zap.player_names, zap.club, zap.shares_paid) == (["Ana", "Rui Paz"], "Vila", ["Ana"])


def test_doubtful_rows_come_first_and_hold_the_list_until_answered(hall, paste):
    preview = paste(
        "1. Ana e Rui\n2. Juca\n3. Lia e Gil - chega de ônibus\n4. Eva e Ivo - traz a caixa"
    )
    assert [*preview.sections().items()][:2] == [
        ("Para responder", ["2. Juca"]),
        ("Para conferir", ["4. Eva e Ivo - traz a caixa"]),
    ]
    preview.edit("Ana e Rui", name="Zap").save()
    assert (names(hall), "Nada foi salvo" in preview.text) == ([], True)
    preview.edit("2. Juca", player_1="Beto").save()
    assert names(hall) == ["Zap", "Juca e Beto", "Lia e Gil", "Eva e Ivo"]


def test_a_slip_in_a_field_is_shown_again(hall, paste):
    preview = paste("Ana e Rui").edit("Ana", seed="um", club="x" * 81).save()
    assert names(hall) == []
    assert {"um", "x" * 81} <= {*preview.fields().values()}
    assert "80" in preview.edit("Ana", seed="1").update().row("Ana").text


def test_a_mark_is_given_its_meaning_once(hall, paste):
    preview = paste("1. Ana e Rui\n2. Lia e Gil ❌\n3. Eva e Ivo")
    assert "não sabe o que “❌”" in preview.save().text
    preview.choose("marks-❌", "gone").update().save()
    assert names(hall) == ["Ana e Rui", "Eva e Ivo"]
    paste("1. Ana e Rui ❌\n2. Lia e Gil ❌\n3. Eva e Ivo").save()
    assert names(hall) == ["Eva e Ivo"]


def test_a_column_is_given_its_meaning_and_the_list_is_shown_again_first(hall, paste):
    preview = paste("Seu nome,Dupla,Bairro\nAna Reis,Rui Paz,Sé\nLia Luz,Gil Sá,Mooca")
    preview.choose("columns-3:Bairro", "club").save()
    assert names(hall) == []
    preview.save()
    assert entry(hall, "Lia Luz e Gil Sá").club == "Mooca"


def test_namesakes_are_settled_one_by_one(hall, paste):
    preview = paste("1. Ana e Rui\n2. Ana e Gil\n3. Lia e Rui")
    preview.edit("Ana e Gil", namesakes="on").save()
    assert preview.sections()["Para responder"] == ["3. Lia e Rui"]
    preview.edit("Lia e Rui", standing="left_out").save()
    assert names(hall) == ["Ana e Rui", "Ana e Gil"]


def test_a_second_paste_shows_a_difference(hall, paste):
    paste(
        "1. Ana e Rui\n2. Lia e Gil\n3. Eva e Ivo\n4. Téo e Bel\n5. Filipe e Ju\n6. Du e Ed"
    ).save()
    preview = paste(
        "1. Ana e Rui\n2. Lia e Gil ✅\n3. Eva e Ivo desistiu\n4. ~Téo e Bel~\n"
        "5. Felipe e Ju\n6. Mel e Tom"
    )
    assert preview.sections() == {
        "Para conferir": ["Du | Ed"],
        "Novidades": ["6. Mel e Tom"],
        "Com mudanças": ["2. Lia e Gil ✅", "5. Felipe e Ju"],
        "Saindo": ["3. Eva e Ivo desistiu", "4. ~Téo e Bel~"],
        "Sem mudança": ["1. Ana e Rui"],
    }
    assert "Filipe, Ju → Felipe, Ju" in preview.text
    preview.edit("Du | Ed", standing="gone").save()
    assert names(hall) == ["Ana e Rui", "Lia e Gil", "Felipe e Ju", "Mel e Tom"]
    assert names(hall, paid=True) == ["Lia e Gil"]


def test_the_same_list_again_undoes_nothing_that_the_organizer_did(hall, paste):
    text = "1. Ana e Rui ✅\n2. Lia e Gil\n3. Eva e Ivo\n4. Juca\n5. Téo e Bel\nMel e Tom"
    preview = paste(text).edit("Juca", player_1="Beto").edit("Mel e Tom", standing="left_out")
    preview.save()
    mark(hall.id, hall.organizer, entry(hall, "Ana e Rui").id, paid=False)
    mark(hall.id, hall.organizer, entry(hall, "Téo e Bel").id, paid=True)
    remove_entry(hall.id, hall.organizer, entry(hall, "Lia e Gil").id)
    edit_entry(hall.id, hall.organizer, entry(hall, "Eva e Ivo").id, players=["Evelyn", "Ivo Sá"])
    preview = paste(text)
    assert [*preview.sections()] == ["Sem mudança", "De fora"]
    assert "nada de novo" in preview.save().text
    assert names(hall) == ["Ana e Rui", "Evelyn e Ivo Sá", "Juca e Beto", "Téo e Bel"]
    assert names(hall, paid=True) == ["Téo e Bel"]
    paste(text).edit("Lia e Gil", standing="in").save()
    assert names(hall)[-1] == "Lia e Gil"


@pytest.mark.parametrize(
    ("answer", "after"),
    [("1", ["Ana e Caio", "Lia e Gil"]), ("another", ["Ana e Rui", "Lia e Gil", "Ana e Caio"])],
)
def test_a_new_partner_is_asked_about(hall, paste, answer, after):
    paste("Ana e Rui\nLia e Gil").save()
    preview = paste("Ana e Caio\nLia e Gil").save()
    assert preview.sections()["Para responder"] == ["Ana e Caio"]
    preview.edit("Ana e Caio", same_as=answer).save()
    assert names(hall) == after


def test_an_edit_that_does_more_than_it_shows_is_shown_first(hall, paste):
    change_settings(hall.id, hall.organizer, signup_cap=2)
    preview = paste("Ana e Rui\nLia e Gil\nEva e Ivo")
    assert "Lista de espera" in preview.row("Eva").summary.text
    preview.edit("Ana", standing="left_out").save()
    assert names(hall) == []
    preview.save()
    assert names(hall, waiting=False) == ["Lia e Gil", "Eva e Ivo"]


def test_an_old_tab_saves_nothing_unseen_and_undoes_no_edit(hall, paste):
    preview = paste("Ana e Rui\nLia e Gil")
    old_tab = copy(preview).update()
    preview.edit("Ana", name="Zap").update()
    old_tab.edit("Lia", club="Vila").save()
    assert (names(hall), "Algo mudou" in old_tab.text) == ([], True)
    old_tab.save()
    assert (names(hall), names(hall, club="Vila")) == (["Zap", "Lia e Gil"], ["Lia e Gil"])


def test_a_double_tap_saves_once(hall, paste):
    preview = paste("Ana e Rui\nAna e Gil").edit("Gil", namesakes="on")
    second_tap = copy(preview)
    preview.save()
    assert "nada de novo" in second_tap.save().text
    assert names(hall) == ["Ana e Rui", "Ana e Gil"]


def test_editing_the_text_keeps_the_corrections(hall, paste):
    preview = paste("Ana e Rui").edit("Ana", name="Zap").press("Editar o texto")
    assert preview.form.textarea.text.strip() == "Ana e Rui"
    preview.typed = {"text": "Lia e Gil\nAna e Rui"}
    preview.press("Conferir").save()
    assert names(hall) == ["Lia e Gil", "Zap"]


def test_a_long_list_keeps_its_edits_from_page_to_page(hall, paste):
    preview = paste("\n".join(f"Ana {n} e Rui {n}" for n in range(1, 151)))
    preview.edit("Ana 1 e", name="Zap").press("Próxim").edit("Ana 150 e", name="Copas").save()
    assert (names(hall)[0], names(hall)[-1], len(names(hall))) == ("Zap", "Copas", 150)


def test_after_the_draw_a_newcomer_takes_the_place_of_one_that_left(hall, paste):
    paste("Ana e Rui\nLia e Gil\nEva e Ivo\nTéo e Bel").save()
    hall.draw()
    preview = paste("Ana e Rui\n~Lia e Gil~\nEva e Ivo\nTéo e Bel\nMel e Tom").save()
    assert "Lia e Gil cede o seu lugar" in preview.text
    assert not entry(hall, "Lia e Gil").is_withdrawn
    confirm(preview.client, preview.answer)
    assert entry(hall, "Lia e Gil").is_withdrawn
    assert hall.matches.get(sides__entry=entry(hall, "Mel e Tom")).status == "ready"


def test_the_lot_keeps_who_paid_and_gives_a_new_partner_to_one_left_alone(hall, paste):
    def paid():
        entries = hall.tournament.entries.listed()
        return sorted(n for e in entries for n in (e.player_names if e.paid else e.shares_paid))

    paste("Ana ✅\nRui\nLia ✅\nGil ✅", individuals="on").save()
    assert paid() == ["Ana", "Gil", "Lia"]
    (partner,) = {*hall.tournament.entries.get(players__name="Rui").player_names} - {"Rui"}
    paste("Ana ✅\nRui desistiu\nLia ✅\nGil ✅\nEva", individuals="on").save()
    newest = hall.tournament.entries.listed().last()
    assert (sorted(newest.player_names), newest.shares_paid) == (
        sorted([partner, "Eva"]),
        [partner],
    )
    paste("Ana ✅\nRui desistiu\nLia ✅\nGil ✅\nEva ✅", individuals="on").save()
    assert (paid(), len(names(hall, paid=True))) == (["Ana", "Eva", "Gil", "Lia"], 2)


def test_names_stay_text(hall, paste):
    preview = paste('<b id="x">Ana e "Rui" {n}').edit("Ana", club="{0}").update()
    assert preview.page.find(id="x") is None
    preview.save()
    assert entry(hall, '<b id="x">Ana e "Rui" {n}').club == "{0}"


def test_after_the_draw_a_withdrawal_is_asked_about(hall, paste):
    paste("Ana e Rui\nLia e Gil\nEva e Ivo").save()
    hall.draw()
    assert "Lia e Gil desiste, e os" in paste("Ana e Rui\n~Lia e Gil~\nEva e Ivo").save().text
    assert not entry(hall, "Lia e Gil").is_withdrawn


def test_another_phone_for_a_known_entry_is_pointed_out(hall, paste):
    paste("Ana e Rui 11 91234-5678").save()
    assert "outro contato" not in paste("Ana e Rui (11) 912345678").text
    assert "outro contato: 11 99999-0000" in paste("Ana e Rui 11 99999-0000").text


def test_a_line_that_left_does_not_take_its_replacement_with_it(hall, paste):
    paste("1. Ana e Rui\n2. Lia e Gil").save()
    edit_entry(hall.id, hall.organizer, entry(hall, "Lia e Gil").id, players=["Zeca", "Tonho"])
    preview = paste("1. Ana e Rui\n2. Lia e Gil desistiu").save()
    assert preview.sections()["Para responder"] == ["2. Lia e Gil desistiu"]
    assert hall.tournament.entries.listed().count() == 2


def test_what_stands_in_brackets_is_no_player(hall, paste):
    preview = paste("1. Val e Wil (Santos/SP)\n2. Eva e Ivo (Ivo desistiu)")
    assert preview.row("Santos").b.text == "Val | Wil"
    assert preview.sections()["Para responder"] == ["2. Eva e Ivo (Ivo desistiu)"]
