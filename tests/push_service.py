"""A push service on loopback, with the phones behind it. It decrypts what it gets."""

import json
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02


def _text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


@dataclass
class Push:
    headers: dict
    body: bytes
    at: float


class PushedPhone:
    def __init__(self, endpoint):
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _text(point), "auth": _text(self._secret)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}
        self.pushes, self.status = [], 201

    @property
    def notifications(self):
        secrets = {"private_key": self._key, "auth_secret": self._secret}
        return [json.loads(http_ece.decrypt(push.body, **secrets)) for push in self.pushes]

    @property
    def titles(self):
        return [each["title"] for each in self.notifications]


def signed_claims(push, public_key):
    """Checks the push's VAPID signature, as a push service does."""
    authorization = push.headers["authorization"]
    assert authorization.endswith(f"k={public_key}")
    assert Vapid02.verify(authorization)
    return json.loads(urlsafe_b64decode(authorization.split(".")[1] + "=="))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        phone = self.server.phones[int(self.path.rpartition("/")[2])]
        if phone.status == 201:
            headers = {name.lower(): value for name, value in self.headers.items()}
            phone.pushes.append(Push(headers, body, time.monotonic()))
        self.send_response(phone.status)
        self.send_header("Location", "/push/0")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *arguments):
        pass


class PushService(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin, self.phones = f"http://127.0.0.1:{self.server_port}", []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def new_phone(self):
        self.phones.append(PushedPhone(f"{self.origin}/push/{len(self.phones)}"))
        return self.phones[-1]
