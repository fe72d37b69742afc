"""A real `tento serve` on loopback, with a data folder of its own."""

import json
import os
import re
import socket
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

import pytest

TENTO = str(Path(sys.executable).with_name("tento"))
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def unavailable(reason):
    """A user's machine may lack a browser or refuse a socket. CI may not."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


class Server:
    def __init__(self, folder, *arguments, command=(TENTO,), env=None, port=0):
        try:
            socket.create_server(("127.0.0.1", 0)).close()
        except OSError as error:
            unavailable(f"cannot listen on loopback: {error}")
        self.command, self.folder = command, folder
        self.env = {**os.environ, "TENTO_DATA_DIR": str(folder / "data"), **(env or {})}
        self.env["PYTHONIOENCODING"] = "utf-8"
        self.process = subprocess.Popen(
            [*command, "serve", "--host", "127.0.0.1", "--port", str(port), *arguments],
            cwd=folder,
            env=self.env,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.welcome = ""
        for line in self.process.stdout:
            self.welcome += line
            if "Ctrl+C" in line:
                break
        self.links = re.findall(r"http://\S+", self.welcome)
        assert self.links, "the server stopped before it was ready"
        self.origin = self.links[0].rstrip("/")
        self.token = ""

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.communicate()

    def open(self, path, body=None, headers=None, method=None):
        request = urllib.request.Request(self.origin + path, body, headers or {}, method=method)
        try:
            return _direct.open(request, timeout=20)
        except urllib.error.HTTPError as refusal:
            return refusal

    def api(self, path, body=None, method=None):
        self.token = (
            self.token
            or subprocess.check_output(
                [*self.command, "token", "ana"], cwd=self.folder, env=self.env, text=True
            ).strip()
        )
        headers = {"Authorization": f"Token {self.token}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        with self.open(f"/api/v1/{path}", data, headers, method) as response:
            return response.status, json.load(response)

    def tournament(self, entries, *stages, publish=True):
        """Entry n is "Dupla n", with seed n. Gives the slug."""
        plan = stages or [{"format": "single-elimination"}]
        slug = self.api("tournaments/", {"name": "Copa", "stages": plan})[1]["slug"]
        for n in range(1, entries + 1):
            entry = {"name": f"Dupla {n}", "players": [f"Ana {n}", f"João {n}"], "seed": n}
            assert self.api(f"tournaments/{slug}/entries/", entry)[0] == 201
        if publish:
            assert self.api(f"tournaments/{slug}/draw/", {"publish": True})[0] == 201
        return slug

    def match(self, slug, number):
        return self.api(f"tournaments/{slug}/matches/")[1]["results"][number - 1]

    def post(self, slug, number, *events):
        path = f"matches/{self.match(slug, number)['id']}/events/"
        status, answer = self.api(path, {"events": events})
        assert status == 201, answer
