import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.api.conftest import client_with
from tests.hall import Hall
from tests.lists.test_reading import EXPECTED, FILES
from tournaments.services.accounts import api_token_for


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
