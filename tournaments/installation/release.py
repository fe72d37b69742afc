"""Tells one release's scripts, styles and templates from another's, with no build step."""

import hashlib
from functools import cache
from pathlib import Path

from tournaments.installation import paths

RELEASE_HEADER = "Tento-Release"
"""On Tento's answers. An open page learns of an upgrade by it, and tells Tento from a proxy."""


@cache
def release() -> str:
    """Templates count too, since an open page keeps whatever is outside its #screen."""
    return digest_of(paths.STATIC, paths.TEMPLATES)


def digest_of(*folders: Path) -> str:
    digest = hashlib.sha256()
    for folder in folders:
        for name in _files_in(folder):
            digest.update(name.encode() + hashlib.sha256((folder / name).read_bytes()).digest())
    return digest.hexdigest()[:12]


@cache
def static_names() -> list[str]:
    """As `{% static %}` takes them."""
    return _files_in(paths.STATIC)


def _files_in(folder: Path) -> list[str]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in files)
