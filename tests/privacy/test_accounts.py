import io
import json
from zipfile import ZipFile

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from tests.factories import UserFactory
from tests.hall import Hall
from tests.privacy.dump import tables_with
from tests.privacy.test_names import NAME, PHONE, TRACES, listed, named_everywhere
from tests.web.conftest import confirm, press, signed_in, text_of
from tournaments.documents.archive.export import archive_file
from tournaments.models import Circuit, Mail, Role, Staff, Tournament
from tournaments.queries.accounts.roles import Actor, creator_of
from tournaments.services.accounts.organizers import api_token_for, attach_links_to_account
from tournaments.services.accounts.staff import invite_official
from tournaments.services.confirmation import UNASKED
from tournaments.services.privacy.exports import EXPORTS
from tournaments.services.setup.archives import import_archive
from tournaments.services.setup.bin import bin_tournament
from tournaments.services.setup.circuits import bin_circuit, save_circuit
from tournaments.services.setup.copies import copy_tournament
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db
ADDRESS, PIX, PASSWORD = "quiteria@example.org", "caixa@example.org", "a long password"


def with_an_address(hall):
    User.objects.filter(id=hall.user.id).update(email=ADDRESS, first_name="Quitéria")
    hall.tournament.staff.filter(user=hall.user).update(name="Quitéria")
    EmailAddress.objects.create(user=hall.user, email=ADDRESS, verified=True, primary=True)
    Mail.objects.create(recipient=ADDRESS.upper(), created_at=timezone.now())
    hall.user.api_tokens.create(name="Da Quitéria", digest="d" * 64, created_at=timezone.now())
    return hall


def close(user, password=PASSWORD, **choice):
    client = Client()
    client.force_login(user)
    return press(client.get("/account/closure/"), "Encerrar a conta", password=password, **choice)


def join(hall, user, name):
    link = invite_official(hall.id, hall.organizer, name, Role.ORGANIZER)
    attach_links_to_account(user.id, [link.id])
    return link


@pytest.mark.parametrize(
    ("keeper", "url", "said"),
    [
        ("Liga <b>X", "http://testserver", "Quem guarda os dados: Liga <b>X."),
        ("", "http://testserver", "com quem mantém http://testserver"),
        ("", "", "com o organizador"),
    ],
)
def test_the_notice_and_the_sign_up_say_who_keeps_the_data(keeper, url, said, settings, client):
    hall = Hall(0, publish=False)
    change_settings(hall.id, hall.organizer, signup_open=True)
    settings.DATA_KEEPER, settings.PUBLIC_URL = keeper, url
    form = client.get(f"/s/{hall.slug}/")
    assert 'href="/privacy/"' in form.text
    assert said in text_of(form)
    assert said in text_of(client.get("/privacy/"))


def test_the_export_has_what_the_account_organizes_and_nothing_else():
    hall, stranger = with_an_address(Hall(4)), Hall(2)
    hall.play_out()
    binned = import_archive(hall.organizer, archive_file(hall.tournament))
    slugs = [hall.slug, binned.slug]
    save_circuit(hall.organizer, None, name="Anual", tournaments=slugs)
    bin_circuit(hall.organizer, save_circuit(hall.organizer, None, name="Velho", tournaments=[]))
    bin_tournament(binned.id, hall.organizer, UNASKED)
    answer = signed_in(hall).get("/account/export/")
    bundle = ZipFile(io.BytesIO(answer.getvalue()))
    assert bundle.namelist() == [
        "account.json",
        f"tournaments/{hall.slug}.json",
        f"bin/tournaments/{binned.slug}.json",
        "circuits/anual.json",
        "bin/circuits/velho.json",
    ]
    account = bundle.read("account.json").decode()
    assert json.loads(account)["addresses"] == [{"email": ADDRESS, "verified": True}]
    assert hall.user.password not in account
    assert "d" * 64 not in account
    assert json.loads(bundle.read("circuits/anual.json"))["tournaments"] == slugs
    opened = import_archive(stranger.organizer, bundle.read(f"bin/tournaments/{binned.slug}.json"))
    assert Hall.of(opened).places() == hall.places()


