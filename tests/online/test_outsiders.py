"""What outsiders can read, and what they can do to an account's own things, at every route."""

import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.hall import KNOCKOUT, Hall
from tests.test_roles import ALL, BODY, OF_AN_ACCOUNT, address, everything
from tournaments.models import Entry, Staff
from tournaments.services.accounts.api_tokens import make_api_token
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.confirmation import UNASKED
from tournaments.services.draws import drawing
from tournaments.services.installation.jobs import order_document, read_list_soon
from tournaments.services.setup.bin import bin_tournament
from tournaments.services.setup.circuits import bin_circuit, save_circuit
from tournaments.services.setup.tournaments import create_tournament

pytestmark = [pytest.mark.django_db, pytest.mark.any_database]
OUTSIDERS = pytest.mark.parametrize("who", ["nobody", "organizer", "referee", "player"])
PUBLIC_IN_THE_API = (
    r"/api/v1/(schema/|docs/|push-key/|tournaments/|circuits/.*|matches/<int:match_id>/"
    r"|tournaments/<slug:slug>/(|entries/|entries/<int:entry_id>/|draw/|matches/|placings/"
    r"|standings/|clubs/|tables/|regulation/|forecast/))"
)


class Victim(Hall):
    """An account with one of everything."""

    def __init__(self, *, published):
        super().__init__(2, publish=False)
        Entry.objects.filter(tournament=self.id).update(contact="Contato Secreto")
        Entry.objects.filter(id=self.entries[1].id).update(name="Dupla Inscrita")
        drawing.draw(self.id, self.organizer, publish=published)
        tournament, me = self.tournament, self.organizer
        document = order_document(tournament, me, "entries", "http://testserver")
        listed = read_list_soon(tournament, me, b"Lista e Secreta", individuals=False, earlier=None)
        binned = create_tournament(
            me, name="Copa Secreta", ruleset="truco-paulista", stages=[KNOCKOUT]
        )
        bin_tournament(binned.id, me, UNASKED)
        circuit = save_circuit(me, None, name="Anual", tournaments=[self.slug])
        binned_circuit = save_circuit(me, None, name="Circuito Secreto", tournaments=[])
        bin_circuit(me, binned_circuit)
        make_api_token(self.user, "Programa Secreto")
        self._values = {"name": circuit.slug, "document_id": document.id}
        self._numbers = {
            "/print/": document.id,
            "/import/": listed.id,
            "/bin/tournaments/": binned.id,
            "/bin/circuits/": binned_circuit.id,
            "/tokens/": self.user.api_tokens.get().id,
            "/server/accounts/": self.user.id,
            "/server/tournaments/": self.id,
        }
        tokens = Staff.objects.filter(tournament=self.id).values_list("token", flat=True)
        self.secrets = {
            *("Contato Secreto", "Secreta", "Circuito Secreto", "Programa Secreto"),
            *filter(None, tokens),
            *([] if published else ["Dupla Inscrita"]),
        }

    def address(self, route):
        number = next((n for part, n in self._numbers.items() if part in route), 1)
        return address(route, self, number=number, **self._values)

    def secrets_in(self, answer):
        shown = answer.getvalue().decode(errors="replace")
        return {secret for secret in self.secrets if secret in shown}


def client_of(who, hall):
    """Its cookies and its token both say who it is."""
    link = {"referee": hall.link, "player": hall.entries[1].links.get()}.get(who)
    token = link.token if link else who == "organizer" and api_token_for(hall.user.username)
    client = Client(headers={"Authorization": f"Token {token}"} if token else {})
    if link:
        client.post(f"/join/{link.token}/")
    elif token:
        client.force_login(hall.user)
    return client


def read_everywhere(client, victim):
    return {route: client.get(victim.address(route)) for route in ALL}


def test_its_organizer_finds_the_secrets_that_outsiders_look_for():
    victim = Victim(published=False)
    answers = read_everywhere(client_of("organizer", victim), victim)
    found = {route for route, answer in answers.items() if victim.secrets_in(answer)}
    assert found >= {
        *("/bin/", "/account/", "/o/<slug:slug>/staff/"),
        "/o/<slug:slug>/entries/import/<int:number>/",
        "/o/<slug:slug>/print/<int:number>/file/",
        "/api/v1/tournaments/<slug:slug>/archive/",
        "/api/v1/tournaments/<slug:slug>/documents/<int:document_id>/file/",
    }


@pytest.mark.parametrize("published", [True, False])
@OUTSIDERS
@pytest.mark.thorough
def test_an_outsider_reads_only_what_is_public(who, published):
    victim = Victim(published=published)
    answers = read_everywhere(client_of(who, Hall(1, publish=False)), victim)
    assert {route for route, answer in answers.items() if victim.secrets_in(answer)} == set()
    opened = [route for route, answer in answers.items() if answer.status_code == 200]
    private = [
        r for r in opened if r.startswith("/api/") and not re.fullmatch(PUBLIC_IN_THE_API, r)
    ]
    assert private == []
    assert published or [route for route in opened if "<slug:slug>" in route] == []


@OUTSIDERS
def test_an_outsider_changes_nothing_of_an_account(who):
    victim, other = Victim(published=True), Hall(1, publish=False)
    client = client_of(who, other)
    before = everything(), [*User.objects.values()]
    for route in OF_AN_ACCOUNT:
        if "<" in route:
            for send in (client.post, client.put, client.patch, client.delete):
                answer = send(victim.address(route), BODY, content_type="application/json")
                assert answer.status_code in (302, 401, 403, 404, 405), route  # 200 is a question
    assert (everything(), [*User.objects.values()]) == before
    assert client.get("/server/").status_code in (302, 403)
