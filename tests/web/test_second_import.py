import io
import json

import pytest
from django.test import Client

from tests.api.conftest import client_with
from tests.documents.test_archive import signed
from tests.factories import UserFactory
from tests.hall import Hall
from tests.web.conftest import confirm, press, signed_in, text_of
from tournaments.documents.archive.export import archive_file
from tournaments.models import Staff, Tournament
from tournaments.queries.accounts.roles import creator_of, staff_by_code, staff_by_token
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.accounts.staff import give_link, invite_official, revoke_official
from tournaments.services.confirmation import UNASKED
from tournaments.services.setup.bin import bin_tournament
from tournaments.services.setup.circuits import save_circuit
from tournaments.services.writing import writing

pytestmark = pytest.mark.django_db


def upload(client, data):
    return client.post("/archives/", {"file": io.BytesIO(data)}, follow=True)


def opened_by(link):
    """The id of the tournament that its token and its code open."""
    (holder,) = {staff_by_token(link.token), staff_by_code(link.code)}
    return holder and holder.tournament_id


def test_it_asks_and_says_what_each_has(hall, organizer):
    data = archive_file(hall.tournament)
    hall.win(1)
    said = text_of(upload(organizer, data))
    assert "Aqui, agora Inscrições: 4. Jogos encerrados: 1." in said
    assert "No arquivo Inscrições: 4. Jogos encerrados: 0." in said
    assert Tournament.with_binned.count() == 1


def test_a_tournament_with_no_link_yet_is_known_too_and_another_of_its_name_is_not(db):
    hall = Hall(0, publish=False)
    client = signed_in(hall)
    archive = json.loads(archive_file(hall.tournament))
    Staff.objects.filter(id=hall.link.id).update(token="other", code=None)
    assert "já está aqui" in text_of(upload(client, signed(archive)))
    archive["tournament"]["created_at"] = "2020-03-07T14:00:00Z"
    upload(client, signed(archive))
    assert opened_by(hall.link) == Tournament.objects.get(slug="copa-2").id


def test_a_copy_has_its_own_links_and_says_so(hall, organizer):
    answer = press(upload(organizer, archive_file(hall.tournament)), "Fazer uma cópia")
    assert "Esta é uma cópia, com endereço, links e códigos próprios" in text_of(answer)
    copy = Tournament.objects.get(slug="copa-2")
    assert (opened_by(hall.link), opened_by(copy.staff.get(name="Juca"))) == (hall.id, copy.id)


def test_a_replacement_takes_the_address_the_links_and_the_circuits(hall, organizer):
    circuit = save_circuit(hall.organizer, None, name="Ano", tournaments=[hall.slug])
    data, card = archive_file(hall.tournament), hall.entries[1].links.get()
    hall.play_out()
    version = hall.tournament.version
    assert "O anterior está na lixeira" in text_of(press(upload(organizer, data), "Substituir"))
    new = Tournament.objects.get()
    assert (new.slug, new.matches.filter(status="finished").count()) == (hall.slug, 0)
    assert new.id == opened_by(card) == opened_by(hall.link) != hall.id
    assert staff_by_token(card.token).entry.number == 1
    assert new.layout_version > version, "or open pages would go on showing the earlier one"
    assert [*circuit.tournaments.all()] == [new]
    assert new.staff.filter(role="organizer", revoked=False).count() == 1


def test_links_given_or_revoked_since_the_backup_stay_so(hall, organizer):
    data, lost = archive_file(hall.tournament), hall.entries[1].links.get()
    revoke_official(hall.id, hall.organizer, hall.link.id)
    rita = invite_official(hall.id, hall.organizer, "Rita", tables=[2])
    with writing(hall.id, hall.organizer) as write:
        reissued = give_link(write, hall.entries[1])
    press(upload(organizer, data), "Substituir")
    new = Tournament.objects.get().id
    assert [*map(opened_by, (hall.link, lost, rita, reissued))] == [None, None, new, new]
    assert staff_by_token(rita.token).tables == [2]


