"""Django shows a variable that does not exist as nothing, and only logs it."""

import logging
from pathlib import Path

TEMPLATES = Path(__file__).parent.parent / "templates"


class UnknownVariables(logging.Handler):
    def __init__(self):
        super().__init__()
        self.found = set()

    def emit(self, record):
        name, template = record.args
        if (TEMPLATES / template).is_file():  # Django's widgets leave many names unset
            self.found.add(f"{template}: {name}")
