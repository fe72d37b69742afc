"""`tento serve` with no `--port`, as a double click starts it."""

import contextlib
import json
import os
import signal
import socket
import sqlite3
import subprocess
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from tests.components import eventually
from tests.deploy.visitor import Visitor
from tests.server import TENTO, migrated_database
from tests.terminal import Terminal
from tournaments.installation import ports, single_start
from tournaments.installation.ports import USUAL_PORT, last_port
from tournaments.installation.single_start import FolderClaim, Running
from tournaments.management.base import migrate

SERVE = [TENTO, "serve", "--host", "127.0.0.1", "--open"]


@pytest.fixture
def busy():
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        yield other_program


@pytest.fixture
def env(tmp_path, busy):
    """Of a laptop whose last port is now another program's. Its browser notes each address."""
    (tmp_path / "tento.sqlite3").write_bytes(migrated_database())
    (tmp_path / "port.json").write_text(json.dumps({"port": busy.getsockname()[1]}))
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {tmp_path}/opened\n')
    browser.chmod(0o700)
    return os.environ | {
        "TENTO_DATA_DIR": str(tmp_path),
        "BROWSER": str(browser),
        "PYTHONIOENCODING": "utf-8",
        "WAKEPY_FAKE_SUCCESS": "1",
    }


def opened(folder, count):
    def look():
        with contextlib.suppress(FileNotFoundError):
            pages = (folder / "opened").read_text().split()
            return len(pages) == count and pages

    return eventually(look)


def start_again(env):
    return subprocess.run(SERVE, env=env, capture_output=True, encoding="utf-8", timeout=60)


@pytest.mark.server
@pytest.mark.faults
def test_a_day_at_the_laptop(env, busy, tmp_path):
    with Terminal(SERVE, env=env) as window:
        window.wait_for("Ctrl+C")
        assert f"A porta {busy.getsockname()[1]} está ocupada" in window.text
        (setup,) = opened(tmp_path, 1)
        ana = Visitor(setup.partition("/setup/")[0])
        ana.create_the_owner(setup)

        second = start_again(env)
        assert (second.returncode, "já estava aberto" in second.stdout) == (0, True)
        assert opened(tmp_path, 2)[1] == f"{ana.origin}/"

        with window.paused():
            form = {"csrfmiddlewaretoken": ana.get("/password/").cookies["csrftoken"]}
            assert ana.session.post(f"{ana.origin}/password/", form, timeout=20).ok
            assert "/password/" not in window.text
        window.wait_for("/password/")

        ana.token = subprocess.check_output([TENTO, "token", "dona"], env=env, text=True).strip()
        slug = ana.start_a_tournament("Copa")
        assert "Nenhum celular" in ana.get(f"/o/{slug}/hall/").text
        ana.get(f"/t/{slug}/", headers={"X-Forwarded-For": "192.168.0.50"})
        eventually(lambda: "conseguiu entrar" in ana.get(f"/o/{slug}/hall/").text)
        eventually(lambda: "mantendo este computador" in ana.get(f"/o/{slug}/hall/").text)
        window.process.kill()
    busy.close()

    with Terminal(SERVE, env=env) as window:
        assert opened(tmp_path, 3)[2] == f"{ana.origin}/"  # phones still have that port
        ana.score(slug, 3)
        window.process.send_signal(signal.SIGHUP)
        window.wait_for("tudo salvo")
        assert window.process.wait() == 0
    with contextlib.closing(sqlite3.connect(max(tmp_path.glob("backups/auto-*")))) as backup:
        assert backup.execute("SELECT count(*) FROM tournaments_event").fetchone() == (1,)


@pytest.mark.server
def test_it_does_not_upgrade_under_a_release_that_claims_no_folder(env, busy, tmp_path):
    busy.close()
    with contextlib.closing(sqlite3.connect(tmp_path / "tento.sqlite3")) as its_connection:
        its_connection.execute("PRAGMA journal_mode=WAL")
        its_connection.execute("DELETE FROM django_migrations WHERE name LIKE '%mirrors'")
        its_connection.commit()
        second = start_again(env)
    assert (second.returncode, "outra versão" in second.stderr.lower()) == (1, True)


@pytest.mark.django_db
def test_data_from_a_newer_release_is_refused():
    MigrationRecorder(connection).record_applied("tournaments", "9999_future")
    with pytest.raises(CommandError, match="newer Tento"):
        migrate()


def test_a_port_that_is_busy_on_loopback_alone_is_passed_over(monkeypatch):
    def listen(host, port):
        if (host, port) in busy_ports:
            raise OSError
        return SimpleNamespace(port=port, close=lambda: None)

    monkeypatch.setattr(ports, "listen", listen)
    busy_ports = {("127.0.0.1", 8000), ("0.0.0.0", 8001)}
    assert ports.listen_from("0.0.0.0", 8000).port == 8002
    busy_ports = {("0.0.0.0", port) for port in range(8000, 8100)}
    assert ports.listen_from("0.0.0.0", 8000).port == 0


@pytest.mark.server
def test_behind_a_proxy_no_other_port_is_taken(settings, monkeypatch, busy, tmp_path):
    settings.DATA_DIR, settings.PUBLIC_URL = tmp_path, "https://tento.test"
    monkeypatch.setattr("tournaments.installation.ports.USUAL_PORT", busy.getsockname()[1])
    with pytest.raises(CommandError, match="--port"):
        call_command("serve", "--host", "127.0.0.1")


@pytest.mark.server
def test_a_second_start_knows_another_release_and_outwaits_one_that_stops(
    settings, tmp_path, busy, monkeypatch
):
    settings.DATA_DIR = tmp_path
    first, port = FolderClaim(), busy.getsockname()[1]
    assert first.take()
    first.announce("127.0.0.1", port)
    assert FolderClaim().take_or_find() == Running("127.0.0.1", port, True, True)
    monkeypatch.setattr(single_start, "release", lambda: "another")
    with pytest.raises(CommandError, match="Another version"):
        call_command("serve", "--host", "127.0.0.1")
    busy.close()
    monkeypatch.setattr(single_start, "SECONDS_TO_START", 0.1)
    with pytest.raises(CommandError, match="does not answer"):
        call_command("serve", "--host", "127.0.0.1")
    del first
    assert FolderClaim().take_or_find() is None


@pytest.mark.parametrize("note", ["", "[]", '{"port": 70000}', '{"port": "oito mil"}'])
def test_a_damaged_note_of_the_port_is_ignored(note, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (tmp_path / "port.json").write_text(note)
    assert last_port() == USUAL_PORT


def test_a_refusal_is_printed_as_a_plain_sentence(tmp_path):
    env = os.environ | {"TENTO_DATA_DIR": str(tmp_path), "TENTO_DATABASE_URL": ""}
    done = subprocess.run([TENTO, "verify"], env=env, capture_output=True, text=True, check=False)
    assert (done.returncode, "Error" in done.stderr) == (1, False)
    assert "TENTO_DATA_DIR" in done.stderr
