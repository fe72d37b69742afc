import pytest
from django.contrib.auth.models import User

from tests.factories import UserFactory
from tournaments.services.accounts.organizers import api_token_for, setup_token

pytestmark = pytest.mark.django_db
ACCOUNT = {"name": "Dona Alzira", "password": "manilha velha", "password_again": "manilha velha"}


def test_the_first_run_link_works_once(client):
    assert client.post("/setup/guess/", ACCOUNT).status_code == 404
    assert client.post(f"/setup/{setup_token()}/", ACCOUNT).url == "/new/"
    assert client.post(f"/setup/{setup_token()}/", ACCOUNT | {"name": "Eve"}).url == "/login/"
    assert [user.username for user in User.objects.all()] == ["Dona Alzira"]


def test_an_account_made_for_a_token_can_still_be_given_its_password(client):
    api_token_for("dona alzira")
    client.post(f"/setup/{setup_token()}/", ACCOUNT)
    assert User.objects.get().check_password("manilha velha")


def test_the_name_signs_in_whatever_its_case(client):
    UserFactory(username="alzira")
    assert client.post("/login/", {"username": "Alzira", "password": "a long password"}).url == "/"


def test_guessing_locks_that_name_and_not_the_whole_venue(client):
    for name in ("ana", "bia"):
        UserFactory(username=name)
    for _ in range(10):
        client.post("/login/", {"username": "ana", "password": "guess"})
    tries = [
        client.post("/login/", {"username": n, "password": "a long password"})
        for n in ("ana", "bia")
    ]
    assert [answer.status_code for answer in tries] == [429, 302]


def test_fetching_a_link_lets_nobody_in(client, hall):
    client.get(f"/join/{hall.link.token}/")
    assert client.get(f"/r/{hall.slug}/").status_code == 403
    assert client.post(f"/join/{hall.link.token}/", follow=True).status_code == 200


def test_portuguese_unless_english_is_chosen(client):
    assert "Torneios" in client.get("/", headers={"Accept-Language": "en"}).text
    assert "Tournaments" in client.get("/language/en/?next=/", follow=True).text


@pytest.mark.parametrize("elsewhere", ["//example.org/", "https://example.org/", "home"])
def test_the_language_switch_leads_nowhere_else(client, elsewhere):
    assert client.get("/language/en/", {"next": elsewhere}).url == "/"


@pytest.mark.parametrize(
    ("host", "status"), [("192.168.0.7:8000", 200), ("[::1]", 200), ("rebound.example", 400)]
)
def test_any_address_is_served_but_no_strangers_name(client, host, status):
    assert client.get("/healthz", headers={"Host": host}).status_code == status
