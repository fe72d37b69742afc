"""A Windows of its own under Wine, with the download unpacked in it."""

import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

from tests.terminal import Terminal

USER = "João da Conceição"
CTRL_C, CTRL_BREAK, CLOSE = 0, 1, 2
_BROWSER = r"""REGEDIT4

[-HKEY_CLASSES_ROOT\http\shell\open]

[HKEY_CLASSES_ROOT\http\shell\open\command]
@="C:\\windows\\system32\\cmd.exe /c echo %1>>C:\\opened.txt"
"""
_RANDOM_BYTES = """LIBRARY bcryptprimitives.dll
EXPORTS
ProcessPrng = advapi32.SystemFunction036
"""


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, scratch, download):
        self.scratch, self.drive = scratch, scratch / "wine/drive_c"
        self.home = self.drive / "users" / USER
        self.folder = self.home / "Área de Trabalho/Torneio de São João (1)"
        self.data = self.home / "AppData/Local/tento"
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(scratch),
            "USER": USER,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(scratch / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b",
        }
        self._download = download

    def __enter__(self):
        self.run("winecfg", "-v", "win10")
        with zipfile.ZipFile(self._download) as packed:
            packed.extractall(self.folder)
        self._make_up_for_what_wine_lacks()
        (self.scratch / "browser.reg").write_text(_BROWSER)
        self.run("regedit", "/S", windows_path(self.scratch / "browser.reg"))
        return self

    def __exit__(self, *error):
        subprocess.run(["wineserver", "--kill"], env=self.env, check=False)  # of this prefix alone
        subprocess.run(["wineserver", "--wait"], env=self.env, check=False)

    def _make_up_for_what_wine_lacks(self):
        (self.folder / "programa/DLLs/_wmi.pyd").unlink()
        (self.scratch / "random.def").write_text(_RANDOM_BYTES)
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        link = ["x86_64-w64-mingw32-ld", "--shared", "-e", "0", "random.def", "-o", library]
        subprocess.run(link, cwd=self.scratch, check=True)

    def run(self, *command, cwd=None):
        done = subprocess.run(
            ["wine", *map(str, command)],
            env=self.env,
            cwd=cwd or self.scratch,
            input=b"",
            capture_output=True,
            timeout=300,
            check=False,
        )
        assert done.returncode == 0, done.stderr.decode("cp1252", "replace")
        return done.stdout.decode("cp1252", "replace")

    def python(self, *arguments):
        return self.run(self.folder / "programa/python.exe", "-I", *arguments)

    def tento(self, *arguments):
        return self.run("cmd", "/c", r"programa\tento.cmd", *arguments, cwd=self.folder)

    def double_click(self):
        """In a console of its own. The only difference is that it listens on loopback alone."""
        command = ["wine", "cmd", "/c", "Abrir o Tento.cmd", "--host", "127.0.0.1"]
        return Terminal(command, env=self.env, cwd=self.folder)

    def opened(self):
        """The addresses that Windows has passed to the browser."""
        file = self.drive / "opened.txt"
        return file.read_text().replace('"', "").split() if file.exists() else []

    def running(self, folder=None):
        return json.loads(((folder or self.data) / "running.json").read_bytes())

    def send(self, event):
        helper = Path(__file__).with_name("console_event.py")
        self.python(windows_path(helper), self.running()["pid"], event)

    def forget_the_data(self):
        shutil.rmtree(self.data)
