import contextlib
import resource
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from threading import Barrier

import pytest

from tests.components import Postgres, eventually, new_database
from tests.events import game, hand
from tests.faults.crashes import play_through_crashes
from tests.server import Server

pytestmark = pytest.mark.faults
KEY = {"Idempotency-Key": "once"}


def at_once(*works):
    barrier = Barrier(len(works))
    with ThreadPoolExecutor(len(works)) as pool:
        return list(pool.map(lambda work: (barrier.wait(), work())[1], works))


def test_no_acknowledged_event_is_lost_to_a_kill(server):
    acknowledged, stored_once = play_through_crashes(server, rounds=3)
    assert acknowledged == stored_once > 0


def test_feeders_that_finish_at_the_same_instant_both_arrive(server):
    slug = server.field(16)
    at_once(*(lambda match=match: server.send(match, game(12, 0)) for match in server.seated(slug)))
    second_round = [match for match in server.matches(slug) if match["round"] == 2]
    assert [match["status"] for match in second_round] == ["ready"] * 4
    assert len({match["table"] for match in second_round} - {None}) == 4


def test_32_clients_race_on_one_match(server):
    slug = server.field(2)
    path = f"matches/{server.seated(slug)[0]}/events/"

    def race(body, **headers):
        return sorted(at_once(*[lambda: server.api(path, body, **headers)[0]] * 32))

    assert race(hand(0) | {"expected": 0}) == [201] + [409] * 31
    assert race(hand(0), **KEY) == [201] * 32
    assert race(hand(None, 0)) == [201] * 32
    state = server.match(slug, 1)
    assert (state["state"]["score"], state["event_count"]) == ([2, 0], 34)


@pytest.mark.parametrize(
    ("route", "body"),
    [("tournaments/", {}), ("circuits/", {"tournaments": []})],
)
def test_namesakes_that_are_made_at_the_same_instant_each_get_an_address(server, route, body):
    assert server.token
    names = ["Taça Gêmea", "Taça Gêmea 2"] * 4
    made = at_once(*(partial(server.api, route, body | {"name": name}) for name in names))
    assert [status for status, _answer in made] == [201] * 8
    assert len({answer["slug"] for _status, answer in made}) == 8


def fails_clearly_then_succeeds(server, break_it, mend_it):
    slug = server.field(2)
    path = f"matches/{server.seated(slug)[0]}/events/"
    break_it()
    status, answer = server.api(path, hand(0), **KEY)
    assert (status, answer["error"]["code"]) == (503, "unavailable")
    mend_it()
    eventually(lambda: server.api(path, hand(0), **KEY)[0] == 201)
    assert server.match(slug, 1)["state"]["score"] == [1, 0]
    eventually(lambda: "<b>1</b>" in server.open(f"/t/{slug}/").read().decode())


def test_postgresql_is_restarted(tmp_path):
    with Postgres() as postgres:
        env = {"TENTO_DATABASE_URL": new_database(postgres.url)}
        with Server(tmp_path, env=env, stderr=subprocess.DEVNULL) as server:
            fails_clearly_then_succeeds(server, postgres.stop, postgres.start)


def test_the_disk_is_full_under_sqlite(tmp_path):
    """To a process, files that may not be written past their first byte are a full disk."""
    with Server(tmp_path, env={"TENTO_DATABASE_URL": ""}, stderr=subprocess.DEVNULL) as server:

        def limit(size):
            return lambda: resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, -1))

        fails_clearly_then_succeeds(server, limit(1), limit(-1))


def test_the_disk_is_full_under_postgresql(tmp_path):
    with Postgres() as postgres:

        def fill():
            leader = (postgres.folder / "data/postmaster.pid").read_text().split()[0]
            for pid in [
                leader,
                *Path(f"/proc/{leader}/task/{leader}/children").read_text().split(),
            ]:
                subprocess.run(
                    ["prlimit", "--pid", pid, "--fsize=1:"], user=postgres.user, check=False
                )

        def free():
            with contextlib.suppress(subprocess.CalledProcessError):  # it may have died by itself
                postgres.stop()
            postgres.start()

        env = {"TENTO_DATABASE_URL": new_database(postgres.url)}
        with Server(tmp_path, env=env, stderr=subprocess.DEVNULL) as server:
            fails_clearly_then_succeeds(server, fill, free)
