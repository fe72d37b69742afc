"""The first page, time zones, each account's limits, and the server's owner."""

import pytest
from django.core.cache import caches
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.api.conftest import client_with
from tests.events import hand
from tests.hall import Hall
from tests.online.conftest import PASSWORD, is_signed_in, log_in
from tests.web.conftest import confirm, press, signed_in, text_of
from tournaments.documents.archive.export import archive_file
from tournaments.models import Job, Tournament
from tournaments.services.accounts.organizers import api_token_for, create_first_organizer
from tournaments.services.installation import jobs
from tournaments.services.problems import Problem, TooMany
from tournaments.services.rate_limits import Limit
from tournaments.services.setup.archives import import_archive
from tournaments.services.setup.circuits import save_circuit
from tournaments.services.setup.copies import copy_tournament
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db


def api_of(hall):
    return client_with(api_token_for(hall.user.username))


def hall_with(entries=2, publish=True, **settings):
    hall = Hall(entries, publish=publish)
    changed = api_of(hall).patch(f"/api/v1/tournaments/{hall.slug}/", settings)
    assert changed.status_code == 200, changed.json()
    return hall


def on_the_first_page(query=""):
    return [each.name for each in Client().get(f"/?{query}").context["page"].listed]


def in_the_api(query=""):
    return [
        each["name"] for each in Client().get(f"/api/v1/tournaments/?{query}").json()["results"]
    ]


def test_in_a_hall_a_published_tournament_is_listed_with_no_tap(hall):
    assert on_the_first_page() == in_the_api() == ["Copa"]
    assert "Mostrar na primeira" not in signed_in(hall).get("/new/").text


def test_among_strangers_only_those_that_ask_are_listed(shared):
    quiet = hall_with(name="Entre amigos")
    hall_with(name="Rascunho", publish=False, listed=True)
    hall_with(name="Aberto", publish=False, listed=True, signup_open=True)
    loud = hall_with(name="Estadual", listed=True)
    assert (on_the_first_page(), in_the_api()) == (["Estadual", "Aberto"], ["Estadual"])
    assert Client().get(f"/t/{quiet.slug}/").status_code == 200
    for hall, name in ((quiet, "Circuito fechado"), (loud, "Circuito estadual")):
        save_circuit(hall.organizer, None, name=name, tournaments=[hall.slug])
    seen = text_of(signed_in(loud).get("/"))
    assert ("Circuito estadual" in seen, "fechado" in seen, "amigos" in seen) == (
        True,
        False,
        False,
    )
    assert "Circuito fechado" in signed_in(quiet).get("/").text


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("", ["Taça Pinhão", "Copa São João"]),
        ("q=SAO+JOAO", ["Copa São João"]),
        ("q=goiânia+copa", ["Copa São João"]),
        ("q=curitiba", ["Taça Pinhão"]),
        ("q=%25", []),
        ("date=2027-06-24", ["Copa São João"]),
        ("q=taca&date=2027-06-24", []),
    ],
)
def test_search_by_name_city_and_date(query, found):
    hall_with(name="Taça Pinhão", city="Curitiba", date="2027-07-10")
    hall_with(name="Copa São João", city="Goiânia", date="2027-06-24")
    assert on_the_first_page(query) == found
    assert sorted(in_the_api(query)) == sorted(found)


def test_a_date_is_searched_as_brazil_types_it_and_a_wrong_one_is_explained(client):
    hall_with(date="2027-06-04")
    assert (on_the_first_page("date=04/06/2027"), on_the_first_page("date=6/4/2027")) == (
        ["Copa"],
        [],
    )
    assert "data válida" in client.get("/?date=31/02/2027").text
    assert client.get("/api/v1/tournaments/?date=ontem").status_code == 400


