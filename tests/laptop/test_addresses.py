import asyncio
from datetime import timedelta
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup
from django.utils import timezone

from tests.hall import Hall
from tests.web.conftest import confirm, press, text_of
from tournaments.installation.addresses import served_origin
from tournaments.live.other_devices import NoticingOtherDevices
from tournaments.models import Tournament

pytestmark = [pytest.mark.any_database, pytest.mark.usefixtures("networks")]


@pytest.fixture
def venue(hall, organizer):
    return lambda host="localhost": organizer.get(f"/o/{hall.slug}/hall/", headers={"Host": host})


def shown(page):
    return BeautifulSoup(page.text, "html.parser").select_one(".origin").text


def choose(page, address):
    return press(page, "Usar este endereço", address=address)


def visit_from(client, to):
    passed_on = []

    async def router(scope, receive, send):
        passed_on.append(scope)

    scope = {"client": (client, 50000), "server": (to, 80), "path": "/t/copa/live/"}
    asyncio.run(NoticingOtherDevices(router)(scope, None, None))
    assert passed_on == [scope]


def test_the_organizer_picks_the_address_that_is_shared(venue, hall, client):
    offered = BeautifulSoup(venue().text, "html.parser").select("#address input[type=radio]")
    assert [each["value"] for each in offered] == [
        *("", "192.168.42.7", "192.168.0.10", "192.168.200.1")
    ]
    assert shown(venue()) == "http://192.168.42.7:80"
    version = hall.tournament.version
    choose(venue(), "192.168.0.10")
    assert shown(venue()) == shown(venue("192.168.42.7")) == "http://192.168.0.10:80"
    assert "192.168.0.10" in client.get(f"/t/{hall.slug}/tv/").text
    assert hall.tournament.version > version  # or the TV would keep its ready page
    choose(venue(), "")
    assert served_origin() == "http://192.168.42.7:80"


def test_the_choice_follows_its_adapter_and_its_loss_is_told(venue, networks):
    choose(venue(), "192.168.0.10")
    networks["Ethernet"] = "10.1.1.8"
    assert shown(venue()) == "http://10.1.1.8:80"
    del networks["Ethernet"]
    assert shown(venue()) == "http://192.168.42.7:80"
    assert "Você escolheu 192.168.0.10" in text_of(venue())


def test_the_guess_is_the_wifi_while_it_is_up(venue, networks, monkeypatch):
    networks["Ethernet 2"] = "192.168.43.7"  # a phone that shares its signal by cable
    assert shown(venue()) == "http://192.168.42.7:80"
    choose(venue(), "192.168.42.7")
    monkeypatch.setattr("psutil.net_if_stats", lambda: {"Wi-Fi": SimpleNamespace(isup=False)})
    assert shown(venue()) == "http://192.168.43.7:80"
    assert "Você escolheu 192.168.42.7" in text_of(venue())


@pytest.mark.parametrize(
    ("name", "is_warned"),
    [("vEthernet (WSL)", True), ("Microsoft Wi-Fi Direct Virtual Adapter", False)],
)
def test_a_virtual_network_alone_is_warned_of(venue, networks, name, is_warned):
    networks.clear()
    networks[name] = "172.20.0.1"
    assert ("rede virtual" in text_of(venue())) == is_warned


def test_another_tournaments_paper_is_asked_about_too(venue):
    Tournament.objects.filter(id=Hall(4).tournament.id).update(
        name="Outra", printed_origins={"poster": "http://192.168.42.7:80"}
    )
    assert "Outra: Cartaz" in text_of(choose(venue(), "192.168.0.10"))


def test_an_address_that_is_not_this_computers_is_refused(venue):
    assert "não tem mais esse endereço" in text_of(choose(venue(), "192.168.0.99"))
    assert served_origin() == "http://192.168.42.7:80"


def test_it_asks_before_outdating_what_was_printed(venue, hall, organizer):
    organizer.post(f"/o/{hall.slug}/print/new/", {"kind": "poster"}, headers={"Host": "localhost"})
    question = choose(venue(), "192.168.0.10")
    assert "Cartaz" in text_of(question)
    assert served_origin() == "http://192.168.42.7:80"
    confirm(organizer, question)
    assert served_origin() == "http://192.168.0.10:80"


def test_there_is_no_choice_once_the_host_was_named(venue, settings):
    choose(venue(), "192.168.0.10")
    settings.BOUND_HOST = "192.168.42.7"
    assert shown(venue()) == "http://192.168.42.7:80"
    assert "Usar este endereço" not in text_of(venue())


@pytest.mark.parametrize("shared", [{"PUBLIC_URL": "http://tento.test"}, {"OPEN_SIGNUP": True}])
def test_a_shared_server_shows_and_takes_none_of_it(shared, venue, hall, organizer, settings):
    visit_from("192.168.42.50", to="192.168.42.7")
    for name, value in shared.items():
        setattr(settings, name, value)
    page = text_of(venue())
    assert [word for word in ("192.168.0.10", "conseguiu entrar", "firewall") if word in page] == []
    answer = organizer.post(
        f"/o/{hall.slug}/hall/address/", {"address": "192.168.0.10"}, follow=True
    )
    assert "quem define o endereço" in text_of(answer)
    assert not (settings.DATA_DIR / "address.json").exists()


def test_until_another_device_comes_the_page_says_what_to_check(venue, time_machine):
    for own in ("127.0.0.1", "192.168.42.7", "192.168.0.10"):
        visit_from(own, to="192.168.42.7")
    page = text_of(venue())
    assert all(each in page for each in ("Nenhum celular", "firewall", "“pública”", "visitantes"))
    visit_from("192.168.42.50", to="192.168.42.7")
    assert "conseguiu entrar" in text_of(venue())
    time_machine.move_to(timezone.now() + timedelta(minutes=16))
    assert "Nenhum celular" in text_of(venue())


def test_a_phone_that_came_by_another_address_proves_nothing_of_this_one(venue, networks):
    visit_from("192.168.0.50", to="192.168.0.10")
    assert "entrou por 192.168.0.10" in text_of(venue())
    del networks["Ethernet"]
    assert "Nenhum celular" in text_of(venue())
