"""Firefox, driven through the Marionette server built into it, since Debian has no geckodriver."""

import contextlib
import json
import os
import shutil
import socket
import subprocess

from tests.browser.engines.webdriver import ANSWER_SECONDS, NEW_SESSION, DriverError
from tests.components import eventually, free_port, is_listening, running, unavailable

# Marionette turns off updates and telemetry by itself. With no names, nothing else gets out.
_QUIET = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
}
# The toolbar would keep the window wider than a phone.
_NARROW = ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"


@contextlib.contextmanager
def firefox(folder):
    """Gives a function that sends a command."""
    program = shutil.which("firefox-esr") or unavailable("no firefox-esr on PATH")
    port = free_port()
    _write_profile(folder, port)
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
    with running(*command, env=os.environ | {"HOME": str(folder)}, stderr=subprocess.DEVNULL):
        eventually(lambda: is_listening(port))
        with (
            socket.create_connection(("127.0.0.1", port), ANSWER_SECONDS) as connection,
            connection.makefile("rwb") as stream,
        ):
            _receive(stream)  # its greeting

            def send(command, **parameters):
                message = json.dumps([0, 1, command.marionette, parameters]).encode()
                stream.write(b"%d:%s" % (len(message), message))
                stream.flush()
                _, _, error, result = _receive(stream)
                if error:
                    raise DriverError(error)
                return result.get("value")

            send(NEW_SESSION)
            yield send


def _write_profile(folder, port):
    preferences = _QUIET | {
        "marionette.port": port,
        "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    (folder / "chrome").mkdir()
    (folder / "chrome/userChrome.css").write_text(_NARROW)


def _receive(stream):
    length = b""
    while (digit := stream.read(1)) != b":":
        assert digit, "Firefox has gone"
        length += digit
    return json.loads(stream.read(int(length)))
