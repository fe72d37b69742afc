"""Child processes: kept running, and never outliving a killed parent."""

import gc
import multiprocessing
import os
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

# Forked children share their parent's memory. Only Linux forks safely.
if sys.platform == "linux":
    _CONTEXT = multiprocessing.get_context("fork")
else:
    _CONTEXT = multiprocessing.get_context("spawn")
_SECONDS_BEFORE_A_RESTART = 0.5
_SECONDS_TO_STOP = 5


def keep_running(works: Sequence[Callable[[], None]]) -> None:
    """Each in a process of its own, until this one is interrupted.

    This process must have no thread and no open database connection, or its children would too.
    """
    gc.freeze()  # the collector writes to all that it walks, which would give each child a copy
    children = [_start(work) for work in works]
    try:
        while True:
            wait([child.sentinel for child in children])
            time.sleep(_SECONDS_BEFORE_A_RESTART)
            for index, child in enumerate(children):
                if not child.is_alive():
                    children[index] = _start(works[index])
    finally:
        for child in children:
            child.terminate()
        for child in children:
            child.join(_SECONDS_TO_STOP)
            child.kill()


def _start(work: Callable[[], None]) -> BaseProcess:
    child = _CONTEXT.Process(target=_as_a_child, args=[work])
    child.start()
    return child


def _as_a_child(work: Callable[[], None]) -> None:
    end_with_parent()  # or the children of a killed server would keep its port from a restart
    with suppress(KeyboardInterrupt):
        work()


def end_with_parent() -> None:
    """In a process with no such parent it does nothing."""

    def wait_for_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait_for_it, daemon=True).start()
