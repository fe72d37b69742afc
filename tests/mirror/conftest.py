"""A laptop and a server in one database, which is quick. test_two_servers.py has real ones."""

import gzip
import json

import httpx
import pytest
from django.test import Client, override_settings

from tests.api.conftest import client_with
from tests.factories import UserFactory
from tests.hall import Hall
from tournaments.documents.archive.export import archive_of
from tournaments.installation.steady_clock import Run
from tournaments.models import Mirror, Tournament
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.mirror import client, sending
from tournaments.services.problems import Problem

SERVER = "https://tento.example.org"


def with_links_reversed(value):
    """One database cannot hold a link twice, so the other side has each spelt backwards."""
    if isinstance(value, list):
        return [*map(with_links_reversed, value)]
    if not isinstance(value, dict):
        return value
    if "role" in value and "token" in value:
        return value | {name: value[name] and value[name][::-1] for name in ("token", "code")}
    return {name: with_links_reversed(inner) for name, inner in value.items()}


class Wire:
    def __init__(self):
        self.user, self.run = UserFactory(), Run.starting_now()
        self.token = api_token_for(self.user.username)
        self.api = client_with(self.token)
        self.sent, self.is_down, self.answers_to_lose = [], False, []
        self.tamper = lambda said: said

    def carry(self, request):
        if self.is_down:
            raise httpx.ConnectError("down")
        said = self.tamper(with_links_reversed(json.loads(gzip.decompress(request.content))))
        self.sent.append((request, said))
        answer = self.post(request.url.path, said, request.headers)
        if self.answers_to_lose and self.answers_to_lose[0](said):
            self.answers_to_lose.pop(0)
            raise httpx.ReadError("lost")
        return httpx.Response(answer.status_code, json=with_links_reversed(answer.json()))

    def post(self, path, said, headers):
        body = said if isinstance(said, bytes) else gzip.compress(json.dumps(said).encode())
        passed = {
            name: headers[name] for name in ("Authorization", "Tento-Dialect", "Accept-Language")
        }
        with override_settings(RUN=self.run):
            return Client().post(path, body, "application/gzip", headers=passed)

    def repeat(self, index):
        request, said = self.sent[index]
        return self.post(request.url.path, said, request.headers)


class Pair:
    """`hall` is on the laptop."""

    def __init__(self, hall, wire):
        self.hall, self.wire = hall, wire
        self.api = client_with(api_token_for(hall.user.username))

    @property
    def path(self):
        return f"/api/v1/tournaments/{self.hall.slug}/mirror/"

    def publish(self, **body):
        return self.api.post(self.path, {"server": SERVER, "token": self.wire.token, **body})

    @property
    def mirror(self):
        return Mirror.objects.get(tournament=self.hall.id)

    @property
    def copy(self):
        return Tournament.objects.get(slug=self.mirror.slug)

    @property
    def status(self):
        return self.api.get(self.path).json()

    def send(self):
        """Gives the code of what went wrong."""
        try:
            sending.sender_for(self.mirror).catch_up(self.mirror)
        except Problem as problem:
            return problem.code
        return None

    def restart(self, settings):
        sending._kept_sender.cache_clear()
        settings.RUN = Run.starting_now()

    def assert_alike(self):
        here, there = archive_of(self.hall.id), with_links_reversed(archive_of(self.copy.id))
        for archive in (here, there):
            del archive["sha256"], archive["tournament"]["slug"]
        assert there == here


@pytest.fixture
def wire(db, monkeypatch):
    made = Wire()
    transport = httpx.MockTransport(made.carry)
    monkeypatch.setattr(
        client, "_client_for", lambda origin: httpx.Client(base_url=origin, transport=transport)
    )
    return made


@pytest.fixture
def pair(wire):
    """Matches: 1 is D1 x D4, 2 is D2 x D3, 3 is for third place and 4 is the final."""
    made = Pair(Hall(4), wire)
    assert made.publish().status_code == 201
    return made


def refusal(answer):
    return answer.status_code, answer.json()["error"]["code"]
