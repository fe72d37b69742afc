"""Names, as people type them."""

import unicodedata

from django.utils.translation import gettext as _

from tournaments.services.problems import Malformed

NAME_LENGTH = 80


def tidy(name: str) -> str:
    """One line of visible text, without the marks that pasting from a chat brings along."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    joiner = "\u200d"  # part of some emoji
    visible = (
        c for c in spaced if c == joiner or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(visible).split())


def clean_name(name: str, field: str) -> str:
    name = tidy(name)
    if not name:
        raise Malformed("invalid", _("A name cannot be empty."), field=field)
    if len(name) > NAME_LENGTH:
        message = _("A name has at most {n} characters.").format(n=NAME_LENGTH)
        raise Malformed("invalid", message, field=field)
    return name
