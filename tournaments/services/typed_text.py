"""Checking names, and other short texts."""

from tournaments.services.problems import Malformed
from tournaments.text.spelling import tidy
from tournaments.text.wording import gettext as _

NAME_LENGTH = 80
TEXT_LENGTH = 200


def clean_name(name: str, field: str) -> str:
    name = tidy(name)
    if not name:
        raise Malformed("invalid", _("A name cannot be empty."), field=field)
    if len(name) > NAME_LENGTH:
        message = _("A name has at most {n} characters.").format(n=NAME_LENGTH)
        raise Malformed("invalid", message, field=field)
    return name


def clean_text(text: str, field: str) -> str:
    """One line, which may be empty."""
    text = tidy(text)
    if len(text) > TEXT_LENGTH:
        message = _("This takes at most {n} characters a line.").format(n=TEXT_LENGTH)
        raise Malformed("invalid", message, field=field)
    return text


def clean_optional_name(name: str, field: str) -> str:
    return clean_name(name, field) if tidy(name) else ""
