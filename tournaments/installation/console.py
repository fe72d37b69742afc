"""Printing that never waits for the window.

A click in a Windows console starts a selection, and Ctrl+S pauses any terminal. Either one blocks
whoever prints, which could be the thread that answers every phone. Selecting stays allowed, since
the organizer copies links from there.
"""

import contextlib
import io
import logging
import queue
import sys
import threading
from collections.abc import Iterator
from typing import TextIO, cast

_MOST_WAITING = 10_000
_SECONDS_TO_DRAIN = 1


class _QueuedStream(io.TextIOBase):
    def __init__(self, window: TextIO) -> None:
        self._window = window
        self._waiting: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._printer = threading.Thread(target=self._print, name="console", daemon=True)
        self._printer.start()

    def write(self, text: str) -> int:
        if self._waiting.qsize() < _MOST_WAITING:
            self._waiting.put(text)
        return len(text)

    def drain(self) -> None:
        self._waiting.put(None)
        self._printer.join(_SECONDS_TO_DRAIN)

    def _print(self) -> None:
        while (text := self._waiting.get()) is not None:
            with contextlib.suppress(OSError):  # the window has been closed
                self._window.write(text)
                self._window.flush()


@contextlib.contextmanager
def printing_without_waiting() -> Iterator[None]:
    with (
        _queued(sys.stdout) as output,
        _queued(sys.stderr) as errors,
        contextlib.ExitStack() as undoing,
    ):
        for handler in logging.getLogger().handlers:
            if isinstance(handler, logging.StreamHandler) and handler.stream is sys.stderr:
                undoing.callback(handler.setStream, handler.setStream(errors))
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(errors):
            yield


@contextlib.contextmanager
def _queued(window: TextIO) -> Iterator[TextIO]:
    stream = _QueuedStream(window)
    try:
        yield cast(TextIO, stream)
    finally:
        stream.drain()
