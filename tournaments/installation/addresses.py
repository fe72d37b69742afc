"""The addresses at which this installation answers."""

import ipaddress
import socket
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import HttpRequest, split_domain_port
from segno.helpers import make_wifi_data

from tournaments.installation.adapters import adapters, chosen_adapter

_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def lan_address() -> str | None:
    """The address that phones in the hall can reach: the organizer's choice, or else a guess."""
    adapter = chosen_adapter() or next(iter(adapters()), None)
    return adapter.address if adapter else None


def own_host(bound: str) -> str:
    """Where this computer reaches its own Tento, whichever network it joins or leaves."""
    return _EVERY_ADDRESS.get(bound, bound)


def own_origin() -> str:
    return shared_origin(own_host(settings.BOUND_HOST), settings.BOUND_PORT)


def shared_origin(host: str, port: int | str) -> str:
    """What to print or put in a QR code, given the address that was bound or asked for."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    if host in _EVERY_ADDRESS:
        host = lan_address() or "127.0.0.1"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def origin_of(request: HttpRequest) -> str:
    """This server as phones reach it, even when the organizer is browsing `localhost`."""
    host, port = split_domain_port(request.get_host())
    if chosen := chosen_adapter():
        host = chosen.address
    elif host in ("localhost", "127.0.0.1", "[::1]"):
        host = settings.BOUND_HOST or host
    return shared_origin(host.strip("[]"), port or 80)


def client_address(request: HttpRequest) -> str:
    """uvicorn has already applied the forwarding header of a proxy that it trusts."""
    return str(request.META.get("REMOTE_ADDR", ""))


def served_origin() -> str:
    """For a page that cannot know by which address it was asked for."""
    return shared_origin(settings.BOUND_HOST or "0.0.0.0", settings.BOUND_PORT)


def wifi_code(name: str, password: str) -> str:
    """For the QR code that joins a phone to the network."""
    return make_wifi_data(name, password or None, "WPA" if password else "nopass")


def is_own_host(host_header: str) -> bool:
    """Any IP address passes, as a laptop's changes with the network; DNS rebinding needs a name."""
    domain, _ = split_domain_port(host_header)
    try:
        ipaddress.ip_address(domain.strip("[]"))
    except ValueError:
        machine = socket.gethostname().lower()
        public = urlsplit(settings.PUBLIC_URL).hostname
        return domain in {"localhost", machine, f"{machine}.local", public, *settings.EXTRA_HOSTS}
    return True
