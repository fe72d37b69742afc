"""The shipped Caddyfile, on loopback and with Caddy's own certificate authority."""

import contextlib
import shutil
from pathlib import Path

from tests.components import eventually, is_listening, running, unavailable

CADDYFILE = Path(__file__).resolve().parents[2] / "deploy/Caddyfile"
_OPTIONS = """
local_certs
skip_install_trust
default_bind 127.0.0.1
auto_https disable_redirects
"""


def authority_in(folder):
    return folder / "caddy/pki/authorities/local/root.crt"


@contextlib.contextmanager
def caddy(folder, port, upstream):
    """It answers at https://localhost:PORT, and logs to caddy.log."""
    program = shutil.which("caddy") or unavailable("no caddy on PATH")
    env = {
        **dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder)),
        "TENTO_PUBLIC_URL": f"https://localhost:{port}",
        "CADDY_UPSTREAM": f"127.0.0.1:{upstream}",
        "CADDY_OPTIONS": _OPTIONS,
    }
    with (
        (folder / "caddy.log").open("w") as log,
        running(program, "run", "--config", CADDYFILE, env=env, stderr=log),
    ):
        eventually(lambda: is_listening(port) and [*folder.glob("caddy/certificates/*/*/*.json")])
        yield
