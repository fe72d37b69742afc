"""Redis, Caddy and Tento's own processes, under systemd."""

import time
from pathlib import Path
from urllib.parse import urlsplit

from deploy.installer.choices import LOCAL_AUTHORITY, has_local_certificate
from deploy.installer.system import DEPLOY, attempt, run, write

WRAPPER = Path("/usr/local/bin/tento")
_TENTO = ("tento-web", "tento-worker", "tento-backup.timer")
_CADDYS_ROOT = Path("/var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt")
_SECONDS_TO_SETTLE = 90


def stop() -> None:
    if _are_installed():
        run("systemctl", "stop", *_TENTO, "tento-backup.service")


def resume() -> None:
    if _are_installed():
        run("systemctl", "start", *_TENTO)


def configure(settings: dict[str, str]) -> None:
    write(WRAPPER, _shipped("tento"), 0o755)
    for unit in (DEPLOY / "systemd").rglob("*"):
        if unit.is_file():
            name = unit.relative_to(DEPLOY / "systemd")
            write("/etc/systemd/system" / name, unit.read_text("utf-8"))
    run("systemctl", "daemon-reload")

    password = urlsplit(settings["TENTO_REDIS_URL"]).password or ""
    redis = f'{_shipped("redis.conf")}requirepass "{password}"\n'
    write(Path("/etc/redis/tento.conf"), redis, 0o640, "redis")

    options = "local_certs\nskip_install_trust" if has_local_certificate(settings) else ""
    caddy = f"TENTO_PUBLIC_URL={settings['TENTO_PUBLIC_URL']}\nCADDY_OPTIONS='{options}'\n"
    write(Path("/etc/tento/caddy"), caddy)
    write(Path("/etc/tento/Caddyfile"), _shipped("Caddyfile"))


def start(settings: dict[str, str]) -> None:
    units = ("redis-server", "caddy", *_TENTO)
    run("systemctl", "--quiet", "enable", *units)
    run("systemctl", "restart", *units)
    if has_local_certificate(settings):
        write(LOCAL_AUTHORITY, _CADDYS_ROOT.read_text("utf-8"))


def check_once_settled() -> bool:
    """The certificate and the worker's first beat take a while."""
    deadline = time.monotonic() + _SECONDS_TO_SETTLE
    while True:
        time.sleep(10)
        checked = attempt(WRAPPER, "check")
        if not checked.returncode or time.monotonic() > deadline:
            print(checked.stdout + checked.stderr, end="")
            return not checked.returncode


def _shipped(name: str) -> str:
    return (DEPLOY / name).read_text("utf-8")


def _are_installed() -> bool:
    return not attempt("systemctl", "cat", *_TENTO, "tento-backup.service").returncode
