"""Fails unless every pin of constraints.txt has a wheel, since users have no compiler.

usage: python -m scripts.wheels [PYTHON_VERSION ...]
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from packaging.requirements import Requirement

from scripts.windows.packages import PURE_SOURCE

CONSTRAINTS = Path(__file__).parent.parent / "constraints.txt"
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
# By `sys.platform`. pip works out the older tags of macOS, and not those of Linux.
TAGS = {
    "linux": ["manylinux2014_x86_64", *(f"manylinux_2_{n}_x86_64" for n in range(17, 29))],
    "win32": ["win_amd64"],
    "darwin": ["macosx_14_0_arm64"],
}


def pins_for(python: str, platform: str) -> list[Requirement]:
    """pip would read the markers for the Python that runs it."""
    lines = CONSTRAINTS.read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    environment = {"python_version": python, "sys_platform": platform}
    return [pin for pin in pins if not pin.marker or pin.marker.evaluate(environment)]


def has_wheels(python: str, platform: str, folder: str) -> bool:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    command += ["--no-deps", "--only-binary=:all:", f"--python-version={python}", "--dest", folder]
    command += [f"--platform={tag}" for tag in TAGS[platform]]
    pins = [pin for pin in pins_for(python, platform) if pin.name not in PURE_SOURCE]
    command += [f"{pin.name}{pin.specifier}" for pin in pins]
    return subprocess.run(command, check=False).returncode == 0


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        lacking = [
            f"Python {python} on {platform}"
            for python in sys.argv[1:] or PYTHONS
            for platform in TAGS
            if not has_wheels(python, platform, folder)
        ]
    for each in lacking:
        print(f"A pin has no wheel for {each}.", file=sys.stderr)
    return 1 if lacking else 0


if __name__ == "__main__":
    sys.exit(main())
