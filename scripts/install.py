"""Makes `.venv` and installs Tento in it, unless that is done already. Standard library only.

usage: install.py [dev]
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def fingerprint() -> str:
    """Changes when the dependencies or the catalogues do, or when the folder moves."""
    inputs = [ROOT / "pyproject.toml", ROOT / "constraints.txt"]
    inputs += sorted(ROOT.glob("tournaments/locale/*/LC_MESSAGES/*.po"))
    return hashlib.sha256(bytes(ROOT) + b"".join(path.read_bytes() for path in inputs)).hexdigest()


def is_sound() -> bool:
    """Whether an install once ran to its end in `.venv`, and its Python and pip are still there."""
    if not (VENV / "installed").exists():
        return False
    try:
        probe = subprocess.run([PYTHON, "-I", "-c", "import pip"], capture_output=True, check=False)
    except OSError:
        return False
    return probe.returncode == 0


def main() -> int:
    dev = sys.argv[1:] == ["dev"]
    stamp = VENV / ("installed-dev" if dev else "installed")
    can_keep = is_sound()
    if can_keep and stamp.exists() and stamp.read_text() == fingerprint():
        return 0
    print("Instalando o Tento. Só desta vez é preciso ter internet.", file=sys.stderr)
    if not can_keep:
        # From nothing, since pip takes a package that was half written for an installed one.
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    wanted = ["--constraint", "constraints.txt", "--editable", ".[dev]" if dev else "."]
    if failure := subprocess.run([*pip, *wanted], cwd=ROOT, check=False).returncode:
        return failure
    for done in {stamp, VENV / "installed"}:
        done.write_text(fingerprint())
    return 0


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (the user's Python may be older)
        sys.exit("O Tento precisa do Python 3.11 ou mais novo.")
    sys.exit(main())
