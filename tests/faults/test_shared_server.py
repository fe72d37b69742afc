"""The parts of a shared server, each failing in its turn."""

import os
import signal
import subprocess
from contextlib import contextmanager

import pytest
from bs4 import BeautifulSoup

from tests.components import Postgres, children_of, eventually, free_port, redis, running
from tests.deploy.visitor import PASSWORD, Visitor
from tests.events import game, hand
from tests.mailbox import Mailbox
from tests.push_service import PushService
from tests.server import TENTO, Server

pytestmark = pytest.mark.faults


@contextmanager
def frozen(postgres):
    """Its connections stay open, and nothing answers."""
    postmaster = int((postgres.folder / "data/postmaster.pid").read_text().split()[0])
    os.kill(postmaster, signal.SIGSTOP)  # first, so that it starts no other
    processes = [postmaster, *children_of(postmaster)]
    try:
        for process in processes:
            os.kill(process, signal.SIGSTOP)
        yield
    finally:
        for process in processes:
            os.kill(process, signal.SIGCONT)


def hears(stream, name):
    return any(line == f"event: {name}\n".encode() for line in stream)


def test_a_frozen_postgresql_gives_a_503_and_pages_say_that_they_are_not_live(tmp_path):
    with (
        Postgres("fsync=off") as postgres,
        Server(tmp_path, env={"TENTO_DATABASE_URL": postgres.url}) as server,
    ):
        slug = server.field(4)
        events, key = f"matches/{server.seated(slug)[0]}/events/", {"Idempotency-Key": "tap"}

        def is_live(path):
            return (
                BeautifulSoup(server.open(path), "html.parser")
                .find(id="offline")
                .has_attr("hidden")
            )

        assert is_live(f"/t/{slug}/")
        with server.open(f"/t/{slug}/live/?audible=1") as stream:
            with frozen(postgres):
                status, refusal = server.api(events, hand(0, 3), **key)
                assert (status, refusal["error"]["code"]) == (503, "unavailable")
                assert hears(stream, "stalled")
                assert not is_live(f"/t/{slug}/")
                never_seen = server.open(f"/t/{slug}/tv/")
                assert never_seen.status == 503
                assert "não está ao vivo" in never_seen.read().decode()
                assert server.open("/healthz").status == 503
            assert hears(stream, "heartbeat")
        eventually(lambda: server.api(events, hand(0, 3), **key)[0] == 201)
        assert server.match(slug, 1)["event_count"] == 1
        eventually(lambda: is_live(f"/t/{slug}/"))


def test_with_mail_and_push_down_play_goes_on_and_each_message_goes_once(database, tmp_path):
    mailbox = Mailbox()
    with PushService() as service, redis(free_port()) as redis_url:
        env = database() | {
            "TENTO_REDIS_URL": redis_url,
            "TENTO_OPEN_SIGNUP": "1",
            "TENTO_EMAIL_URL": mailbox.url,
            "TENTO_PUSH_ORIGINS": service.origin,
        }
        with (
            Server(tmp_path, "--workers", "2", env=env) as server,
            running(TENTO, "worker", env=server.env, stderr=subprocess.PIPE, text=True) as worker,
        ):
            slug, phone = server.field(4, tables=1), service.new_phone()
            waiting = server.match(slug, 2)["entries"][0]
            subscriptions = f"tournaments/{slug}/entries/{waiting}/subscriptions/"
            assert server.api(subscriptions, phone.subscription)[0] == 204

            phone.status = 503
            typed = {"first_name": "Bia", "email": "bia@example.org", "password1": PASSWORD}
            Visitor(server.origin).submit("/accounts/signup/", **typed)
            server.post(slug, 1, game(12, 0))
            unheard = {"was not sent", "answered [503]"}
            while unheard:
                logged = worker.stderr.readline()
                assert logged, "the worker stopped"
                unheard = {each for each in unheard if each not in logged}

            phone.status = 201
            with mailbox:
                assert "/accounts/confirm-email/" in mailbox.last_link()
                eventually(lambda: phone.pushes)
        worker.stderr.close()
    assert (len(mailbox.messages), phone.titles) == (1, ["Vá para a mesa 1 · Dupla 2"])


def test_web_processes_that_die_are_replaced(tmp_path):
    with Server(tmp_path, "--workers", "2") as server:
        slug = server.field(4)
        for child in children_of(server.process.pid):
            os.kill(child, signal.SIGKILL)
        server.post(slug, 1, hand(0))
        assert server.match(slug, 1)["event_count"] == 1


def test_a_laptop_with_a_public_address_takes_logins_at_the_halls_own_too(tmp_path):
    env = {"TENTO_PUBLIC_URL": "https://copa.example", "TENTO_OPEN_SIGNUP": "1"}
    with Server(tmp_path, env=env) as server:
        assert "TENTO_OPEN_SIGNUP precisa de e-mail" in server.welcome
        (link,) = (each for each in server.links if "/setup/" in each)
        Visitor(server.origin).create_the_owner(link.removeprefix("https://copa.example"))
        in_the_hall = Visitor(server.origin)
        in_the_hall.log_in("dona")
        assert in_the_hall.get("/new/", allow_redirects=False).status_code == 200
        outside = server.open("/login/", headers={"Host": "copa.example"})
        assert "Secure" in outside.headers["Set-Cookie"]


def test_a_command_names_another_owner(tmp_path):
    with Server(tmp_path) as server:
        server.tento("token", "bia")
        assert "There are: bia" in server.tento("owner", "nobody").stderr
        assert server.tento("owner", "Bia").returncode == 0
        bia = Visitor(server.origin)
        link = server.tento("password", "bia").stdout.strip()
        bia.submit(link[link.index("/password/") :], new_password1=PASSWORD, new_password2=PASSWORD)
        assert bia.get("/server/", allow_redirects=False).status_code == 200
