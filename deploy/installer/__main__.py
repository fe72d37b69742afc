"""The steps, in order. Whatever can be refused or can take long comes before Tento is stopped."""

import fcntl
import os
import shlex
import subprocess
import sys
from pathlib import Path

from deploy.installer import choices, database, machine, release, services, settings_file
from deploy.installer.system import Refusal, output, run, write

_ENVIRONMENT = {
    "DEBIAN_FRONTEND": "noninteractive",
    "LC_ALL": "C.UTF-8",
    "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
}


def main() -> int:
    asked = choices.parser().parse_args()
    os.umask(0o022)
    for name in [*os.environ]:
        if name.startswith(("TENTO_", "PYTHON", "PG")):
            del os.environ[name]
    os.environ.update(_ENVIRONMENT)
    try:
        machine.refuse_if_unfit()
        _refuse_a_second_run()
        path = settings_file.PATH
        stored = settings_file.parse(path.read_text("utf-8")) if path.exists() else {}
        if asked.restore:
            database.refuse_unless_a_backup(asked.restore)
        return _install(choices.new_settings(asked, stored), asked.restore)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    except subprocess.CalledProcessError as failure:
        print(f"\nThis failed: {shlex.join(map(str, failure.cmd))}", file=sys.stderr)
        print("Mend what it says above, and run deploy/install again.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped halfway. Run deploy/install again to finish.", file=sys.stderr)
        return 130


def _install(settings: dict[str, str], backup: Path | None) -> int:
    print("== Installing Debian's packages")
    machine.install_packages()
    machine.add_user()
    print("== Building Tento")
    built = release.build()
    print("== Preparing PostgreSQL")
    database.prepare()
    if backup:
        database.load_aside(backup, built)
    else:
        database.refuse_if_newer()

    services.stop()
    try:
        copy = database.dump("restore" if backup else "upgrade")
    except subprocess.CalledProcessError:
        services.resume()
        raise
    if copy:
        print(f"== The data as it was is in {copy}")
    if backup:
        database.adopt_what_was_loaded()
    print("== Starting Tento")
    write(settings_file.PATH, settings_file.render(settings), 0o640, "tento")
    release.switch_to(built)
    services.configure(settings)
    owners_link = output(services.WRAPPER, "setup")  # it migrates first
    services.start(settings)
    run("systemctl", "start", "tento-backup.service")

    print("== Checking each part")
    is_sound = services.check_once_settled()
    if is_sound:
        print(f"\nTento is at {settings['TENTO_PUBLIC_URL']}/")
    else:
        print("\nTento is installed. Mend the faults above, and then run: sudo tento check")
    print(owners_link)
    return 0 if is_sound else 1


def _refuse_a_second_run() -> None:
    """The lock lasts as long as this process."""
    lock = os.open("/run/tento-install.lock", os.O_CREAT | os.O_WRONLY, 0o600)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise Refusal("deploy/install is already running.") from None


if __name__ == "__main__":
    sys.exit(main())
