"""Tento and what it depends on, at the versions of constraints.txt."""

import shutil
import subprocess
import sys
from pathlib import Path

from scripts.windows.runtime import PYTHON, create_environment

ROOT = Path(__file__).resolve().parents[2]
PURE_SOURCE = {"http_ece"}
"""Published only as source, which is plain Python and so needs no compiler."""
_LANGUAGES = {"en", "pt", "pt_BR"}
_UNUSED = (
    *("bin", ".lock", "*.dist-info/direct_url.json"),  # they name folders of the building machine
    *("*/**/tests", "**/__pycache__", "**/*.po", "**/*.pyi", "numpy/_core/include"),
)


def install_tento(packages: Path, scratch: Path) -> None:
    """With uv, because pip reads a dependency's markers for the system that it runs on."""
    create_environment(scratch / "tools", "uv")
    uv, usual = str(scratch / "tools/bin/uv"), ["--quiet", "--python", sys.executable]
    subprocess.run([uv, "build", *usual, "--wheel", "--out-dir", scratch, ROOT], check=True)
    command = [uv, "pip", "install", *usual, "--target", str(packages), "--link-mode=copy"]
    command += ["--python-platform=x86_64-pc-windows-msvc", f"--python-version={PYTHON}"]
    command += ["--only-binary=:all:", *(f"--no-binary={name}" for name in PURE_SOURCE)]
    command += ["--constraint=constraints.txt", str(next(scratch.glob("tento-*.whl")))]
    subprocess.run(command, cwd=ROOT, check=True)
    trim(packages)


def trim(packages: Path) -> None:
    """Windows takes longer over each file that it unpacks than over the file's size."""
    unused = [path for pattern in _UNUSED for path in packages.glob(pattern)]
    catalogues = packages.glob("**/locale/*/LC_MESSAGES")
    unused += [each.parent for each in catalogues if each.parent.name not in _LANGUAGES]
    for path in unused:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
