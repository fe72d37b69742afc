"""Where the files that ship with Tento are: inside the package in a wheel, beside it in a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _HOME / "templates"
SEEDS = _HOME / "seeds"
LOCALE = _PACKAGE / "locale"
STATIC = _PACKAGE / "static"