def test_a_link_that_was_reissued_on_the_other_computer_stays_so(hall, organizer):
    lost, archive = hall.entries[1].links.get(), json.loads(archive_file(hall.tournament))
    row = next(row for row in archive["staff"] if row["token"] == lost.token)
    archive["staff"].append(row | {"token": "a" * 32, "code": "AAAAAAAA"})
    row["revoked"] = True
    press(upload(organizer, signed(archive)), "Substituir")
    assert (opened_by(lost), staff_by_code("AAAAAAAA").entry.number) == (None, 1)


def test_a_second_organizer_who_replaces_it_does_not_become_its_creator(hall, organizer):
    link, bia = invite_official(hall.id, hall.organizer, "Bia", "organizer"), Client()
    bia.force_login(UserFactory())
    bia.post(f"/join/{link.token}/")
    press(upload(bia, archive_file(hall.tournament)), "Substituir")
    assert creator_of(Tournament.objects.exclude(id=hall.id).get()).user == hall.user
    assert {each.get(f"/o/{hall.slug}/").status_code for each in (bia, organizer)} == {200}


def test_a_stranger_is_offered_only_a_copy_whatever_is_sent(hall, organizer):
    stranger, data = signed_in(Hall(0, publish=False)), archive_file(hall.tournament)
    key = upload(organizer, data).context["page"].question.key
    question = stranger.post("/archives/", {"file": io.BytesIO(data), "confirmed": key})
    assert "Só quem organiza esse torneio pode substituí-lo" in text_of(question)
    assert "Esta é uma cópia" in text_of(confirm(stranger, question))
    assert (opened_by(hall.link), hall.tournament.slug) == (hall.id, "copa")


def test_it_asks_again_if_a_match_ended_meanwhile(hall, organizer):
    question = upload(organizer, archive_file(hall.tournament))
    hall.win(1)
    again = press(question, "Substituir")
    assert ("Jogos encerrados: 1" in text_of(again), opened_by(hall.link)) == (True, hall.id)
    press(again, "Substituir")
    assert opened_by(hall.link) == Tournament.objects.exclude(id=hall.id).get().id


def test_one_in_the_bin_can_be_replaced(hall, organizer):
    data = archive_file(hall.tournament)
    bin_tournament(hall.id, hall.organizer, UNASKED)
    press(upload(organizer, data), "Substituir")
    assert opened_by(hall.link) == Tournament.objects.get(slug=hall.slug).id != hall.id


@pytest.mark.parametrize("heir_is_binned", [False, True])
def test_the_replaced_one_can_take_its_place_back(hall, organizer, heir_is_binned):
    card = hall.entries[1].links.get()
    press(upload(organizer, archive_file(hall.tournament)), "Substituir")
    if heir_is_binned:
        bin_tournament(Tournament.objects.get().id, hall.organizer, UNASKED)
    press(press(organizer.get("/bin/"), "Restaurar", nth=-1), "Retomar o lugar")
    assert [*Tournament.objects.values_list("id", "slug")] == [(hall.id, "copa")]
    assert (opened_by(card), opened_by(hall.link)) == (hall.id, hall.id)
    assert hall.tournament.replaced_by is None


def test_the_replaced_one_can_return_as_a_copy(hall, organizer):
    press(upload(organizer, archive_file(hall.tournament)), "Substituir")
    answer = press(press(organizer.get("/bin/"), "Restaurar"), "Restaurar como cópia")
    assert "Esta é uma cópia" in text_of(answer)
    assert opened_by(hall.link) == Tournament.objects.get(slug="copa").id != hall.tournament.id


@pytest.mark.parametrize("packed", ["", "é", "AAAA"])
def test_a_carried_file_that_does_not_unpack_is_refused(organizer, packed):
    assert organizer.post("/archives/", {"packed": packed}).context["page"].form.errors


def test_the_api_makes_a_copy_and_asks_nothing(hall):
    api, file = client_with(api_token_for(hall.user.username)), archive_file(hall.tournament)
    answer = api.post("/api/v1/archives/", {"file": io.BytesIO(file)}, format="multipart")
    assert (answer.status_code, answer.json()["slug"]) == (201, "copa-2")
    assert opened_by(hall.link) == hall.id
