"""Keeping links out of the log."""

import logging
import re

_SECRET_PATH = re.compile(r"/(join|setup|password)/[^\s'\"]+")


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_PATH.sub(r"/\1/…", super().format(record))
