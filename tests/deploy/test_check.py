"""`tento check`, against real parts on loopback."""

import contextlib
import os
import re
import shutil
import socket
import sqlite3
import ssl
import subprocess
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Sum
from django.utils import timezone

from tests.components import free_port, redis
from tests.mailbox import PASSWORD, USER, Mailbox
from tests.server import TENTO, Server
from tournaments.management.checkup import address, findings, mail, storage
from tournaments.management.checkup.findings import Fault, Part, State, examine_all
from tournaments.models import Mail, Tournament
from tournaments.services.installation.backups import backup_folder


def states(checked):
    """Each part's state by its name. The exit code must agree with them."""
    found = {n: s for s, n in re.findall(r"(?m)^(ok|--|FAULT) +(\w+(?: \w+)?)  ", checked.stdout)}
    assert (len(found), checked.stderr) == (9, "")
    assert checked.returncode == ("FAULT" in found.values())
    return found


def faults(checked):
    return [name for name, state in states(checked).items() if state == "FAULT"]


def check(folder, **env):
    env = os.environ | {"TENTO_DATA_DIR": str(folder), "PYTHONIOENCODING": "utf-8"} | env
    return subprocess.run(
        [TENTO, "check"], env=env, capture_output=True, encoding="utf-8", timeout=120, check=False
    )


@pytest.mark.faults
def test_a_laptop_has_no_fault_until_its_database_is_damaged(tmp_path):
    assert faults(check(tmp_path / "data")) == []
    with Server(tmp_path, env={"TENTO_DATABASE_URL": ""}) as server:
        server.field(2)
        assert states(server.tento("check"))["Database"] == "ok"
        assert faults(server.tento("check", TENTO_OPEN_SIGNUP="1")) == ["Mail server"]
    for file in tmp_path.glob("data/tento.sqlite3*"):
        file.write_text("not a database" * 100)
    assert faults(server.tento("check")) == ["Database"]


@pytest.mark.faults
@pytest.mark.parametrize("hangs", [False, True], ids=["stopped", "hanging"])
def test_every_part_that_does_not_answer_is_named(tmp_path, hangs):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        if hangs:
            silent.listen()
        place = f"127.0.0.1:{silent.getsockname()[1]}"
        checked = check(
            tmp_path,
            TENTO_DATABASE_URL=f"postgres://tento:a-secret@{place}/tento",
            TENTO_REDIS_URL=f"redis://:a-secret@{place}",
            TENTO_EMAIL_URL=f"smtp://tento:a-secret@{place}",
            TENTO_PUBLIC_URL=f"https://{place}",
        )
    assert faults(checked) == ["Database", "Redis", "Mail server", "Public address"]
    assert "a-secret" not in checked.stdout
    assert hangs or checked.stdout.count("Connection refused") == 4


@pytest.mark.faults
def test_a_redis_with_no_worker_and_a_database_that_was_never_migrated(tmp_path, database):
    with redis(free_port()) as url:
        (tmp_path / "tento.sqlite3").touch()
        checked = check(tmp_path, TENTO_REDIS_URL=url, **database(with_tables=False))
    assert faults(checked) == ["Database", "Worker"]
    assert "Migrations that wait" in checked.stdout


def test_a_part_that_never_returns_is_a_fault_and_holds_up_no_other(monkeypatch):
    monkeypatch.setattr(findings, "SECONDS_FOR_A_PART", 0.01)
    released = threading.Event()
    stuck = Part("Stuck", released.wait, "Restart it.")
    found = [*examine_all([stuck, Part("Next", str, "", needs=(stuck,))])]
    released.set()
    assert [(each.state, each.advice) for each in found] == [
        (State.FAULT, "Restart it."),
        (State.NOT_TRIED, ""),
    ]


def fault_of(part):
    with pytest.raises(Fault) as raised:
        part.examine()
    return raised.value.wrong


def test_a_disk_that_is_nearly_full(monkeypatch, settings):
    monkeypatch.setattr(storage, "LEAST_FREE_MB", shutil.disk_usage(settings.DATA_DIR).total)
    assert "MB are free" in fault_of(storage.DATA_FOLDER)


def test_a_database_of_a_newer_release(db, monkeypatch):
    if connection.vendor == "sqlite":  # the tests' own is in memory
        monkeypatch.setitem(connection.settings_dict, "NAME", __file__)
    MigrationRecorder(connection).record_applied("tournaments", "0999_newer")
    assert "newer Tento" in fault_of(storage.DATABASE)


