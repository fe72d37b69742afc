"""A real `tento serve` on loopback, with a data folder of its own."""

import copy
import http.client
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import urllib.error
import urllib.request
from functools import cache, cached_property
from pathlib import Path

from tests.components import POSTGRES, free_port, new_database

TENTO = str(Path(sys.executable).with_name("tento"))
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def _migrate(folder, database_url=""):
    env = os.environ | {"TENTO_DATA_DIR": folder, "TENTO_DATABASE_URL": database_url}
    subprocess.run([TENTO, "setup"], env=env, stdout=subprocess.DEVNULL, check=True)


@cache
def migrated_database():
    """A SQLite file's bytes. Migrating would take most of each server's start."""
    with tempfile.TemporaryDirectory() as folder:
        _migrate(folder)
        return Path(folder, "tento.sqlite3").read_bytes()


@cache
def _migrated_template(postgres_url):
    url = new_database(postgres_url)
    with tempfile.TemporaryDirectory() as folder:
        _migrate(folder, url)
    return url.rpartition("/")[2]


def new_migrated_database(postgres_url):
    return new_database(postgres_url, copy_of=_migrated_template(postgres_url))


class Server:
    def __init__(self, folder, *arguments, serve=(TENTO,), env=None, stderr=None):
        self.serve, self.arguments, self.folder, self.stderr = serve, arguments, folder, stderr
        self.env = {**os.environ, "TENTO_DATA_DIR": str(folder / "data"), **(env or {})}
        if POSTGRES in os.environ and "TENTO_DATABASE_URL" not in (env or {}):
            self.env["TENTO_DATABASE_URL"] = new_database(os.environ[POSTGRES])
        self.env["PYTHONIOENCODING"] = "utf-8"
        data = Path(self.env["TENTO_DATA_DIR"])
        if serve == (TENTO,) and not self.env.get("TENTO_DATABASE_URL") and not data.exists():
            data.mkdir(mode=0o700)
            (data / "tento.sqlite3").write_bytes(migrated_database())
        self.port = free_port()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [
                *self.serve,
                "serve",
                "--host",
                "127.0.0.1",
                "--port",
                str(self.port),
                *self.arguments,
            ],
            cwd=self.folder,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=self.stderr,
            encoding="utf-8",
        )
        self.welcome, self._kept = "", threading.local()
        for line in self.process.stdout:
            self.welcome += line
            if "Ctrl+C" in line:
                break
        self.links = re.findall(r"https?://\S+", self.welcome)
        assert self.links, "the server stopped before it was ready"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    def tento(self, *arguments, **env):
        command = [TENTO, *map(str, arguments)]
        return subprocess.run(
            command, env=self.env | env, capture_output=True, encoding="utf-8", check=False
        )

    @cached_property
    def token(self):
        return self._token_of("ana")

    def _token_of(self, name):
        done = self.tento("token", name)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def as_organizer(self, name):
        """The same server, called with that account's token."""
        other = copy.copy(self)
        other.token = self._token_of(name)
        return other

    def open(self, path, body=None, headers=None, method=None):
        request = urllib.request.Request(self.origin + path, body, headers or {}, method=method)
        try:
            return _direct.open(request, timeout=20)
        except urllib.error.HTTPError as refusal:
            return refusal

    def call(self, path, body=None, method=None, **headers):
        """Over this thread's kept connection. Gives the status and the JSON."""
        headers = {
            "Authorization": f"Token {self.token}",
            "Content-Type": "application/json",
        } | headers
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        for is_fresh in (False, True):
            if is_fresh or not hasattr(self._kept, "connection"):
                self._kept.connection = http.client.HTTPConnection(
                    "127.0.0.1", self.port, timeout=60
                )
            connection = self._kept.connection
            try:
                connection.request(
                    method or ("GET" if data is None else "POST"), path, data, headers
                )
                response = connection.getresponse()
                return response.status, json.loads(response.read() or "null")
            except (ConnectionError, http.client.ImproperConnectionState):  # it had been idle
                connection.close()
                if is_fresh:
                    raise
        raise AssertionError

    def api(self, path, body=None, method=None, **headers):
        return self.call(f"/api/v1/{path}", body, method, **headers)

    def upload(self, path, text):
        head = '--part\r\nContent-Disposition: form-data; name="file"; filename="file"\r\n\r\n'
        kind = {"Content-Type": "multipart/form-data; boundary=part"}
        return self.api(path, f"{head}{text}\r\n--part--".encode(), **kind)

    def tournament(self, entries, *stages, publish=True, tables=None):
        """Entry n is "Dupla n", with seed n. Gives the slug."""
        plan = stages or [{"format": "single-elimination"}]
        slug = self.api("tournaments/", {"name": "Copa", "stages": plan, "tables": tables})[1][
            "slug"
        ]
        rows = "".join(f"Dupla {n};Ana {n};João {n};{n}\n" for n in range(1, entries + 1))
        listed = f"Dupla;Jogador 1;Jogador 2;Seed\n{rows}"
        assert self.upload(f"tournaments/{slug}/entries/import/", listed)[0] == 201
        if publish:
            assert self.api(f"tournaments/{slug}/draw/", {"publish": True})[0] == 201
        return slug

    def field(self, entries, tables=None, **stage):
        return self.tournament(entries, {"format": "single-elimination", **stage}, tables=tables)

    def matches(self, slug):
        return self.api(f"tournaments/{slug}/matches/")[1]["results"]

    def seated(self, slug):
        return [match["id"] for match in self.matches(slug) if match["table"]]

    def match(self, slug, number):
        return self.matches(slug)[number - 1]

    def send(self, match_id, *events):
        status, answer = self.api(f"matches/{match_id}/events/", {"events": events})
        assert status == 201, answer

    def post(self, slug, number, *events):
        self.send(self.match(slug, number)["id"], *events)
