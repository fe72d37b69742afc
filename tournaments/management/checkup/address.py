"""The public address, as a visitor meets it."""

import contextlib
import socket
import ssl
import time
import zlib
from http.client import HTTPConnection, HTTPSConnection
from urllib.parse import urlsplit

from django.conf import settings

from tournaments.management.checkup.findings import (
    SECONDS_FOR_AN_ANSWER,
    Fault,
    NotTried,
    Part,
    reason,
)
from tournaments.management.checkup.storage import DATABASE
from tournaments.models import Tournament

_CERTIFICATE_ADVICE = (
    "Caddy gets and renews a certificate once the name points at this server and ports 80 and 443 "
    "are open. `journalctl -u caddy` says what stops it."
)


def _public_address() -> str:
    if not (url := settings.PUBLIC_URL):
        raise NotTried("TENTO_PUBLIC_URL is not set.")
    try:
        with _connection() as connection:
            connection.connect()
            certificate = _certificate(connection.sock)
            connection.request("GET", "/healthz")
            answer = connection.getresponse()
            body = answer.read(100)
    except socket.gaierror as error:
        advice = "Point the name at this server, in your domain's DNS."
        raise Fault(f"The name of {url} was not found.", advice) from error
    except ssl.SSLError as error:
        why = getattr(error, "verify_message", None) or reason(error)
        raise Fault(f"{url} has no valid certificate: {why}.", _CERTIFICATE_ADVICE) from error
    except OSError as error:
        raise Fault(f"{url} does not answer: {reason(error)}.") from error
    if body.startswith(b"database"):
        raise Fault(f"{url} answers, but Tento cannot use its database.", DATABASE.advice)
    if answer.status in (502, 503, 504):
        raise Fault(
            f"The proxy at {url} answers {answer.status}, so it does not reach Tento.",
            "Start `tento serve` (`systemctl restart tento-web`), and read its log.",
        )
    if (answer.status, body) != (200, b"ok\n"):
        raise Fault(
            f"{url}/healthz answers {answer.status}, and not with Tento's “ok”.",
            "See that the name points at this server, and that the proxy passes on Host.",
        )
    return f"{url} answers.{certificate}"


def _certificate(connected: socket.socket) -> str:
    if not isinstance(connected, ssl.SSLSocket):
        return ""
    fields = connected.getpeercert() or {}
    start, end = (ssl.cert_time_to_seconds(str(fields[each])) for each in ("notBefore", "notAfter"))
    until = time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(end))
    # Lifetimes run from hours to a year, and renewal is due when a third is left.
    if end - time.time() < (end - start) / 10:
        raise Fault(f"The certificate was not renewed, and ends on {until}.", _CERTIFICATE_ADVICE)
    return f" Its certificate is valid until {until}."


def _stream() -> str:
    slug = Tournament.objects.filter(published=True).values_list("slug", flat=True).last()
    if slug is None:
        raise NotTried("There is no stream to try until a draw is published.")
    with _connection() as connection:
        try:
            # A proxy may hold back only what it compresses, and browsers ask for that.
            connection.request("GET", f"/t/{slug}/live/", headers={"Accept-Encoding": "gzip"})
            answer = connection.getresponse()
            if answer.status != 200:
                raise Fault(f"/t/{slug}/live/ answers {answer.status}.")
            is_packed = answer.getheader("Content-Encoding") == "gzip"
            unpacker = zlib.decompressobj(zlib.MAX_WBITS + 16)
            while arrived := answer.read1():
                if not is_packed or unpacker.decompress(arrived):
                    return "A stream's first message arrives while the stream is open."
        except TimeoutError as error:
            raise Fault("The proxy holds a stream's messages back.") from error
    raise Fault("The proxy ends a stream before its first message.")


def _connection() -> contextlib.closing[HTTPConnection]:
    address = urlsplit(settings.PUBLIC_URL)
    kind = HTTPSConnection if address.scheme == "https" else HTTPConnection
    return contextlib.closing(kind(address.netloc, timeout=SECONDS_FOR_AN_ANSWER))


PUBLIC_ADDRESS = Part(
    "Public address",
    _public_address,
    "See that the proxy runs (`systemctl restart caddy`), that the name points at this server, "
    "and that the firewall lets its ports through.",
)
STREAMS = Part(
    "Streams",
    _stream,
    "Turn off the proxy's buffering and compression for text/event-stream.",
    needs=(DATABASE, PUBLIC_ADDRESS),
)
