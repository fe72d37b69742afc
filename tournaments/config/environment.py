"""Reading the `TENTO_*` variables. A wrong one stops Tento with its name and what it takes."""

import os
import re
import secrets
from pathlib import Path

import platformdirs

from tournaments.installation.store_python import with_redirected_data


def variable(name: str, default: str = "", *, like: str = ".*", example: str = "") -> str:
    value = os.environ.get(name) or default
    if value and not re.fullmatch(like, value):
        raise SystemExit(f"{name} is not understood. Write it as: {example}")
    return value


def count(name: str, default: int) -> int:
    return int(variable(name, str(default), like="[0-9]+", example=str(default)))


def data_folder(named: str) -> Path:
    usual = platformdirs.user_data_path("tento", appauthor=False)
    folder = Path(named) if named else with_redirected_data(usual)
    folder = folder.expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SystemExit(f"TENTO_DATA_DIR: {folder}: {error.strerror}") from error
    if not os.access(folder, os.W_OK):
        raise SystemExit(f"TENTO_DATA_DIR: {folder} cannot be written to")
    return folder


def stored_secret(path: Path) -> str:
    if not path.exists():
        # Written aside and renamed, so that a crash never leaves half a secret.
        draft = path.with_name(f"{path.name}.{os.getpid()}")
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_urlsafe(50))
        draft.replace(path)
    return path.read_text()
