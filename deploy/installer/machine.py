"""What the machine must be like, and the packages and user that it is given."""

import os
import platform
import shutil
import socket
from pathlib import Path

from deploy.installer.system import BACKUPS, DATA, Refusal, attempt, run

PACKAGES = ("ca-certificates", "caddy", "postgresql", "python3-venv", "redis-server", "tzdata")
_PORTS = {80: "caddy", 443: "caddy", 8000: "tento-web"}
_LEAST_FREE_MB = 1500


def refuse_if_unfit() -> None:
    if os.geteuid() != 0:
        raise Refusal("Run this with sudo.")
    system = platform.freedesktop_os_release()
    if system["ID"] != "debian":
        raise Refusal(f"This needs Debian 12 or 13, and this machine has {system['PRETTY_NAME']}.")
    if not Path("/run/systemd/system").is_dir():
        raise Refusal("This needs systemd, which is not running. For containers, see compose.yaml.")
    if (free := shutil.disk_usage("/opt").free // 2**20) < _LEAST_FREE_MB:
        raise Refusal(f"This needs {_LEAST_FREE_MB} MB of free disk, and there are {free}.")
    for port, unit in _PORTS.items():
        if attempt("systemctl", "is-active", unit).returncode and _is_taken(port):
            raise Refusal(f"Another program listens on port {port}. Stop it; `ss -ltnp` names it.")
    own = "/etc/caddy/Caddyfile"
    if Path(own).exists() and own in attempt("dpkg", "--verify", "caddy").stdout:
        raise Refusal(
            f"{own} was edited, and its sites would no longer be served. "
            "Move it away if you do not need them."
        )


def install_packages() -> None:
    states = attempt("dpkg-query", "--show", "--showformat=${db:Status-Status} ", *PACKAGES)
    if states.stdout.split() != ["installed"] * len(PACKAGES):
        apt = ("apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300")
        run(*apt, "update")
        run(*apt, "install", "--yes", "--no-install-recommends", *PACKAGES)


def add_user() -> None:
    if attempt("id", "tento").returncode:
        run("useradd", "--system", "--user-group", "-d", DATA, "-s", "/usr/sbin/nologin", "tento")
    run("install", "--directory", "--owner=tento", "--group=tento", "--mode=700", DATA)
    run("mkdir", "--parents", "--mode=700", BACKUPS, user="tento")


def _is_taken(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
