import pytest

from tests.components import eventually, free_port, redis, running
from tests.server import TENTO, Server

pytestmark = pytest.mark.server


def test_with_a_broker_the_worker_makes_a_long_document(tmp_path):
    port = free_port()
    with (
        redis(port),
        Server(tmp_path, env={"TENTO_REDIS_URL": f"redis://127.0.0.1:{port}"}) as server,
    ):
        slug = server.tournament(13, {"format": "round-robin"})
        job = server.api(f"tournaments/{slug}/documents/", {"kind": "blank-sheets"})[1]
        assert (job["state"], job["total"]) == ("queued", 78)
        with running(TENTO, "worker", env=server.env):
            path = f"tournaments/{slug}/documents/{job['id']}/"
            eventually(lambda: server.api(path)[1]["state"] == "done")
        headers = {"Authorization": f"Token {server.token}"}
        assert server.open(f"/api/v1/{path}file/", headers=headers).read(4) == b"%PDF"
