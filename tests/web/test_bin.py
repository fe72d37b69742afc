import pytest
from django.test import Client

from tests.api.conftest import client_with
from tests.events import hand
from tests.hall import Hall
from tests.test_roles import OF_A_TOURNAMENT, SIGNUPS, address, everything
from tests.web.conftest import confirm, press, signed_in, text_of
from tournaments.models import Circuit, Job, Tournament
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.confirmation import UNASKED
from tournaments.services.hall.deadlines import handle_deadlines
from tournaments.services.installation.jobs import claimable_jobs, order_document
from tournaments.services.setup.bin import bin_tournament, restore_tournament
from tournaments.services.setup.circuits import save_circuit
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db


def test_removing_asks_first_and_the_next_page_brings_it_back(hall, organizer, client):
    hall.post(1, hand(0, 3))
    question = press(organizer.get(f"/o/{hall.slug}/settings/"), "Mover o torneio para a lixeira")
    assert "Há jogos nas mesas agora" in text_of(question)
    assert client.get(f"/t/{hall.slug}/").status_code == 200
    in_the_bin = confirm(organizer, question)
    assert client.get(f"/t/{hall.slug}/").status_code == 404
    home = organizer.get("/").text
    assert (f"/{hall.slug}/" in home, "/bin/" in home) == (False, True)
    assert "“Copa” está de volta." in text_of(press(in_the_bin, "Restaurar"))
    assert hall.match(1).state["score"] == [3, 0]
    assert client.post(f"/join/{hall.link.token}/").url == f"/r/{hall.slug}/"
    done = text_of(organizer.get(f"/o/{hall.slug}/staff/activity/"))
    assert "Moveu o torneio para a lixeira" in done
    assert "Restaurou o torneio da lixeira" in done


def test_every_route_answers_as_for_a_tournament_that_never_was(hall, organizer):
    api, first = client_with(api_token_for(hall.user.username)), hall.match(1).id
    paths = [address(route, hall) for route in OF_A_TOURNAMENT + SIGNUPS]
    bin_tournament(hall.id, hall.organizer, UNASKED)
    before = everything()
    for path in paths:
        nowhere = path.replace(hall.slug, "none").replace(f"v1/matches/{first}/", "v1/matches/0/")
        client = api if path.startswith("/api/") else organizer
        for send in (client.get, client.post):
            answer = send(path, follow=True)
            assert answer.status_code == send(nowhere, follow=True).status_code >= 400, path
            assert "Copa" not in answer.text, path
    assert api.post(f"/api/v1/matches/{first}/events/", hand(0)).status_code == 404
    assert api.get("/api/v1/tournaments/").json()["results"] == []
    assert everything() == before


def test_its_links_and_codes_open_nothing(hall, client):
    bin_tournament(hall.id, hall.organizer, UNASKED)
    assert client.post(f"/join/{hall.link.token}/").status_code == 404
    assert client.post("/code/", {"code": hall.link.code}).status_code == 404
    assert client_with(hall.link.token).get("/api/v1/tournaments/").status_code == 401


def test_no_deadline_falls_in_the_bin_and_those_that_passed_fall_on_its_return(hall, time_machine):
    log = hall.tournament.log
    bin_tournament(hall.id, hall.organizer, UNASKED)
    time_machine.move_to(log.last().at.timestamp() + 3600)
    handle_deadlines()
    assert log.filter(kind="grace_over").count() == 0
    restore_tournament(hall.id, hall.organizer, UNASKED)
    handle_deadlines()
    assert log.filter(kind="grace_over").count() == 2


def test_no_job_runs_for_it(hall):
    order_document(hall.tournament, hall.organizer, "cards", "http://127.0.0.1")
    Job.objects.update(state=Job.State.QUEUED)
    assert claimable_jobs().count() == 1
    bin_tournament(hall.id, hall.organizer, UNASKED)
    assert claimable_jobs().count() == 0


def test_it_keeps_its_address_for_its_return(hall):
    bin_tournament(hall.id, hall.organizer, UNASKED)
    assert Hall(0, publish=False).slug == "copa-2"


def test_it_counts_in_no_circuit_until_it_returns_even_if_that_was_edited(hall, organizer):
    hall.play_out()
    save_circuit(hall.organizer, None, name="Ano", tournaments=[hall.slug])

    def ranked():
        return len(organizer.get("/circuits/ano/").context["page"].rows)

    bin_tournament(hall.id, hall.organizer, UNASKED)
    press(organizer.get("/circuits/ano/edit/"), "Salvar", name="Anual")
    assert (ranked(), Circuit.objects.get().name) == (0, "Anual")
    restore_tournament(hall.id, hall.organizer, UNASKED)
    assert ranked() == 4


def test_a_circuit_goes_to_the_bin_with_its_undo_right_there(hall, organizer, client):
    save_circuit(hall.organizer, None, name="Anual", tournaments=[hall.slug])
    in_the_bin = press(organizer.get("/circuits/anual/edit/"), "Mover para a lixeira")
    for path in ("/circuits/anual/", "/circuits/anual/edit/", "/api/v1/circuits/anual/"):
        assert organizer.get(path).status_code == 404
    assert "Anual" not in client.get("/").text
    assert press(in_the_bin, "Restaurar").context["page"].circuit.tournaments.count() == 1


def test_only_its_own_people_see_or_restore_what_is_in_the_bin(hall, organizer):
    circuit = save_circuit(hall.organizer, None, name="Anual", tournaments=[])
    referee, stranger = Client(), signed_in(Hall(0, publish=False))
    referee.post(f"/join/{hall.link.token}/")
    assert stranger.post("/circuits/anual/removal/").status_code == 404
    organizer.post("/circuits/anual/removal/")
    change_settings(hall.id, hall.organizer, name="Engano")
    bin_tournament(hall.id, hall.organizer, UNASKED)
    for outsider in (referee, stranger, Client()):
        assert "A lixeira está vazia" in outsider.get("/bin/").text
        assert outsider.post(f"/bin/tournaments/{hall.id}/").status_code == 404
        assert outsider.post(f"/bin/circuits/{circuit.id}/").status_code == 404
    assert not Tournament.objects.filter(id=hall.id)
    assert [row.name for row in organizer.get("/bin/").context["page"].rows] == ["Engano", "Anual"]
