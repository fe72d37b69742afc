"""The server's settings, as assignments that the `tento` wrapper's shell reads."""

import re
import shlex
from pathlib import Path

from deploy.installer.system import Refusal

PATH = Path("/etc/tento/settings")
_HEADING = """\
# Tento's settings. deploy/install keeps the values that you add or change here.
# Put a value in 'single quotes'. Then run: systemctl restart tento-web tento-worker
"""


def parse(text: str) -> dict[str, str]:
    settings = {}
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        # Only what means the same to the shell and to shlex.
        found = re.fullmatch(
            r"""\s*(\w+)=((?:'[^']*'|"[^"$`\\]*"|[\w@%+=:,./-])*)(\s+#.*|\s*)""", line, re.ASCII
        )
        if not found:
            raise Refusal(f"Line {number} of {PATH} is not understood. Write it as: NAME='value'")
        settings[found[1]] = "".join(shlex.split(found[2]))
    return settings


def render(settings: dict[str, str]) -> str:
    return _HEADING + "".join(f"{name}={shlex.quote(value)}\n" for name, value in settings.items())
