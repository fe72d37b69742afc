"""Throwaway servers on loopback.

`python -m tests.components COMMAND...` runs a command beside a PostgreSQL for the suite to use.
"""

import contextlib
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psycopg
import pytest

POSTGRES = "TENTO_TEST_POSTGRES"


def unavailable(reason):
    """A user's machine may lack a browser or refuse a socket. CI may not."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def free_port():
    try:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            return listener.getsockname()[1]
    except OSError as error:
        unavailable(f"cannot listen on loopback: {error}")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return found


def children_of(process):
    """The ids of the processes that it started, on Linux."""
    lists = Path(f"/proc/{process}/task").glob("*/children")
    return [int(child) for listed in lists for child in listed.read_text().split()]


@contextlib.contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextlib.contextmanager
def redis(port):
    program = shutil.which("redis-server") or unavailable("no redis-server on PATH")
    with running(program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""):
        eventually(lambda: is_listening(port))
        yield f"redis://127.0.0.1:{port}"


def new_database(url, copy_of="template1"):
    name = f"tento_{secrets.token_hex(6)}"
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of}")
    return f"{url.rpartition('/')[0]}/{name}"


class Postgres:
    def __init__(self, *settings):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
        self.pg_ctl = shutil.which("pg_ctl") or (debian or unavailable("no PostgreSQL"))[-1]
        self.folder, port = Path(tempfile.mkdtemp(prefix="tento-postgres-")), free_port()
        self.user = "nobody" if os.getuid() == 0 else None  # it will not run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        self.url = f"postgres://tento@127.0.0.1:{port}/postgres"
        self.options = f"-h 127.0.0.1 -p {port} -k '' " + " ".join(
            f"-c {each}" for each in settings
        )

    def __enter__(self):
        self.control("init", "-o", "-U tento -A trust -E UTF8 --no-locale --no-sync")
        self.start()
        return self

    def __exit__(self, *error):
        with contextlib.suppress(subprocess.CalledProcessError):
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        self.control("start", "-o", self.options, "-l", self.folder / "log")

    def stop(self):
        self.control("stop", "-m", "immediate")

    def control(self, *arguments):
        command = [self.pg_ctl, "-s", "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True)


if __name__ == "__main__":
    # Tests roll back, so autovacuum would find every table empty and mislead the planner.
    with Postgres("fsync=off", "autovacuum=off") as postgres:
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, POSTGRES: postgres.url}))
