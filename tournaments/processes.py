"""Child processes that do not outlive a killed parent."""

import multiprocessing
import os
import threading


def end_with_parent() -> None:
    """In a process with no such parent it does nothing."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
