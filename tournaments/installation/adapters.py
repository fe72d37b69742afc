"""This computer's addresses on its networks, and the one that goes in QR codes."""

import ipaddress
import time
from dataclasses import dataclass
from functools import lru_cache

import ifaddr
import psutil
from django.conf import settings

from tournaments.installation.laptop import is_a_laptop
from tournaments.installation.notes import read_note, write_note

_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "virtual", "tun", "tap-"),
    *("vpn", "wireguard", "tailscale", "zerotier", "hamachi"),
)
_OWN_HOTSPOT = "wi-fi direct"
"""Windows calls it virtual, but phones can join it."""
_WIFI = ("wi-fi", "wifi", "wl")
_NANOSECONDS_KEPT = 2 * 10**9
_CHOICE = "address"


@dataclass(frozen=True, slots=True)
class Adapter:
    address: str
    name: str
    """As the system's settings show it, such as "Wi-Fi"."""
    is_virtual: bool


def adapters() -> list[Adapter]:
    """The likeliest to reach the hall comes first. No connection is opened to find out."""
    return _adapters_at(time.monotonic_ns() // _NANOSECONDS_KEPT)


@lru_cache(maxsize=1)
def _adapters_at(_moment: int) -> list[Adapter]:
    # On Windows, an adapter that has left its network keeps its last address.
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = [
        Adapter(str(address), ip.nice_name, _is_virtual(f"{adapter.nice_name} {ip.nice_name}"))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
        and ip.nice_name not in down
        and not (address := ipaddress.IPv4Address(ip.ip)).is_loopback
        and not address.is_link_local
    ]
    return sorted(found, key=_unlikeliness)


def _unlikeliness(adapter: Adapter) -> tuple[int, ...]:
    """Last of all, 192.168.x.x goes before 172.x and 10.x, which VPNs tend to use."""
    address, is_wifi = (
        ipaddress.IPv4Address(adapter.address),
        adapter.name.lower().startswith(_WIFI),
    )
    return adapter.is_virtual, not address.is_private, not is_wifi, -int(address)


def offered_adapters() -> list[Adapter]:
    """There is nothing to choose once `--host` has named one address."""
    return adapters() if is_a_laptop() and settings.BOUND_HOST == "0.0.0.0" else []


def chosen_adapter() -> Adapter | None:
    """If the router has given it another address since, the choice follows it there."""
    if not (choice := read_note(_CHOICE)):
        return None
    offered = offered_adapters()
    same = [each for each in offered if each.address == choice.get("address")]
    return next(iter(same or [each for each in offered if each.name == choice.get("name")]), None)


def lost_choice() -> str:
    """The address that was chosen, if its network is gone."""
    return "" if chosen_adapter() else read_note(_CHOICE).get("address", "")


def keep_choice(adapter: Adapter | None) -> None:
    """None leaves it to Tento again."""
    write_note(_CHOICE, {"address": adapter.address, "name": adapter.name} if adapter else {})


def _is_virtual(names: str) -> bool:
    return _OWN_HOTSPOT not in names.lower() and any(word in names.lower() for word in _VIRTUAL)