@pytest.mark.server
def test_the_mail_servers_login(settings):
    with Mailbox(needs_login=True) as server:
        settings.EMAIL_URL, settings.EMAIL_HOST_USER = "smtp://", USER
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        settings.EMAIL_HOST_PASSWORD = PASSWORD
        assert "accepts the login" in mail.MAIL_SERVER.examine()
        for settings.EMAIL_HOST_PASSWORD in ("wrong", "não"):
            assert "did not accept the login" in fault_of(mail.MAIL_SERVER)
        settings.EMAIL_USE_TLS = True
        assert "STARTTLS" in fault_of(mail.MAIL_SERVER)
    assert server.messages == []


def test_mail_that_has_waited_long(db, time_machine):
    Mail.objects.create(recipient=USER, due_at=timezone.now(), created_at=timezone.now())
    assert mail.WAITING_MAIL.examine() == "No message has waited long."
    time_machine.move_to(timezone.now() + timedelta(minutes=16))
    assert fault_of(mail.WAITING_MAIL).endswith(": 1.")


@pytest.fixture
def backup(settings, tmp_path):
    settings.DATA_DIR = tmp_path

    def made(name, hours_ago):
        file = backup_folder() / f"{name}.sqlite3"
        with contextlib.closing(sqlite3.connect(file)) as opened:
            opened.execute("CREATE TABLE django_migrations (name)")
        os.utime(file, (timezone.now().timestamp() - hours_ago * 3600,) * 2)
        return file

    return made


def test_a_backup_is_missed_only_once_it_is_overdue(hall, backup):
    assert storage.BACKUPS.examine() == "None is due yet."
    Tournament.objects.update(written_at=timezone.now() - timedelta(hours=1))
    assert "none" in fault_of(storage.BACKUPS)
    backup("auto-1-v1", hours_ago=5)
    assert "auto-1-v1" in fault_of(storage.BACKUPS)
    Tournament.objects.update(written_at=timezone.now())
    assert "auto-1-v1" in storage.BACKUPS.examine()


def test_an_old_backup_will_do_while_nothing_is_written_and_it_opens(hall, backup):
    Tournament.objects.update(written_at=timezone.now() - timedelta(hours=500))
    writes = Tournament.objects.aggregate(all=Sum("version"))["all"]
    file = backup(f"auto-1-v{writes}", hours_ago=499)
    assert file.name in storage.BACKUPS.examine()
    backup("daily-1", hours_ago=72)
    assert "daily-1" in fault_of(storage.BACKUPS)
    os.truncate(backup("daily-2", hours_ago=1), 5000)
    assert "does not open" in fault_of(storage.BACKUPS)


@contextlib.contextmanager
def proxy(settings, answer, tls=None):
    """It says `answer` to anything, and keeps the connection open."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(answer)
            self.rfile.read()

    with ThreadingHTTPServer(("127.0.0.1", free_port()), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        settings.PUBLIC_URL = f"http{'s' if tls else ''}://localhost:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield
        finally:
            server.shutdown()


def whole(status, body):
    return f"HTTP/1.1 {status} -\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


@pytest.mark.server
@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (whole(502, ""), "does not reach Tento"),
        (whole(503, "database unavailable\n"), "cannot use its database"),
        (whole(200, "Welcome to another site"), "not with Tento's"),
    ],
    ids=["proxy alone", "no database", "another site"],
)
def test_an_address_that_answers_with_something_else(settings, answer, said):
    with proxy(settings, answer):
        assert said in fault_of(address.PUBLIC_ADDRESS)


@pytest.mark.server
@pytest.mark.parametrize(
    "answer",
    [
        b"",
        b"HTTP/1.1 200 -\r\n\r\n",
        b"HTTP/1.1 200 -\r\nContent-Encoding: gzip\r\n\r\n\x1f\x8b\x08",
    ],
    ids=["everything", "the body", "what it compresses"],
)
def test_a_proxy_that_holds_a_stream_back(hall, settings, monkeypatch, answer):
    monkeypatch.setattr(address, "SECONDS_FOR_AN_ANSWER", 0.2)
    with proxy(settings, answer):
        assert "holds a stream" in fault_of(address.STREAMS)


@pytest.mark.server
@pytest.mark.parametrize(
    ("days_left", "is_trusted", "said"),
    [(60, False, "no valid certificate"), (-1, True, "expired"), (3, True, "was not renewed")],
)
def test_a_bad_certificate(settings, tmp_path, monkeypatch, days_left, is_trusted, said):
    key, name = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string("CN=localhost"),
    )
    end = datetime.now(UTC) + timedelta(days=days_left)
    certificate = x509.CertificateBuilder(
        name, name, key.public_key(), 1, end - timedelta(days=90), end
    ).sign(key, hashes.SHA256())
    pem, file = serialization.Encoding.PEM, tmp_path / "certificate.pem"
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    file.write_bytes(certificate.public_bytes(pem) + private)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(file)
    if is_trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(file))
    with proxy(settings, whole(200, "ok\n"), tls):
        assert said in fault_of(address.PUBLIC_ADDRESS)