def test_exports_are_limited_for_each_account(hall, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    client = signed_in(hall)
    for _n in range(EXPORTS.times):
        assert client.get("/account/export/").getvalue().startswith(b"PK")
    assert client.get("/account/export/").status_code == 429
    assert signed_in(Hall(2)).get("/account/export/").getvalue().startswith(b"PK")


@pytest.mark.parametrize("path", ["/account/export/", "/account/closure/", "/privacy/unattended/"])
def test_a_link_is_no_account(path, hall, client):
    client.post(f"/join/{invite_official(hall.id, hall.organizer, 'Bia', 'organizer').token}/")
    assert "login" in client.get(path)["Location"]


def test_closing_and_erasing_leaves_no_trace():
    hall, stranger = with_an_address(named_everywhere()), Hall(2)
    token = api_token_for(hall.user.username)
    Client().post("/login/", {"username": hall.user.username, "password": PASSWORD})
    binned = copy_tournament(hall.tournament, hall.organizer, name="Outra", with_entries=True)
    bin_tournament(binned.id, hall.organizer, UNASKED)
    before = archive_file(stranger.tournament)
    closed = close(hall.user, results="erase")
    assert "A sua conta foi encerrada." in text_of(closed)
    assert tables_with("quiteria", token, *TRACES) == set()
    assert "axes_accesslog" not in tables_with(hall.user.username)
    assert [*Tournament.with_binned.all()] == [stranger.tournament]
    assert not Circuit.with_binned.exists()
    assert archive_file(stranger.tournament) == before


def test_results_can_stay_up_with_no_contact_pix_or_link(client):
    hall = with_an_address(listed())
    pix = {"pix_key": PIX, "pix_name": "Quitéria", "pix_city": "Itu", "entry_fee": 2000}
    change_settings(hall.id, hall.organizer, **pix)
    hall.draw()
    hall.play_out()
    copy_tournament(hall.tournament, hall.organizer, name="Rascunho", with_entries=True)
    links = [each for row in hall.tournament.staff.values_list("token", "code") for each in row]
    places, version = hall.places(), hall.tournament.layout_version
    close(hall.user, results="keep")
    assert tables_with("quiteria", PIX, PHONE, "rascunho", *filter(None, links)) == set()
    assert not hall.tournament.staff.filter(revoked=False).exists()
    assert hall.places() == places
    assert hall.tournament.layout_version > version
    assert "Os Brandão" in text_of(client.get(f"/t/{hall.slug}/places/"))


def test_the_servers_owner_can_still_erase_a_name_in_results_that_stayed_up(client):
    hall, attended = listed(), Hall(2)
    hall.draw()
    close(hall.user, results="keep")
    asked = {"tournament": hall.id}
    assert signed_in(attended).post("/privacy/unattended/", asked).status_code == 403
    client.force_login(UserFactory(is_superuser=True))
    assert client.post("/privacy/unattended/", {"tournament": attended.id}).status_code == 404
    search = press(client.get("/privacy/unattended/"), "Assumir")
    confirm(client, press(client.get(search.wsgi_request.path, {"q": NAME}), "Apagar o nome"))
    assert tables_with(*TRACES) == set()


def test_a_shared_tournament_goes_on_under_its_other_organizer():
    hall, other = with_an_address(listed()), Hall(2)
    invite_official(hall.id, hall.organizer, "Só pelo link", Role.ORGANIZER)
    join(hall, other.user, "Bia")
    link = join(other, hall.user, "Quitéria")
    restored = import_archive(hall.organizer, archive_file(hall.tournament))
    guest = invite_official(restored.id, hall.organizer, "Caio", Role.ORGANIZER)
    close(hall.user)
    assert tables_with("quiteria", link.token) == set()
    assert hall.tournament.owner == other.tournament.owner == other.user
    assert hall.tournament.entries.get(number=1).contact == PHONE
    assert creator_of(restored) == guest
    change_settings(restored.id, Actor(link_ids=(guest.id,)), name="Segue")
    assert signed_in(other).get(f"/o/{hall.slug}/staff/activity/").status_code == 200


def test_nothing_is_closed_without_the_password_the_choice_and_what_was_shown(hall):
    assert "Essa não é a sua senha." in text_of(close(hall.user, "wrong", results="erase"))
    close(hall.user)
    page = signed_in(hall).get("/account/closure/")
    copy_tournament(hall.tournament, hall.organizer, name="Novo", with_entries=False)
    again = press(page, "Encerrar a conta", password=PASSWORD, results="erase")
    assert "Os seus torneios mudaram" in text_of(again)
    assert Tournament.objects.filter(owner=hall.user).count() == 2


def test_the_only_owner_stays_while_there_are_other_accounts(client):
    owner = UserFactory(is_superuser=True)
    client.force_login(owner)
    page, other = client.get("/account/closure/"), UserFactory()
    refused = press(page, "Encerrar a conta", password=PASSWORD)
    assert "Só a sua conta administra este servidor" in text_of(refused)
    assert User.objects.count() == 2
    close(other)
    close(owner)
    assert not User.objects.exists()


def test_a_former_organizer_does_not_erase_results_that_another_left_up():
    hall, former = Hall(4), Hall(2)
    link = join(hall, former.user, "Bia")
    Staff.objects.filter(id=link.id).update(revoked=True)
    close(hall.user, results="keep")
    close(former.user, results="erase")
    assert [each.id for each in Tournament.objects.all()] == [hall.id]


def test_closing_says_which_tournament_it_would_stop_and_how_many_sign_ups_go():
    in_play, undrawn = Hall(4), Hall(3, publish=False)
    assert "ainda têm jogos" in text_of(signed_in(in_play).get("/account/closure/"))
    assert "Copa (inscrições: 3)" in text_of(signed_in(undrawn).get("/account/closure/"))
    close(in_play.user, results="keep")
    assert not in_play.tournament.listed
