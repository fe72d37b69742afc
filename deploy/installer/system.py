"""Running programs and writing files, as root."""

import shutil
import subprocess
from pathlib import Path
from typing import IO

CLONE = Path(__file__).resolve().parents[2]
DEPLOY = CLONE / "deploy"
DATA = Path("/var/lib/tento")
BACKUPS = DATA / "backups"


class Refusal(Exception):
    """Nothing was changed, and the message says what to do."""


def run(
    *command: str | Path,
    user: str | None = None,
    stdin: IO[bytes] | int = subprocess.DEVNULL,
    stdout: IO[bytes] | None = None,
) -> None:
    subprocess.run(_as(user, command), cwd="/", stdin=stdin, stdout=stdout, check=True)


def output(*command: str | Path, user: str | None = None) -> str:
    return subprocess.check_output(
        _as(user, command), cwd="/", stdin=subprocess.DEVNULL, text=True
    ).strip()


def attempt(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, cwd="/", stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False
    )


def write(path: Path, text: str, mode: int = 0o644, group: str = "root") -> bool:
    """Says whether the text changed. The file is never half written, or too open."""
    changed = not path.exists() or path.read_text("utf-8") != text
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    draft.touch(mode=0o600)
    draft.write_text(text, "utf-8")
    shutil.chown(draft, "root", group)
    draft.chmod(mode)
    draft.replace(path)
    return changed


def _as(user: str | None, command: tuple[str | Path, ...]) -> list[str | Path]:
    return ["runuser", "--user", user, "--", *command] if user else [*command]
