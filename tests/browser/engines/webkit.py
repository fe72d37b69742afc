"""WebKitGTK's MiniBrowser, driven through WebKitWebDriver on a virtual screen."""

import contextlib
import os
import shutil
import subprocess

import requests

from tests.browser.engines.webdriver import ANSWER_SECONDS, END_SESSION, NEW_SESSION, DriverError
from tests.components import eventually, free_port, is_listening, running, unavailable

# The toolbar would keep the window wider than a phone.
_NARROW = "* { min-width: 0; margin: 0; padding: 0; border: 0 }"


@contextlib.contextmanager
def webkit(folder):
    """Gives a function that sends a command."""
    program = shutil.which("WebKitWebDriver") or unavailable("no WebKitWebDriver on PATH")
    port = free_port()
    address = f"http://127.0.0.1:{port}/session"
    styles = folder / ".config/gtk-3.0"
    styles.mkdir(parents=True)
    (styles / "gtk.css").write_text(_NARROW)
    with _virtual_screen() as display, requests.Session() as http:
        http.trust_env = False
        # Nothing else is passed on, so the browser finds no proxy and no desktop.
        env = {"PATH": os.environ["PATH"], "HOME": str(folder), "DISPLAY": display}
        env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}

        def send(command, **parameters):
            answer = http.request(
                command.method,
                address + command.path.format(**parameters),
                json=parameters if command.method == "POST" else None,
                timeout=ANSWER_SECONDS,
            )
            if not answer.ok:
                raise DriverError(answer.json()["value"])
            return answer.json()["value"]

        with running(
            program, "--host=127.0.0.1", f"--port={port}", env=env, stderr=subprocess.DEVNULL
        ):
            eventually(lambda: is_listening(port))
            address += "/" + send(NEW_SESSION, capabilities={})["sessionId"]
            try:
                yield send
            finally:
                send(END_SESSION)


@contextlib.contextmanager
def _virtual_screen():
    program = shutil.which("Xvfb") or unavailable("no Xvfb on PATH")
    command = [program, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
