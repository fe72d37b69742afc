"""With no worker, a thread of `tento serve` watches the deadlines."""

import logging
import threading
import time

from django.db import close_old_connections

from tournaments.services.hall import sweep

SECONDS_BETWEEN_SWEEPS = 1
logger = logging.getLogger(__name__)


def start_sweeping() -> None:
    threading.Thread(target=_sweep_forever, name="sweeper", daemon=True).start()


def _sweep_forever() -> None:
    while True:
        try:
            sweep()
        except Exception:  # the deadlines are stored, so the next sweep catches up
            logger.exception("A sweep failed")
            close_old_connections()
        time.sleep(SECONDS_BETWEEN_SWEEPS)
