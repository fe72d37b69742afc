"""Small facts about this computer. They stay out of the database, which may move to another."""

import json
from pathlib import Path

from django.conf import settings


def read_note(name: str) -> dict[str, str]:
    """Empty if it is missing or half written, since Tento can do without any of them."""
    try:
        note = json.loads(_path(name).read_bytes())
    except (OSError, ValueError):
        return {}
    return {key: str(value) for key, value in note.items()} if isinstance(note, dict) else {}


def write_note(name: str, note: dict[str, str]) -> None:
    # In place, because Windows refuses to replace a file that another process is reading.
    _path(name).write_text(json.dumps(note), "utf-8")


def _path(name: str) -> Path:
    folder: Path = settings.DATA_DIR
    return folder / f"{name}.json"
