"""An organizer who has only the API. All names are made up, and the earlier entry wins a match."""

import io

import pytest

from tests.api.conftest import client_with
from tests.events import game
from tests.factories import UserFactory
from tournaments.services.accounts.organizers import api_token_for

KNOCKOUT = {"format": "single-elimination", "third_place": True}


class Caller:
    def __init__(self, token, base=""):
        self.token, self.base, self.client = token, base, client_with(token)

    def send(self, method, path, body=None, **more):
        address = f"/api/v1{path if path.startswith('/') else f'{self.base}/{path}'}"
        return getattr(self.client, method)(address, body, **more)

    def call(self, method, path, body=None, **more):
        answer = self.send(method, path, body, **more)
        assert answer.status_code < 300, answer.text
        return answer.json() if answer.content else None

    def get(self, path):
        return self.call("get", path)

    def post(self, path, **body):
        return self.call("post", path, body)

    def patch(self, path, **body):
        return self.call("patch", path, body)

    def refusal(self, path, **body):
        return self.send("post", path, body).json()["error"]

    def listed(self, path):
        page = self.get(path)
        following = page.get("next") and self.listed(page["next"].partition("/api/v1")[2])
        return [*page["results"], *(following or ())]


class Event(Caller):
    def __init__(self, organizer, name, *stages, **settings):
        made = {"name": name, "stages": [*stages] or [KNOCKOUT]}
        made |= {key: settings.pop(key) for key in ("ruleset", "house_rules") if key in settings}
        self.slug = organizer.post("/tournaments/", **made)["slug"]
        super().__init__(organizer.token, f"/tournaments/{self.slug}")
        if settings:
            self.patch("", **settings)

    def paste(self, lines):
        file = io.BytesIO("\n".join(lines).encode())
        file.name = "lista.txt"
        return self.call("post", "entries/import/", {"file": file}, format="multipart")["added"]

    def draw(self, **asked):
        return self.post("draw/", publish=True, seed=7, **asked)

    def ready(self):
        return [match for match in self.listed("matches/") if match["status"] == "ready"]

    def record(self, match, *events, **guards):
        return self.post(f"/matches/{match['id']}/events/", events=[*events], **guards)

    def play(self, match):
        self.record(match, *result_of(match))

    def play_out(self):
        while ready := self.ready():
            for match in ready:
                self.play(match)

    def names(self):
        return {entry["id"]: entry["name"] for entry in self.listed("entries/")}

    def winners(self):
        """The name of each title's champion."""
        names, placings = self.names(), self.listed("placings/")
        return [names[row["entry"]] for row in placings if row["title_place"] == 1]

    def dupla(self, entry_id):
        return Caller(self.get(f"entries/{entry_id}/link/")["token"], self.base)


def result_of(match):
    score = [match["state"]["target"], 5]
    if match["entries"][0] > match["entries"][1]:
        score.reverse()
    return [game(*score)] * (match["options"].get("best_of", 1) // 2 + 1)


def duplas(count, town=""):
    return [f"{n}. Ana {town}{n} e Zé {town}{n}" for n in range(1, count + 1)]


@pytest.fixture
def organizer(db):
    return Caller(api_token_for(UserFactory().username))
