"""Keeping links, and pages of the same outage, out of the log."""

import logging
import re
from typing import Any

from django.db import OperationalError

_SECRET_PATH = re.compile(r"/(join|setup|password|confirm-email)/[^\s'\"]+")


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_PATH.sub(r"/\1/…", super().format(record))

    def formatException(self, ei: Any) -> str:
        return str(ei[1]) if isinstance(ei[1], OperationalError) else super().formatException(ei)


def is_news(record: logging.LogRecord) -> bool:
    """Streams never end by themselves, so stopping always cancels some."""
    return "timeout graceful shutdown exceeded" not in str(record.msg)
