"""conda-forge's Python for Windows, without what Tento never uses."""

import shutil
import subprocess
from pathlib import Path

PYTHON = "3.12"
_UNUSED = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "test", "_test*", "*_test.pyd", "xxlimited*", "*.ico"),
    *("ensurepip", "venv", "idlelib", "lib2to3", "pydoc_data", "turtle*", "tkinter", "_tkinter*"),
)
_UNUSED_LIBRARIES = ("api-ms-", "tcl", "tk")
"""The first are part of Windows 10."""


def create_environment(folder: Path, *wanted: str) -> None:
    channel = ["--override-channels", "--channel", "conda-forge"]
    command = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(folder), *channel]
    subprocess.run([*command, *wanted], check=True)


def fetch_runtime(folder: Path) -> None:
    create_environment(folder, "--platform", "win-64", f"python={PYTHON}")


def copy_runtime(runtime: Path, program: Path) -> None:
    for folder in ("DLLs", "Lib"):
        shutil.copytree(runtime / folder, program / folder, ignore=_UNUSED)
    shutil.copy(runtime / "python.exe", program)
    # Beside the modules that need them, where Windows looks before any other program's copies.
    for source, target in ((runtime, program), (runtime / "Library/bin", program / "DLLs")):
        for library in source.glob("*.dll"):
            is_copied = (program / library.name).exists()
            if not is_copied and not library.name.startswith(_UNUSED_LIBRARIES):
                shutil.copy(library, target)
