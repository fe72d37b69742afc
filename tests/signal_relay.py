"""A phone's signal: a relay on loopback between a browser and a server, which a test can break.

A browser's own offline switch does not reach its service worker, and WebDriver has none.
"""

import contextlib
import select
import socket
import socketserver
import threading
import time

BAD_GATEWAY = (
    b"HTTP/1.1 502 Bad Gateway\r\nDate: Mon, 01 Jan 2001 00:00:00 GMT\r\n"
    b"Content-Length: 0\r\nConnection: close\r\n\r\n"
)
_LOOK_SECONDS = 0.05


class Signal(socketserver.ThreadingTCPServer):
    """Its `state` is "good", "cut", "hanging" or "502"."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.upstream = ("127.0.0.1", server.port)
        self.origin = f"http://127.0.0.1:{self.server_address[1]}"
        self.state = "good"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[_LOOK_SECONDS], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.state = "cut"
        self.shutdown()
        self.server_close()


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        with contextlib.suppress(OSError):
            if self.server.state == "good":
                self._relay()
            elif self.server.state == "502" and self.request.recv(65536):
                self.request.sendall(BAD_GATEWAY)
            while self.server.state == "hanging":
                time.sleep(_LOOK_SECONDS)

    def _relay(self):
        with socket.create_connection(self.server.upstream) as upstream:
            other = {self.request: upstream, upstream: self.request}
            while True:
                ready, _, _ = select.select(other, [], [], _LOOK_SECONDS)
                if self.server.state != "good":
                    return
                for end in ready:
                    if not (data := end.recv(65536)):
                        return
                    other[end].sendall(data)
