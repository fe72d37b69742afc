import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.api.conftest import client_with
from tests.hall import Hall
from tests.lists.test_reading import EXPECTED, FILES
from tournaments.documents.catalogue import DOCUMENTS
from tournaments.documents.request import DocumentRequest
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.confirmation import Consent
from tournaments.services.entries.withdrawals import withdraw


@pytest.fixture
def hall(db):
    return Hall(0, publish=False)


def upload(hall, data, **fields):
    file = SimpleUploadedFile("lista", data.encode() if isinstance(data, str) else data)
    return client_with(api_token_for(hall.user.username)).post(
        f"/api/v1/tournaments/{hall.slug}/entries/import/", {"file": file, **fields}, "multipart"
    )


def entries(hall):
    return [{"name": e.name, "players": e.player_names} for e in hall.tournament.entries.all()]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_list_is_imported_once_whatever_its_kind(hall, path):
    assert len(upload(hall, path.read_bytes()).json()["added"]) == 4
    for again in FILES:
        assert upload(hall, again.read_bytes()).json()["added"] == []
    assert entries(hall) == EXPECTED
    assert all(entry.links.get().code for entry in hall.tournament.entries.all())


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        ("Juca", "could not find 2 players"),
        ("zap: Cida e Dora", "with other players"),
        ("Outra: BIA e ana", "already listed, as “Zap”"),
        (f"{'x' * 81} e Dora", "at most 80"),
    ],
)
def test_one_bad_row_imports_nothing(hall, last, cause):
    answer = upload(hall, f"1. Zap: Ana e Bia\n\n2. {last}")
    assert (answer.status_code, answer.json()["error"]["line"]) == (400, 3)
    assert cause in answer.json()["error"]["message"]
    assert entries(hall) == []


def test_namesakes_are_asked_about_and_a_preview_saves_nothing(hall):
    text = "Ana e Bia\nAna e Cida\nana e bia"
    assert upload(hall, text).json()["error"]["code"] == "player_repeated"
    assert upload(hall, text, preview=True).json()["known"] == ["Ana e Bia"]
    assert entries(hall) == []
    assert upload(hall, text, namesakes=True).status_code == 201
    assert len(entries(hall)) == 2


def test_a_later_list_ticks_who_has_paid(hall):
    upload(hall, "Ana e Bia\nCida e Dora")
    upload(hall, "Ana e Bia pago\nCida e Dora")
    assert [entry.paid for entry in hall.tournament.entries.all()] == [True, False]


def test_individuals_are_drawn_into_duplas(hall):
    names = [f"Pessoa {letter}" for letter in "ABCDEFGH"]
    text = "\n".join(names)
    assert "1 is left over" in upload(hall, text + "\nIvo", lots=1).json()["error"]["message"]
    draws = {str(upload(hall, text, lots=seed, preview=True).json()["added"]) for seed in (1, 1, 2)}
    assert len(draws) == 2
    upload(hall, text, lots=1)
    assert upload(hall, text, lots=2).json()["added"] == []
    assert sorted(player for entry in entries(hall) for player in entry["players"]) == names


def test_after_the_draw_all_fit_or_none(db):
    hall = Hall(6)
    assert upload(hall, "A e B\nC e D\nE e F").json()["error"]["code"] == "no_room"
    assert len(entries(hall)) == 6
    assert upload(hall, "A e B\nC e D").status_code == 201
    assert not hall.matches.filter(status="skipped")


def test_past_the_limits(hall):
    for data in (b"a" * 6 * 2**20, b"a" * (5 * 2**20 + 1), b"A e B\n" * 20_001):
        assert upload(hall, data).status_code == 413
    assert upload(hall, "A e B\n" + " " * 2 * 2**20).status_code == 201


