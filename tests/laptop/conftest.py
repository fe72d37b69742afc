import ifaddr
import pytest

from tests.web.conftest import organizer  # noqa: F401


@pytest.fixture
def networks(settings, tmp_path, monkeypatch):
    """A laptop that listens on every address. The system's adapters are those in this mapping."""
    settings.DATA_DIR, settings.BOUND_HOST, settings.BOUND_PORT = tmp_path, "0.0.0.0", 80
    joined = {
        "Loopback": "127.0.0.1",
        "Bluetooth": "169.254.3.4",
        "Ethernet": "192.168.0.10",
        "Wi-Fi": "192.168.42.7",
        "Radmin VPN": "192.168.200.1",
    }

    def adapters():
        return [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in joined.items()
        ]

    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    monkeypatch.setattr("tournaments.installation.adapters._NANOSECONDS_KEPT", 1)
    return joined
