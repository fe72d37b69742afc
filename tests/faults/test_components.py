import subprocess
from contextlib import ExitStack
from datetime import datetime

import pytest

from tests.components import eventually, free_port, is_listening, redis, running
from tests.events import event, hand
from tests.live.test_router import next_message
from tests.server import TENTO, Server

pytestmark = pytest.mark.faults


def test_a_write_through_one_process_reaches_watchers_on_another(server):
    slug = server.field(4)
    with Server(server.folder, "--workers", "2", env=server.env) as other:
        with other.open(f"/t/{slug}/live/") as stream:
            stream.readline()
            server.post(slug, 1, hand(0, 9))
            assert "<b>9</b>" in next_message(stream)[1]["matches"][0]["html"]
        eventually(lambda: b"<b>9</b>" in other.open(f"/t/{slug}/").read())
    eventually(lambda: not is_listening(other.port))


def test_with_redis_and_the_worker_down_play_goes_on_and_jobs_catch_up(database, tmp_path):
    port = free_port()
    env = database() | {"TENTO_REDIS_URL": f"redis://127.0.0.1:{port}"}
    with Server(tmp_path, env=env) as server, ExitStack() as worker:
        slug = server.tournament(13, {"format": "round-robin"})

        def order():
            job = server.api(f"tournaments/{slug}/documents/", {"kind": "blank-sheets"})[1]
            assert job["state"] == "queued"
            return lambda: (
                server.api(f"tournaments/{slug}/documents/{job['id']}/")[1]["state"] == "done"
            )

        with server.open(f"/t/{slug}/live/") as stream:
            stream.readline()
            server.post(slug, 1, hand(0, 9))
            assert next_message(stream)[1]["matches"]
        is_done = order()
        with redis(port):
            worker.enter_context(
                running(TENTO, "worker", env=server.env, stderr=subprocess.DEVNULL)
            )
            eventually(is_done)
        server.post(slug, 1, hand(1))
        is_done = order()
        with redis(port):
            eventually(is_done)
            worker.close()


def test_the_worker_alone_sweeps_deadlines_and_backs_up(server):
    slug = server.field(2, round_options={"final": {"time_limit": 3}})
    server.post(slug, 1, event("start"))
    server.kill()
    for automatic in server.folder.glob("data/backups/*"):
        automatic.unlink()
    with (
        redis(free_port()) as url,
        running(TENTO, "worker", env=server.env | {"TENTO_REDIS_URL": url}),
    ):
        eventually(lambda: [*server.folder.glob("data/backups/auto-*")])
        killed_until = datetime.now().astimezone()
    server.start()
    (alert, *_) = server.api(f"tournaments/{slug}/activity/")[1]["results"]
    assert (alert["author"], alert["match_number"]) == ("Tento", 1)
    assert datetime.fromisoformat(alert["at"]) < killed_until
