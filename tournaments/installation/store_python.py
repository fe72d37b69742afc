"""Data from the Microsoft Store's Python, which Windows keeps in a folder of its own.

No other program looks there, and uninstalling that Python deletes it.
"""

from pathlib import Path

_DATABASE = "tento.sqlite3"
_REDIRECTED = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local"


def redirected_folders(usual: Path) -> list[Path]:
    """Those that hold a database, the last one used first."""
    found = [each.parent for each in usual.parent.glob(f"{_REDIRECTED}/{usual.name}/{_DATABASE}")]
    # Under the Store's Python itself, the usual folder is one of them by another name.
    others = [each for each in found if not (usual.exists() and each.samefile(usual))]
    return sorted(others, key=_last_written, reverse=True)


def with_redirected_data(usual: Path) -> Path:
    """The folder to use. If the usual one holds nothing, the redirected one is moved there."""
    if any(usual.glob("*")) or not (found := redirected_folders(usual)):
        return usual
    try:
        if usual.exists():
            usual.rmdir()
        found[0].rename(usual)
    except OSError:  # something has a file open there, so the move waits for a later start
        return found[0]
    return usual


def _last_written(folder: Path) -> float:
    return max(each.stat().st_mtime for each in folder.glob(f"{_DATABASE}*"))
