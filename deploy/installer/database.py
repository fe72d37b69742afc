"""PostgreSQL: its settings, Tento's database, and copies of it."""

import shutil
import subprocess
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from deploy.installer import release
from deploy.installer.system import BACKUPS, DEPLOY, Refusal, output, run, write

_LIVE, _RESTORED = "tento", "tento_restored"
_DUMP, _BACKUP = b"PGDMP", b"SQLite format 3"


def refuse_unless_a_backup(file: Path) -> None:
    try:
        beginning = _beginning(file)
    except OSError as error:
        raise Refusal(f"{file}: {error.strerror}") from error
    if not beginning.startswith((_DUMP, _BACKUP)):
        raise Refusal(f"{file} is not one of Tento's backups, which end in .sqlite3 or .dump.")


def prepare() -> None:
    clusters = [line.split() for line in output("pg_lsclusters", "--no-header").splitlines()]
    usual = next((cluster for cluster in clusters if cluster[2] == "5432"), None)
    if usual is None:
        raise Refusal("PostgreSQL has no cluster on port 5432. Make one with pg_createcluster.")
    version, name = usual[:2]
    tuning = Path(f"/etc/postgresql/{version}/{name}/conf.d/tento.conf")
    changed = write(tuning, (DEPLOY / "postgresql.conf").read_text("utf-8"))
    run("systemctl", "restart" if changed else "start", f"postgresql@{version}-{name}")
    if not _query("SELECT 1 FROM pg_roles WHERE rolname = 'tento'"):
        run("createuser", "tento", user="postgres")
    if not _query(f"SELECT 1 FROM pg_database WHERE datname = '{_LIVE}'"):
        _create(_LIVE)


def refuse_if_newer() -> None:
    if _migrations(_LIVE) - release.migrations():
        raise Refusal(
            "The data belongs to a newer Tento than this clone. Update the clone or, to go back, "
            f"add --restore with a before-upgrade file from {BACKUPS}."
        )


def dump(occasion: str) -> Path | None:
    """With pg_dump, which copies any release's tables even if that release no longer runs."""
    if not _migrations(_LIVE):
        return None
    file = BACKUPS / f"before-{occasion}-{datetime.now(UTC):%Y%m%d-%H%M%SZ}.dump"
    script = 'umask 077 && pg_dump -Fc -f "$1" tento && sync "$1" && mv "$1" "$2"'
    run("sh", "-c", script, "dump", BACKUPS / ".draft.dump", file, user="tento")
    return file


def load_aside(file: Path, built: Path) -> None:
    """Into a second database, so that a bad file costs nothing."""
    _drop(_RESTORED)
    _create(_RESTORED)
    try:
        if _beginning(file).startswith(_DUMP):
            with file.open("rb") as source:
                options = ("--no-owner", "--no-acl", "--single-transaction")
                run("pg_restore", *options, "--dbname", _RESTORED, user="tento", stdin=source)
        else:
            _load_backup(file, built)
        applied = _migrations(_RESTORED)
    except subprocess.CalledProcessError:
        applied = set()
    if not applied or applied - release.migrations():
        _drop(_RESTORED)
        why = "is from a newer Tento than this clone" if applied else "could not be restored"
        raise Refusal(f"{file} {why}. The data is as it was.")


def adopt_what_was_loaded() -> None:
    _drop(_LIVE)
    _query(f"ALTER DATABASE {_RESTORED} RENAME TO {_LIVE}")


def _load_backup(file: Path, built: Path) -> None:
    """From a copy, since Tento's user may not be allowed where the file is."""
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        for suffix in ("", "-wal"):  # a laptop's own database keeps its latest writes in the second
            if Path(f"{file}{suffix}").exists():
                shutil.copyfile(f"{file}{suffix}", f"{folder}/backup{suffix}")
        run("chown", "--recursive", "tento:", folder)
        settings = (f"TENTO_DATA_DIR={folder}", f"TENTO_DATABASE_URL=postgres:///{_RESTORED}")
        run("env", *settings, built / "bin/tento", "restore", f"{folder}/backup", user="tento")


def _beginning(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(len(_BACKUP))


def _migrations(database: str) -> set[str]:
    if not _query("SELECT to_regclass('django_migrations')", database):
        return set()
    names = _query("SELECT name FROM django_migrations WHERE app = 'tournaments'", database)
    return {*names.split()}


def _create(database: str) -> None:
    # A server with no locale gets a cluster whose default encoding is not UTF-8.
    text = ("--template=template0", "--encoding=UTF8", "--locale=C.UTF-8")
    run("createdb", "--owner=tento", *text, database, user="postgres")


def _drop(database: str) -> None:
    if _query(f"SELECT 1 FROM pg_database WHERE datname = '{database}'"):
        run("dropdb", "--force", database, user="postgres")


def _query(sql: str, database: str = "postgres") -> str:
    return output("psql", "-XqAt", "--command", sql, database, user="postgres")
