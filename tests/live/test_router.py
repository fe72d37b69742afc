import gzip
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.events import game, hand

pytestmark = pytest.mark.server


def next_message(stream):
    fields = {}
    for line in stream:
        name, _, value = line.decode().strip().partition(": ")
        fields[name] = value
        if name == "data":
            return int(fields["id"]), json.loads(value)
    raise AssertionError("the stream ended")


def test_a_stream_sends_only_the_matches_that_changed(server):
    slug = server.tournament(8)
    with server.open(f"/t/{slug}/live/") as stream:
        assert stream.readline().startswith(b":")
        server.post(slug, 2, hand(0, 9))
        version, message = next_message(stream)
        assert version == server.api(f"tournaments/{slug}/")[1]["version"] == message["since"] + 1
        (changed,) = message["matches"]
        assert changed["id"] == server.match(slug, 2)["id"]
        assert "<b>9</b>" in changed["html"]


def test_a_watcher_that_is_behind_is_told_to_refetch(server):
    slug = server.tournament(2)
    with server.open(f"/t/{slug}/live/", headers={"Last-Event-ID": "1"}) as stream:
        assert next_message(stream)[1]["matches"] is None


def test_a_ready_page_changes_with_the_version_and_the_language(server):
    slug = server.tournament(2)
    first = server.open(f"/t/{slug}/")
    kept = {"If-None-Match": first.headers["ETag"]}
    assert server.open(f"/t/{slug}/", headers=kept).status == 304
    zipped = server.open(f"/t/{slug}/", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(zipped.read()) == first.read()
    assert b"Champions" in server.open(f"/t/{slug}/", headers={"Cookie": "language=en"}).read()

    server.post(slug, 1, game(12, 3))
    assert b"<b>Dupla 1</b>" in server.open(f"/t/{slug}/", headers=kept).read()


@pytest.mark.parametrize("page", ["", "live/"])
def test_what_skips_django_keeps_its_headers_and_host_check(server, page):
    path = f"/t/{server.tournament(2)}/{page}"
    with server.open(path) as routed, server.open("/") as plain:
        for header in ("Content-Security-Policy", "X-Content-Type-Options", "Referrer-Policy"):
            assert routed.headers[header] == plain.headers[header] is not None
    assert server.open(path, headers={"Host": "rebound.example"}).status == 400


def test_an_unpublished_tournament_has_no_stream(server):
    assert server.open(f"/t/{server.tournament(2, publish=False)}/live/").status == 404


def test_of_referees_who_submit_at_once_one_is_saved(server):
    slug = server.tournament(2)
    path = f"matches/{server.match(slug, 1)['id']}/events/"
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda _: server.api(path, hand(0) | {"expected": 0})[0], range(8))
    assert sorted(answers) == [201] + [409] * 7
    assert server.match(slug, 1)["state"]["score"] == [1, 0]


def test_a_page_from_before_a_restore_is_told_to_start_over(server):
    with server.open(f"/t/{server.field(2)}/live/?since=999999") as stream:
        assert stream.readline() == b"event: reset\n"
