"""The socket on which `tento serve` listens."""

import contextlib
import socket
import sys

from tournaments.installation.notes import read_note, write_note

USUAL_PORT = 8000
_PORTS_TO_TRY = 20
_LAST_PORT = "port"


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    if sys.platform == "linux":  # or a peer that reads nothing would hold its socket for ever
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    # asyncio leaves Nagle's delay on for a socket made this way; accepted ones inherit this.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def last_port() -> int:
    """It is on printed QR codes, and phones keep their waiting taps under it."""
    port = read_note(_LAST_PORT).get("port", "")
    return int(port) if port.isdecimal() and 0 < int(port) < 2**16 else USUAL_PORT


def keep_port(port: int) -> None:
    write_note(_LAST_PORT, {"port": str(port)})


def listen_from(host: str, first: int) -> socket.socket:
    """On the first free port. Windows reserves whole ranges, so in the end any port will do."""
    for port in range(first, min(first + _PORTS_TO_TRY, 2**16)):
        with contextlib.suppress(OSError):
            if host == "0.0.0.0":
                # Windows and macOS would share the port with a program that has it on loopback
                # alone, and the organizer's browser would then open that program.
                listen("127.0.0.1", port).close()
            return listen(host, port)
    return listen(host, 0)