def test_the_first_page_goes_by_pages_and_takes_the_same_queries(hall):
    client, counts = signed_in(hall), []
    for copies in (0, 21):
        for _ in range(copies):
            copy_tournament(hall.tournament, hall.organizer, name="Copa", with_entries=False)
        Tournament.objects.update(published=True)
        with CaptureQueriesContext(connection) as queries:
            first = client.get("/").context["page"]
        counts.append(len(queries))
    second = client.get(first.own_pager.next_url + "&page=2").context["page"]
    assert counts[0] == counts[1]
    assert [len(rows) for rows in (first.own, first.listed, second.own, second.listed)] == [
        20,
        20,
        2,
        2,
    ]


@pytest.mark.parametrize(
    ("sent", "zone", "day"),
    [
        ("America/Rio_Branco", "America/Rio_Branco", "2026-03-07"),
        ("", "America/Sao_Paulo", "2026-03-08"),
        ("Lua/Cheia", "America/Sao_Paulo", "2026-03-08"),
    ],
)
def test_a_tournament_takes_its_browsers_time_zone(hall, time_machine, sent, zone, day):
    time_machine.move_to("2026-03-08T04:00:00Z", tick=False)
    press(signed_in(hall).get("/new/"), "Criar o torneio", name="Nova", time_zone=sent)
    made = Tournament.objects.get(name="Nova")
    assert (made.time_zone, str(made.date)) == (zone, day)


@pytest.mark.parametrize(
    ("zone", "hour"),
    [
        ("America/Noronha", "14"),
        ("America/Sao_Paulo", "13"),
        ("America/Manaus", "12"),
        ("America/Rio_Branco", "11"),
    ],
)
def test_hours_are_the_halls_own(time_machine, zone, hour):
    time_machine.move_to("2026-03-07T16:07:00Z", tick=False)
    hall, other = hall_with(time_zone=zone), Hall(2)
    match = f"/api/v1/matches/{hall.match(1).id}/"
    api_of(hall).post(f"{match}events/", hand(0))
    assert (
        Client().get(match).json()["record"]["events"][0]["at"].startswith(f"2026-03-07T{hour}:07")
    )
    assert f"{hour}:07" in signed_in(hall).get(f"/o/{hall.slug}/staff/activity/").text
    assert f"{hour}:07" in Client().get(f"/t/{hall.slug}/matches/1/").text
    assert zone in Client().get(f"/t/{hall.slug}/tv/").text
    assert "13:07" in signed_in(other).get(f"/o/{other.slug}/staff/activity/").text
    assert import_archive(other.organizer, archive_file(hall.tournament)).time_zone == zone


def test_an_unknown_time_zone_is_refused(hall):
    for sent in ("Lua/Cheia", "../../etc/passwd", "localtime"):
        made = api_of(hall).post("/api/v1/tournaments/", {"name": "X", "time_zone": sent})
        assert (made.status_code, made.json()["error"]["field"]) == (400, "time_zone")


def refusal(attempt):
    with pytest.raises(Problem) as raised:
        attempt()
    return raised.value.code


def test_an_account_has_so_many_tournaments_and_entries(shared, settings):
    hall, other = Hall(4), Hall(2, publish=False)
    source, actor, archive = hall.tournament, hall.organizer, archive_file(hall.tournament)
    copies = [
        lambda: copy_tournament(source, actor, name="Outra", with_entries=True),
        lambda: import_archive(actor, archive),
    ]
    settings.MOST_ENTRIES = 7
    assert [*map(refusal, copies)] == ["account_limit"] * 2
    settings.MOST_ENTRIES, settings.MOST_TOURNAMENTS = 3, 1
    assert [*map(refusal, copies)] == ["account_limit"] * 2
    refused = api_of(hall).post("/api/v1/tournaments/", {"name": "X"})
    assert "at most 1 tournaments" in refused.json()["error"]["message"]
    path = f"/api/v1/tournaments/{other.slug}/entries/"
    added = [api_of(other).post(path, {"players": [f"A{n}", f"B{n}"]}) for n in range(2)]
    assert [each.status_code for each in added] == [201, 409]
    assert "4 de 3" in signed_in(hall).get("/account/").text

    settings.OPEN_SIGNUP = False
    assert api_of(hall).post("/api/v1/tournaments/", {"name": "X"}).status_code == 201


