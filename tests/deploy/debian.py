"""A fresh Debian under systemd-nspawn, for `tests.deploy.trial`."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

from deploy.installer.machine import PACKAGES
from tests.components import eventually

_PATH = "PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


def run(*command, **options):
    return subprocess.run([*map(str, command)], check=True, **options)


def download(suite, folder, clones):
    """The system, and the packages that an install will ask for. None of those is installed."""
    base, wheels = folder / f"base-{suite}", folder / f"wheels-{suite}"
    pins = "".join((clone / "constraints.txt").read_text() for clone in clones) + str(PACKAGES)
    if (wheels / "pins").exists() and (wheels / "pins").read_text() == pins:
        return
    if not (base / "usr/bin/systemctl").exists():
        run("debootstrap", "--variant=minbase", "--include=systemd,systemd-sysv,dbus", suite, base)
    install = ("apt-get", "-qq", "install", "--yes", "--no-install-recommends")
    run("chroot", base, "apt-get", "-qq", "update")
    run("chroot", base, *install, "--download-only", *PACKAGES)
    # In a copy, so that it is Debian's own Python and pip that choose.
    with tempfile.TemporaryDirectory(dir=folder) as copy:
        run("cp", "--archive", f"{base}/.", *clones, copy)
        run("chroot", copy, *install, "python3-pip", stdout=subprocess.DEVNULL)
        shutil.copy("/etc/ssl/certs/ca-certificates.crt", f"{copy}/etc/ssl/certs")
        for clone in clones:
            wanted = ("--constraint", f"/{clone.name}/constraints.txt", f"/{clone.name}")
            tools = ("hatchling", "babel", "setuptools", "wheel")
            run("chroot", copy, "/usr/bin/pip", "download", "-qq", "-d", "/wheels", *wanted, *tools)
        shutil.copytree(f"{copy}/wheels", wheels, dirs_exist_ok=True)
    (wheels / "pins").write_text(pins)


class Debian:
    """It shares this process's network, which must have only loopback."""

    def __init__(self, suite, folder, clones):
        self.root, self._log = folder / f"server-{suite}", folder / f"console-{suite}.log"
        shutil.rmtree(self.root, ignore_errors=True)
        run("cp", "--archive", folder / f"base-{suite}", self.root)
        run("cp", "--archive", folder / f"wheels-{suite}", self.root / "srv/wheels")
        run("cp", "--archive", *clones, self.root / "root")
        (self.root / "etc/pip.conf").write_text(
            "[global]\nno-index = 1\nfind-links = /srv/wheels\n"
        )
        (self.root / "etc/resolv.conf").write_text("")
        shutil.copy("/etc/hosts", self.root / "etc/hosts")
        self._group = Path(f"/sys/fs/cgroup/tento-trial-{os.getpid()}")

    def __enter__(self):
        self._group.mkdir()
        join = f'echo $$ > {self._group}/cgroup.procs && exec "$@"'
        options = ("--boot", "--register=no", "--keep-unit", "--resolv-conf=off", "--console=pipe")
        with self._log.open("w") as log:
            self._nspawn = subprocess.Popen(
                ["sh", "-c", join, "sh", "systemd-nspawn", *options, "--directory", self.root],
                env=os.environ | {"SYSTEMD_NSPAWN_UNIFIED_HIERARCHY": "1"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            eventually(self._has_booted, seconds=120)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self._nspawn.send_signal(signal.SIGTERM)  # an orderly shutdown
        self._nspawn.wait()
        for group, _, _ in os.walk(self._group, topdown=False):
            with contextlib.suppress(OSError):
                Path(group).rmdir()

    def attempt(self, script, typed=""):
        """As root, in its home, with a strict umask."""
        enter = [
            "nsenter",
            "--target",
            self._init,
            "--mount",
            "--uts",
            "--ipc",
            "--pid",
            "--cgroup",
        ]
        shell = ["env", "-i", _PATH, "HOME=/root", "sh", "-ec", f"umask 077; cd; {script}"]
        return subprocess.run(
            [*enter, *shell],
            input=typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=900,
            check=False,
        )

    def sh(self, script, typed="", status=0):
        done = self.attempt(script, typed)
        assert done.returncode == status, f"{script}\n{done.stdout}"
        return done.stdout.strip()

    def _has_booted(self):
        assert self._nspawn.poll() is None, self._log.read_text()
        children = subprocess.run(
            ["pgrep", "--parent", str(self._nspawn.pid), "--exact", "systemd"],
            capture_output=True,
            text=True,
            check=False,
        )
        self._init = children.stdout.strip()
        state = self._init and self.attempt("systemctl is-system-running").stdout.strip()
        return state in ("running", "degraded")
