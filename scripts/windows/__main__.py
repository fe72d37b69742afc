"""Builds the Windows download. It needs micromamba, and only the standard library.

usage: python3 -m scripts.windows [FOLDER]
"""

import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from scripts.windows.licences import write_licences
from scripts.windows.packages import ROOT, install_tento
from scripts.windows.runtime import copy_runtime, fetch_runtime

FILES = Path(__file__).parent / "files"


def build(destination: Path) -> Path:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        download, runtime = scratch / "Tento", scratch / "runtime"
        packages = download / "programa/Lib/site-packages"
        fetch_runtime(runtime)
        copy_runtime(runtime, download / "programa")
        install_tento(packages, scratch)
        write_licences(download, runtime, packages)
        copy_as_windows_text(FILES, download)
        stem = destination.resolve() / f"Tento-{version}-windows"
        # With no folder at its top, since Windows unpacks into one that has the file's name.
        return Path(shutil.make_archive(str(stem), "zip", download))


def copy_as_windows_text(source: Path, target: Path) -> None:
    """cmd.exe can lose its place in a script whose lines do not end as Windows ends them."""
    for file in filter(Path.is_file, source.rglob("*")):
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        encoding = "ascii" if file.suffix == ".cmd" else "utf-8-sig"
        copy.write_text(file.read_text("utf-8"), encoding, newline="\r\n")


def main() -> int:
    if len(sys.argv) > 2 or sys.argv[-1].startswith("-"):
        sys.exit(__doc__)
    if not shutil.which("micromamba"):
        sys.exit("The build needs micromamba, which fetches Python for Windows.")
    try:
        built = build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist")
    except subprocess.CalledProcessError as error:
        sys.exit(f"{Path(error.cmd[0]).name} failed, so nothing was built.")
    print(f"{built} ({built.stat().st_size / 1e6:.1f} MB)")
    return 0


if __name__ == "__main__":
    sys.exit(main())
