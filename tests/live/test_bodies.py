"""Phones that walk out of range halfway through a request, against a real server."""

import json
import socket
import sys
from contextlib import ExitStack

import pytest

from tests.events import hand
from tests.server import Server

IMPATIENT = """
from tournaments.config import settings
from tournaments.config.cli import main
settings.BODY_SECONDS_OF_SILENCE = 0.3
main()
"""


def begin(server, path, body, *, of, kind="application/json"):
    """A connection that has sent only that much of a longer body."""
    phone = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    head = (
        f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Token {server.token}\r\n"
        f"Content-Type: {kind}\r\nContent-Length: {of}\r\n\r\n"
    )
    phone.sendall(head.encode() + body)
    return phone


def test_two_hundred_unfinished_bodies_hold_no_hand_back(server):
    slug = server.field(4)
    match = server.match(slug, 1)["id"]
    body = json.dumps({"events": [hand(1)]}).encode()
    with ExitStack() as phones:
        path = f"/api/v1/matches/{match}/events/"
        stalled = [
            phones.enter_context(begin(server, path, body[:9], of=len(body))) for _ in range(200)
        ]
        server.send(match, hand(0))
        assert server.match(slug, 1)["state"]["score"] == [1, 0]
        stalled[0].sendall(body[9:])
        assert stalled[0].recv(12) == b"HTTP/1.1 201"
    assert server.match(slug, 1)["state"]["score"] == [1, 1]


def test_phones_that_read_nothing_hold_nobody_back(server):
    with ExitStack() as phones:
        for _ in range(12):
            phone = phones.enter_context(socket.socket())
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            phone.connect(("127.0.0.1", server.port))
            large = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js.map"
            phone.sendall(f"GET {large} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode() * 4)
            assert phone.recv(12) == b"HTTP/1.1 200"
        assert server.open("/healthz").status == 200


def test_a_body_that_is_cut_short_saves_nothing(server):
    slug = server.tournament(2, publish=False)
    sent = b'{"players": ["Eva", "Ivo"]}'  # whole JSON, and yet less than was announced
    with begin(server, f"/api/v1/tournaments/{slug}/entries/", sent, of=len(sent) + 40) as phone:
        phone.shutdown(socket.SHUT_WR)
        assert phone.recv(100) == b""
    assert server.api(f"tournaments/{slug}/entries/", {"players": ["Lia", "Gil"]})[1]["number"] == 3
    assert len(server.api(f"tournaments/{slug}/entries/")[1]["results"]) == 3


def test_a_body_past_its_limit_is_refused_before_it_comes(server):
    with begin(server, "/api/v1/tournaments/", b"{", of=2**20 + 1) as phone:
        assert phone.recv(12) == b"HTTP/1.1 413"


@pytest.mark.faults
def test_a_silent_phone_is_told_the_deadline_and_let_go(tmp_path):
    with (
        Server(tmp_path, serve=(sys.executable, "-c", IMPATIENT)) as server,
        begin(server, "/api/v1/tournaments/", b"{", of=50) as phone,
    ):
        answer = phone.makefile("rb").read()
    assert answer.startswith(b"HTTP/1.1 408")
    assert b'"too_slow"' in answer
    assert b"0.3" in answer