def test_an_account_sends_so_many_lists_in_an_hour(shared, settings, time_machine):
    time_machine.move_to("2026-03-07T16:00:00Z", tick=False)
    hall, other, settings.MOST_UPLOADS = Hall(0, publish=False), Hall(0, publish=False), 2

    def upload(to):
        sent = {"file": SimpleUploadedFile("lista.txt", b"Ana e Bia")}
        path = f"/api/v1/tournaments/{to.slug}/entries/import/"
        return api_of(to).post(path, sent, format="multipart").status_code

    assert [upload(hall), upload(hall), upload(hall), upload(other)] == [201, 201, 429, 201]
    time_machine.shift(3600)
    assert upload(hall) == 201


def test_one_accounts_jobs_leave_room_for_anothers(shared, settings, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_ITEMS_AT_ONCE", 0)
    busy, other, settings.MOST_JOBS = Hall(2), Hall(2), 2

    def order(hall):
        return jobs.order_document(hall.tournament, hall.organizer, "blank-sheets", "http://x")

    first, second = order(busy), order(busy)
    assert refusal(lambda: order(busy)) == "account_limit"
    others = order(other)
    Job.objects.filter(id=first.id).update(state="running")
    jobs.run_waiting_jobs()
    assert dict(Job.objects.values_list("id", "state")) == {
        first.id: "running",
        second.id: "queued",
        others.id: "done",
    }


def test_processes_share_the_limit_on_requests(time_machine):
    time_machine.move_to("2026-03-07T16:00:00Z", tick=False)
    limit = Limit("requests", 1000, 10)

    def a_process_takes(count):
        caches["process"].clear()
        for taken in range(count):
            try:
                limit.spend_cheaply("hall")
            except TooMany:
                return taken
        return count

    assert [a_process_takes(600), a_process_takes(600)] == [600, 409]


@pytest.fixture
def owner(shared):
    client = Client()
    client.force_login(create_first_organizer("Dona", PASSWORD))
    return client


def test_the_owner_unlists_a_tournament_for_good(owner):
    hall = hall_with(listed=True)
    unlisted = press(owner.get("/server/"), "Tirar da primeira página")
    assert refusal(lambda: change_settings(hall.id, hall.organizer, listed=True)) == "barred"
    assert (on_the_first_page(), Client().get(f"/t/{hall.slug}/").status_code) == ([], 200)
    press(unlisted, "Desfazer")
    assert on_the_first_page() == ["Copa"]


def test_a_suspended_account_organizes_nothing_until_it_is_back(owner):
    hall = hall_with(listed=True)
    hall.user.set_password(PASSWORD)
    hall.user.save()
    link = hall.tournament.staff.create(role="organizer", name="Bia", token="b" * 32)
    browser, programs = signed_in(hall), [api_of(hall), client_with(link.token)]

    def can():
        path = f"/api/v1/tournaments/{hall.slug}/"
        changes = [each.patch(path, {"city": "Itu"}).status_code == 200 for each in programs]
        return [is_signed_in(browser), *changes, bool(on_the_first_page())]

    question = press(owner.get("/server/"), "Suspender")
    assert can() == [True] * 4
    confirm(owner, question)
    assert can() == [False] * 4
    assert "suspendeu a conta" in log_in(Client(), hall.user.username).text
    assert "suspendeu" not in log_in(Client(), hall.user.username, "um palpite").text
    played = client_with(hall.link.token).post(
        f"/api/v1/matches/{hall.match(1).id}/events/", hand(0)
    )
    assert played.status_code == 201
    press(owner.get("/server/"), "Desfazer")
    log_in(browser, hall.user.username)
    assert can() == [True] * 4
