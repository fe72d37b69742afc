"""A laptop and a server, each a real `tento serve`, with a bad line between them."""

import os
import random
import re
import shutil
import time

import pytest
from bs4 import BeautifulSoup

from tests.components import eventually
from tests.events import game, hand, infraction, void
from tests.mirror.bad_line import FAULTS, BadLine
from tests.server import Server

pytestmark = pytest.mark.faults
SQLITE = {"TENTO_DATABASE_URL": ""}
PLAN = {"format": "round-robin", "groups": 2, "advance": 2}, {"format": "single-elimination"}


def started(folder, env):
    folder.mkdir()
    return Server(folder, env=env)


@pytest.fixture
def laptop(tmp_path):
    with started(tmp_path / "laptop", SQLITE) as running:
        yield running


def status_of(laptop, slug):
    return laptop.api(f"tournaments/{slug}/mirror/")[1]


def caught_up(laptop, slug):
    eventually(lambda: [status_of(laptop, slug)[k] for k in ("behind", "error")] == [0, None])


def public_answers(server, slug):
    """With numbers in place of ids, which are each installation's own."""

    def listed(what):
        return server.api(f"tournaments/{slug}/{what}/")[1]["results"]

    numbers = {None: None} | {each["id"]: each["number"] for each in listed("entries")}
    matches = [server.api(f"matches/{each['id']}/")[1] for each in listed("matches")]
    for match in matches:
        for holder in (match, *match["annulled_records"]):
            holder["entries"] = [numbers[each] for each in holder["entries"]]
    tables = listed("standings"), listed("placings")
    return {
        "tournament": server.api(f"tournaments/{slug}/")[1],
        "entries": [each | {"id": None} for each in listed("entries")],
        "matches": [each | {"id": None} for each in matches],
        "tables": [[row | {"entry": numbers[row["entry"]]} for row in rows] for rows in tables],
        "pages": [
            text_at(server, f"/t/{slug}/{page}")
            for page in ("", "?stage=1", "places/", "entries/3/", "matches/2/")
        ],
    }


def text_at(server, path):
    page = BeautifulSoup(server.open(path).read(), "html.parser").main
    for line in page.select(".whereabouts"):
        line.decompose()
    return page.get_text(" ", strip=True)


class Event:
    def __init__(self, laptop, slug, seed):
        self.laptop, self.slug, self.chance, self.corrections = laptop, slug, random.Random(seed), 0

    def post(self, match, *events):
        path, body = f"matches/{match['id']}/events/", {"events": events}
        status, answer = self.laptop.api(path, body)
        if status == 409 and answer["error"]["code"] == "would_undo":
            status, answer = self.laptop.api(path, body | {"cascade": answer["error"]["matches"]})
        assert status == 201, answer

    def step(self):
        """False once there is a champion."""
        matches, roll = self.laptop.matches(self.slug), self.chance.random()
        on = [each for each in matches if each["table"] and each["status"] in ("ready", "playing")]
        over = [
            each for each in matches if each["status"] == "finished" and each["event_count"] == 1
        ]
        if over and roll < 0.2 and self.corrections < 4:
            self.corrections += 1
            match = self.chance.choice(over)
            self.post(match, void(0), game(*match["state"]["games"][0][::-1]))
        elif on:
            match = self.chance.choice(on)
            if not match["event_count"] and roll < 0.7:
                self.post(match, game(*self.chance.sample([12, self.chance.randrange(11)], 2)))
            elif match["event_count"] == 1 and roll < 0.5:
                self.post(match, infraction("forbidden_speech", 1))
            else:
                self.post(
                    match,
                    hand(self.chance.randrange(2), 3 if max(match["state"]["score"]) > 8 else 9),
                )
        else:
            status, answer = self.laptop.api(
                f"tournaments/{self.slug}/draw/", {"publish": True, "seed": 1}
            )
            assert status == 201 or matches[-1]["phase"] == "final", answer
            return status == 201
        return True