def test_a_later_list_says_who_changed_and_who_left(hall):
    upload(hall, "Ana e Bia\nCida e Dora\nEva e Fia\nGil e Ivo")
    hall.tournament.entries.filter(number=4).update(removed=True)
    answer = upload(hall, "Zap: Ana e Bia\n~Cida e Dora~\nEva e Fia\nGil e Ivo").json()
    found = {key: [each["name"] for each in answer[key]] for key in ("added", "changed", "left")}
    assert found == {"added": [], "changed": ["Zap"], "left": ["Cida e Dora"]}
    assert [row["line"] for row in answer["skipped"]] == [4]
    assert [entry.number for entry in hall.tournament.entries.listed()] == [1, 3]
    assert "removed" in answer["skipped"][0]["reason"]
    assert len(upload(hall, "Gil e Ivo", revive=True).json()["added"]) == 1


def test_a_row_is_never_taken_for_an_entry_that_it_only_looks_like(hall):
    upload(hall, "João Silva e Pedro\nPaulo e Mario")
    batch = "João e Pedro\nPaula e Maria"
    assert upload(hall, batch).json()["error"]["code"] == "player_repeated"
    assert len(upload(hall, batch, namesakes=True).json()["added"]) == 2
    assert entries(hall)[0]["players"] == ["João Silva", "Pedro"]


@pytest.mark.parametrize(
    "note", ["não desistiu", "desistiu?", "talvez desista", "pago?", "(acho que saiu)", "50,00"]
)
def test_a_note_that_settles_nothing_changes_nothing(hall, note):
    (added,) = upload(hall, f"1. Gil e Ivo {note}").json()["added"]
    assert (added["name"], added["paid"]) == ("Gil e Ivo", False)


def test_a_late_row_takes_a_bye_before_it_undoes_a_walkover(db):
    hall = Hall(7)
    withdraw(hall.id, hall.organizer, hall.entries[4].id, Consent())
    upload(hall, "Gil e Ivo")
    assert (hall.sides(1), hall.sides(2)) == ([1, 8], [4, 5])
    upload(hall, "Eva e Fia")
    assert hall.sides(2) == [9, 5]


def test_what_cannot_be_told_is_refused_until_the_request_says(hall):
    crossed = "1. Ana e Bia ❌\n2. Cida e Dora"
    assert "what “❌” means" in upload(hall, crossed).json()["error"]["message"]
    assert len(upload(hall, crossed, marks='{"❌": "gone"}').json()["added"]) == 1
    assert upload(hall, crossed, marks='{"❌": "dead"}').json()["error"]["field"] == "marks.❌"
    table = "Nome,Dupla\nEva Reis,Fia Luz"
    assert upload(hall, table).json()["error"]["code"] == "ambiguous"
    assert "Dupla" in upload(hall, table, preview=True).json()["faults"][0]["message"]
    added = upload(hall, table, columns='{"2": "player"}').json()["added"]
    assert added[0]["players"] == ["Eva Reis", "Fia Luz"]


def test_tentos_own_export_is_read_back_whole(hall):
    upload(hall, f"Jogador 1;Jogador 2;Pago\n{'A' * 80};{'B' * 80};sim\nCida;Dora;só Dora")
    exported = DOCUMENTS["entries"].make(DocumentRequest(hall.tournament, ""))
    other = Hall(0, publish=False)
    assert upload(other, exported).status_code == 201
    assert entries(other) == entries(hall)
    paid = [(entry.paid, entry.shares_paid) for entry in other.tournament.entries.all()]
    assert paid == [(True, []), (False, ["Dora"])]


def test_a_phone_that_was_saved_as_a_decimal_number_loses_its_decimal_place(db):
    hall = Hall(0, publish=False)
    file = SimpleUploadedFile("a.csv", b"Jogador 1;Jogador 2;WhatsApp\nAna;Rui;11912340000.0\n")
    api = client_with(api_token_for(hall.user.username))
    api.post(f"/api/v1/tournaments/{hall.slug}/entries/import/", {"file": file}, "multipart")
    assert hall.tournament.entries.get().contact == "11912340000"
