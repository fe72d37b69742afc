"""A program in a terminal's window, whose output can be paused as a click or Ctrl+S pauses it."""

import contextlib
import os
import pty
import re
import signal
import subprocess
import termios
import threading
import time

_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1b\][^\x07]*\x07")


class Terminal:
    def __init__(self, command, **options):
        self._screen, self._device = pty.openpty()
        termios.tcsetwinsize(self._device, (200, 250))
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self._device)
        command = ["env", "--default-signal=HUP", *command]  # even if the tests run under nohup
        self.process = subprocess.Popen(command, start_new_session=True, **streams, **options)
        self._shown = b""
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self._device)

    @property
    def text(self):
        return " ".join(_ESCAPES.sub(" ", self._shown.decode(errors="replace")).split())

    def wait_for(self, words, seconds=60):
        deadline = time.monotonic() + seconds
        while words not in self.text:
            assert time.monotonic() < deadline, self.text
            time.sleep(0.05)

    @contextlib.contextmanager
    def paused(self):
        termios.tcflow(self._device, termios.TCOOFF)
        try:
            yield
        finally:
            termios.tcflow(self._device, termios.TCOON)

    def _read(self):
        with contextlib.suppress(OSError):  # nothing has the terminal open any more
            while chunk := os.read(self._screen, 4096):
                self._shown += chunk
        os.close(self._screen)