@pytest.mark.parametrize("seed", range(int(os.environ.get("TENTO_TEST_EVENTS", 1))))
def test_a_whole_event_through_a_bad_line_with_either_side_killed(seed, database, laptop, tmp_path):
    with started(tmp_path / "server", database()) as server, BadLine(server, seed) as line:
        server.api("tournaments/", {"name": "Outro", "slug": "outro"})  # so that ids differ
        server.api("tournaments/outro/entries/", {"players": ["Rui", "Gil"]})
        slug = laptop.tournament(8, *PLAN, publish=False, tables=3)
        mirror = {"server": line.origin, "token": server.token}
        assert laptop.api(f"tournaments/{slug}/mirror/", mirror)[1]["url"].endswith(f"/t/{slug}/")

        line.is_bad, event, steps = True, Event(laptop, slug, seed), 0
        deaths = dict(zip(event.chance.sample(range(3, 12), 2), (laptop, server), strict=True))
        while event.step():
            steps += 1
            time.sleep(0.25)  # or the whole event would go in a few deliveries
            if dying := deaths.pop(steps, None):
                event.step()
                dying.kill()
                if dying is server:
                    event.step()
                dying.start()
        while line.done.keys() < {*FAULTS}:
            laptop.api(f"tournaments/{slug}/", {"announcements": [f"Aviso {time.time()}"]}, "PATCH")
            caught_up(laptop, slug)
        caught_up(laptop, slug)
        assert (deaths, event.corrections > 0) == ({}, True)
        assert public_answers(server, slug) == public_answers(laptop, slug)
        assert len(server.api(f"tournaments/{slug}/placings/")[1]["results"]) == 8

        eventually(lambda: laptop.api(f"tournaments/{slug}/mirror/", method="DELETE")[0] == 204)
        archives = [each.api(f"tournaments/{slug}/archive/")[1] for each in (laptop, server)]
        assert archives[0] == archives[1]
        assert server.tento("verify").returncode == 0


def saved_and_later_restored(installation, name):
    """Makes a backup now. Calling the result puts it in an empty data folder, and starts again."""
    backup = installation.folder / f"{name}.sqlite3"
    assert installation.tento("backup", backup).returncode == 0

    def restore():
        installation.kill()
        shutil.rmtree(installation.env["TENTO_DATA_DIR"])
        assert installation.tento("restore", backup).returncode == 0
        installation.start()

    return restore


def score_in(installation, slug):
    return installation.match(slug, 1)["state"]["score"]


def test_sign_ups_come_down_and_a_backup_of_either_side_loses_nothing(laptop, tmp_path):
    with started(tmp_path / "server", SQLITE) as server:
        slug = server.field(4)
        asked = {"server": server.origin, "token": server.token, "slug": slug}
        assert laptop.api("mirrors/", asked)[1]["slug"] == slug
        assert server.open(f"/t/{slug}/").status == 200
        with server.open(f"/t/{slug}/live/") as stream:
            laptop.post(slug, 1, hand(0))
            next(line for line in stream if re.match(rb"data: .*match", line))
        caught_up(laptop, slug)
        restore_the_server, restore_the_laptop = (
            saved_and_later_restored(each, "old") for each in (server, laptop)
        )
        laptop.post(slug, 1, hand(0, 3))
        caught_up(laptop, slug)

        restore_the_server()
        laptop.post(slug, 1, hand(1))
        eventually(lambda: score_in(server, slug) == [4, 1])

        restore_the_laptop()
        for _hand in range(4):  # past the server's version
            laptop.post(slug, 1, hand(1))
        eventually(lambda: status_of(laptop, slug)["state"] == "outrun")
        assert (score_in(laptop, slug), score_in(server, slug)) == ([1, 4], [4, 1])

        assert server.api(f"tournaments/{slug}/reclaim/", {})[0] == 200
        server.post(slug, 1, hand(0))
        assert score_in(server, slug) == [5, 1]
