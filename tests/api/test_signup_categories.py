"""Categories' places, fees and ages, and the organizer's questions, through the API."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.api.conftest import client_with
from tests.categories import SHIRT, divided_hall, draw_stage
from tournaments.documents.archive.export import archive_of
from tournaments.documents.archive.format import checksum
from tournaments.queries.entries.attendance import unpaid_in
from tournaments.queries.entries.offers import offer_in, who_waits
from tournaments.queries.privacy.accounts import holdings_of
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.draws.drawing import draw
from tournaments.services.entries.substitutions import ask_substitution, decide_substitution
from tournaments.services.entries.waiting_list import give_places
from tournaments.services.privacy.closure import close_account, key_of
from tournaments.services.problems import Malformed
from tournaments.services.setup.archives import import_archive
from tournaments.services.setup.copies import copy_tournament

pytestmark = pytest.mark.django_db
OLD_ENOUGH = ["1970-06-15", "1950-01-01"]


class Event:
    def __init__(self, **settings):
        self.hall = divided_hall(**settings)
        self.api, self.anyone = (
            client_with(api_token_for(self.hall.user.username)),
            client_with(None),
        )
        self.url = f"/api/v1/tournaments/{self.hall.slug}/"

    def sign_up(self, name, category, **more):
        body = {"name": name, "players": [f"{name} A", f"{name} B"], "category": category, **more}
        return self.anyone.post(f"{self.url}signups/", body)

    def set(self, **settings):
        return self.api.patch(self.url, settings)

    def private(self, name):
        rows = self.api.get(f"{self.url}attendance/").json()["results"]
        return next(row for row in rows if row["name"] == name)

    def entry(self, name, route=""):
        return f"{self.url}entries/{self.private(name)['id']}/{route}"


def refusal(answer):
    return answer.status_code, answer.json()["error"]["code"]


def test_a_full_category_holds_up_no_other():
    event = Event(signup_cap=4)
    order = zip("abcdef", ["Feminino"] * 3 + ["Livre"] * 3, strict=True)
    waits = [event.sign_up(*each).json()["waiting"] for each in order]
    assert waits == [False, False, True, False, False, True]
    event.api.delete(event.entry("d"))
    assert offer_in(event.hall.tournament).entry_ids == [event.private("f")["id"]]
    event.api.delete(event.entry("a"))
    assert offer_in(event.hall.tournament).entry_ids == [event.private(n)["id"] for n in "cf"]


def test_a_place_past_a_categorys_cap_raises_only_that_cap():
    event = Event(signup_cap=10)
    for name in "abc":
        event.sign_up(name, "Feminino")
    give_places(event.hall.id, event.hall.organizer, [event.private("c")["id"]])
    tournament = event.hall.tournament
    assert (tournament.category_named("Feminino").cap, tournament.signup_cap) == (3, 10)


def test_a_categorys_fee_replaces_the_tournaments():
    event = Event()
    codes = [
        event.sign_up(*each, birth_dates=OLD_ENOUGH).json()["pix"]
        for each in [("a", "Livre"), ("b", "Feminino"), ("c", "Sênior")]
    ]
    assert "540550.00" in codes[0]
    assert "540530.00" in codes[1]
    assert codes[2] == ""
    assert [event.private(name)["amount_due"] for name in "abc"] == [5000, 3000, 0]
    assert [entry.name for entry in unpaid_in(event.hall.tournament)] == ["a", "b"]
    event.set(entry_fee=None)
    assert [entry.name for entry in unpaid_in(event.hall.tournament)] == ["b"]


@pytest.mark.parametrize(
    ("dates", "refused"),
    [
        (["1970-06-16", "1950-01-01"], (409, "not_eligible")),
        (["1950-01-01", None], (409, "not_eligible")),
        ([], (409, "not_eligible")),
        (["1950-01-01"], (400, "invalid")),
        (["0050-01-01", "1950-01-01"], (400, "invalid")),
    ],
)
def test_the_minimum_age_counts_on_the_tournaments_day(dates, refused):
    event = Event()
    assert refusal(event.sign_up("a", "Sênior", birth_dates=dates)) == refused
    assert event.sign_up("a", "senior", birth_dates=OLD_ENOUGH).status_code == 201
    assert event.private("a")["birth_dates"] == OLD_ENOUGH


def test_only_an_organizer_overrides_the_age():
    event, young = Event(), ["2000-01-01", "1950-01-01"]
    assert refusal(event.sign_up("a", "Sênior", birth_dates=young, underage=True))[0] == 400
    entries, senior = f"{event.url}entries/", {"category": "Sênior"}
    assert event.api.post(entries, {"players": ["A", "B"], **senior}).status_code == 201
    body = {"players": ["C", "D"], "birth_dates": young, **senior}
    error = event.api.post(entries, body).json()["error"]
    assert (error["code"], error["confirm_with"]) == ("not_eligible", "underage")
    assert event.api.post(entries, body | {"underage": True}).status_code == 201
    assert event.api.patch(event.entry("C e D"), {"club": "Itu"}).status_code == 200
    assert (
        refusal(event.api.patch(event.entry("A e B"), {"birth_dates": young}))[1] == "not_eligible"
    )


def test_a_dupla_signs_up_once_in_each_category_that_is_not_drawn():
    event = Event()
    assert refusal(event.sign_up("a", "")) == (400, "invalid")
    sent = [("a", "Livre"), ("a", "Feminino"), ("a", "Livre"), ("b", "Livre")]
    assert [event.sign_up(*each).status_code for each in sent] == [201, 201, 409, 201]
    draw_stage(event.hall, 1)
    assert refusal(event.sign_up("c", "Livre")) == (403, "signup_closed")
    assert [event.sign_up(name, "Feminino").json()["waiting"] for name in "cd"] == [False, True]
    assert who_waits(event.hall.tournament).endswith(": d.")
    assert who_waits(event.hall.tournament, 3) == ""


def test_a_renamed_category_keeps_its_entries_and_its_draw():
    event = Event()
    for name in "ab":
        event.sign_up(name, "Livre")
    draw_stage(event.hall, 1)
    others = event.hall.tournament.categories[1:]
    assert refusal(event.set(categories=[{"name": "Open"}, *others])) == (409, "category_in_use")
    answer = event.set(categories=[{"name": "Open", "was": "Livre"}, *others]).json()
    assert (answer["categories"][0], answer["stages"][0]["from"]) == (
        {"name": "Open"},
        {"category": "Open"},
    )
    assert (event.private("a")["category"], event.hall.match(1).stage.label) == ("Open", "Open")
    event.hall.play_out()
    assert event.hall.places() == {1: 1, 2: 2}


@pytest.fixture
def asked():
    event = Event(questions=[SHIRT, {"label": "Almoça?", "kind": "yes_no"}, {"label": "Recado"}])
    answers = {"camisa": ["p", "G"], "Almoça?": False, "recado": "sem glúten"}
    assert event.sign_up("a", "Sênior", birth_dates=OLD_ENOUGH, answers=answers).status_code == 201
    return event


@pytest.mark.parametrize(
    "answers",
    [{}, {"camisa": ["P", None]}, {"camisa": "P"}, {"camisa": ["P", "XG"]}]
    + [
        {"camisa": ["P", "P"], **other}
        for other in ({"almoca": "sim"}, {"recado": 3}, {"recado": "a" * 201}, {"outra": "x"})
    ],
)
def test_answers_that_do_not_fit_are_refused(asked, answers):
    assert refusal(asked.sign_up("b", "Livre", answers=answers)) == (400, "invalid")


def test_answers_outlast_a_new_label_and_a_new_order(asked):
    shirt, lunch, note = asked.hall.tournament.questions
    asked.set(questions=[{"label": "recado"}, lunch, shirt | {"label": "Tamanho"}])
    asked.api.patch(asked.entry("a"), {"answers": {"almoca": True}})
    kept = {"camisa": ["P", "G"], "almoca": True}
    assert asked.private("a")["answers"] == kept | {"recado": "sem glúten"}
    changed = [shirt, lunch, note | {"kind": "yes_no"}]
    assert refusal(asked.set(questions=changed)) == (409, "question_answered")
    asked.set(questions=changed, erase_answers=True)
    assert asked.private("a")["answers"] == kept


def test_what_is_a_players_own_follows_the_person(asked):
    asked.api.patch(asked.entry("a"), {"players": ["a B", "Rui"]})
    row, hall = asked.private("a"), asked.hall
    assert (row["birth_dates"], row["answers"]["camisa"]) == (["1950-01-01", None], ["G", None])
    swap = ask_substitution(
        hall.id, hall.organizer, row["id"], leaving="a B", coming="Gil", reason="x"
    )
    decide_substitution(hall.id, hall.organizer, swap.id, approved=True)
    row = asked.private("a")
    assert (row["birth_dates"], [*row["answers"]]) == ([], ["almoca", "recado"])


def test_answers_and_dates_are_private_and_travel_only_in_the_archive(asked):
    hall = asked.hall
    shown = asked.api.get(f"{asked.url}entries/").text + str([*hall.tournament.log.values("data")])
    assert "glúten" not in shown
    assert "1950" not in shown
    copy = copy_tournament(hall.tournament, hall.organizer, name="Outra", with_entries=True)
    assert copy.questions == hall.tournament.questions
    assert (copy.entries.get().category, copy.entries.with_private_details().count()) == (
        "Sênior",
        0,
    )
    archive = archive_of(hall.id)
    opened = import_archive(hall.organizer, json.dumps(archive).encode()).entries.get()
    assert (opened.birth_dates, opened.answers) == (OLD_ENOUGH, asked.private("a")["answers"])
    archive["entries"][0]["answers"]["camisa"] = ["P"]
    with pytest.raises(Malformed, match="edited"):
        import_archive(hall.organizer, json.dumps(archive | {"sha256": checksum(archive)}).encode())
    asked.api.delete(f"{asked.url}contacts/")
    assert (asked.private("a")["answers"], asked.private("a")["birth_dates"]) == ({}, [])


def test_an_erased_name_goes_from_every_category_with_its_answers(asked):
    shirts = {"camisa": ["P", "P"]}
    for category in ("Livre", "Feminino"):
        asked.sign_up("z", category, players=["Rita Lobo", "Bia"], answers=shirts)
    asked.sign_up("y", "Livre", answers=shirts | {"recado": "carona com Rita Lobo"})
    alias = asked.api.post(asked.entry("z", "erasure/"), {"name": "Rita Lobo"}).json()["alias"]
    theirs = asked.hall.tournament.entries.filter(name="z")
    assert [(e.player_names[0], e.answers) for e in theirs] == [(alias, {})] * 2
    assert asked.private("y")["answers"]["recado"] == f"carona com {alias}"


def test_results_that_outlast_their_organizer_have_no_answers(asked):
    hall = asked.hall
    asked.sign_up("b", "Sênior", birth_dates=OLD_ENOUGH, answers={"camisa": ["P", "P"]})
    draw_stage(hall, 3)
    seen = key_of(holdings_of(hall.user))
    close_account(hall.user, "a long password", keeps_results=True, seen=seen)
    assert [*hall.tournament.entries.values_list("answers", "birth_dates")] == [({}, [])] * 2


def test_a_draft_holds_up_only_its_own_category():
    event = Event()
    for name in "ab":
        event.sign_up(name, "Livre")
    draw(event.hall.id, event.hall.organizer, seed=7, publish=False, stage=1)
    assert [event.sign_up("c", each).json()["waiting"] for each in ("Livre", "Feminino")] == [
        True,
        False,
    ]


def test_an_import_names_the_line_of_an_unknown_category():
    event = Event()

    def send(last):
        text = f"Jogador 1;Jogador 2;Categoria\nAna;Bia;feminino\nRui;Gil;{last}"
        body = {"file": SimpleUploadedFile("a.csv", text.encode()), "category": "livre"}
        return event.api.post(f"{event.url}entries/import/", body, format="multipart")

    error = send("Mirim").json()["error"]
    assert (error["code"], error["line"]) == ("invalid_rows", 3)
    assert send("").status_code == 201
    assert [each.category for each in event.hall.tournament.entries.all()] == ["Feminino", "Livre"]
