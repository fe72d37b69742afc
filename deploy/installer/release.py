"""Each release has a folder of its own, so the running one is whole until the new one is."""

import hashlib
import shutil
import tempfile
from pathlib import Path

from deploy.installer.system import CLONE, output, run

HOME = Path("/opt/tento")
CURRENT = HOME / "current"
SOURCES = (
    "LICENSE",
    "README.md",
    "constraints.txt",
    "pyproject.toml",
    "rules",
    "scoring",
    "scripts/build_hook.py",
    "seeds",
    "templates",
    "tournaments",
)
_PYTHON = "/usr/bin/python3"


def build() -> Path:
    """It needs the internet only if this code has not been built here before."""
    files = _source_files()
    digest = hashlib.sha256(
        output(_PYTHON, "-c", "import sys; print(sys.version_info[:2])").encode()
    )
    for name in files:
        digest.update(bytes(name) + hashlib.sha256((CLONE / name).read_bytes()).digest())
    folder = HOME / f"release-{digest.hexdigest()[:12]}"
    if not (folder / "built").exists():
        run(_PYTHON, "-m", "venv", "--clear", folder)
        with tempfile.TemporaryDirectory() as copy:  # or root would leave files in the clone
            for name in files:
                (copy / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(CLONE / name, copy / name)
            pip = (folder / "bin/pip", "install", "--quiet", "--disable-pip-version-check")
            run(
                *pip,
                "--no-cache-dir",
                "--use-pep517",
                "--constraint",
                f"{copy}/constraints.txt",
                copy,
            )
        (folder / "built").touch()
    return folder


def switch_to(folder: Path) -> None:
    """The release before it stays, so that going back needs no internet."""
    earlier = CURRENT.resolve()
    if earlier == folder.resolve():
        return
    run("ln", "--symbolic", "--force", "--no-dereference", folder, CURRENT)
    for other in HOME.glob("release-*"):
        if other.resolve() not in (earlier, folder.resolve()):
            shutil.rmtree(other)


def migrations() -> set[str]:
    return {file.stem for file in CLONE.glob("tournaments/migrations/0*.py")}


def _source_files() -> list[Path]:
    found = (file for name in SOURCES for file in (CLONE / name, *(CLONE / name).rglob("*")))
    return sorted(
        file.relative_to(CLONE)
        for file in found
        if file.is_file() and file.suffix not in (".pyc", ".mo")
    )
