"""The addresses at which this installation answers."""

import ipaddress
import socket
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http.request import HttpRequest, split_domain_port
from segno.helpers import make_wifi_data

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "virtual", "tun", "utun")


def lan_address() -> str | None:
    """The address that phones in the hall can reach, found without opening a connection."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL_ADAPTERS), address)
        for adapter in ifaddr.get_adapters()
        for address in (ipaddress.IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not address.is_loopback and not address.is_link_local
    ]
    # Real adapters first, then 192.168.x.x before 172.x and 10.x, which VPNs tend to use.
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private, -int(pair[1])))
    return str(found[0][1]) if found else None


def shared_origin(host: str, port: int | str) -> str:
    """What to print or put in a QR code, given the address that was bound or asked for."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    if host in ("0.0.0.0", "::"):
        host = lan_address() or "127.0.0.1"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def origin_of(request: HttpRequest) -> str:
    """This server as phones reach it, even when the organizer is browsing `localhost`."""
    host, port = split_domain_port(request.get_host())
    if host in ("localhost", "127.0.0.1", "[::1]"):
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
