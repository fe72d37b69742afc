"""A phone's line between a laptop and a server: a proxy on loopback that mistreats requests."""

import contextlib
import http.client
import random
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FAULTS = (
    "drops it",
    "drops the answer",
    "delays",
    "repeats",
    "brings an old one",
    "cuts it",
    "cuts the answer",
)


class BadLine(ThreadingHTTPServer):
    """Every other request meets the next of the faults, in a seeded order, while it `is_bad`."""

    daemon_threads = True

    def __init__(self, server, seed=0):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.upstream, self.origin = server.port, f"http://127.0.0.1:{self.server_port}"
        self.chance, self.is_bad = random.Random(seed), False
        self.carried, self.done, self._to_come = [], Counter(), []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def next_fault(self, body):
        has_changes = len(body) > 200
        if not (self.is_bad and has_changes) or self.chance.random() < 0.4:
            return None
        self._to_come = self._to_come or self.chance.sample(FAULTS, len(FAULTS))
        self.done[self._to_come[-1]] += 1
        return self._to_come.pop()

    def forward(self, path, headers, body, *, whole=True):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.upstream, 30)) as up:
            up.request("POST", path, body if whole else body[: len(body) // 2], headers)
            answer = up.getresponse() if whole else None
            return answer and (answer.status, answer.getheaders(), answer.read())


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        line, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        request, fault = (self.path, dict(self.headers), body), line.next_fault(body)
        earlier = [each for each in line.carried if each[0] == self.path]
        line.carried.append(request)
        with contextlib.suppress(OSError, http.client.HTTPException):
            if fault == "delays":  # until after the laptop has given up, and sent others
                self.connection.close()
                threading.Timer(0.6, self._forward_late, [request]).start()
            elif fault == "cuts it":
                line.forward(*request, whole=False)
            elif fault != "drops it":
                answer = line.forward(*request)
                if fault == "repeats":
                    answer = line.forward(*request)
                if fault == "brings an old one" and earlier:
                    line.forward(*line.chance.choice(earlier))
                if fault != "drops the answer":
                    self._answer(*answer, is_cut=fault == "cuts the answer")

    def _forward_late(self, request):
        with contextlib.suppress(OSError, http.client.HTTPException):
            self.server.forward(*request)

    def _answer(self, status, headers, body, *, is_cut):
        self.send_response_only(status)
        for name, value in headers:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if is_cut else body)
