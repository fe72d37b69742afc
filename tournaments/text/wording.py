"""Translation that knows which game is being played.

The screens are written in Truco's words. Where another game says "jogador" for "dupla" or
"partida" for "queda", the catalogues hold the whole sentence again under a message context, and
the functions here choose it. Use them in place of Django's own.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import NamedTuple

from django.utils import timezone, translation
from django.utils.functional import lazy

from rules.game import Ruleset

CONTEXT_BY_SIDE_SIZE = {1: "player", 3: "team"}


class _Wording(NamedTuple):
    language: str = ""
    """Empty outside a `speaking` block."""
    contexts: tuple[str, ...] = ()


_wording: ContextVar[_Wording] = ContextVar("wording", default=_Wording())  # noqa: B039 (a tuple)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """In Truco's words and the server's time zone, until another is chosen inside it."""
    before = _wording.set(_Wording(language))
    try:
        with translation.override(language), timezone.override(None):
            yield
    finally:
        _wording.reset(before)


def use_wording_of(ruleset: Ruleset) -> None:
    """It lasts until the enclosing `speaking` block ends."""
    for_entries = CONTEXT_BY_SIDE_SIZE.get(ruleset.side_size)
    contexts = (*filter(None, [for_entries]), *ruleset.wording)
    _wording.set(_wording.get()._replace(contexts=contexts))


def wording_in_use() -> tuple[str | None, ...]:
    """All that decides which sentence `gettext` gives."""
    return translation.get_language(), *_wording.get().contexts


def gettext(message: str) -> str:
    wording = _wording.get()
    return (_remembered if wording.language else _look_up)(message, wording)


def _look_up(message: str, wording: _Wording) -> str:
    for context in wording.contexts:
        # With nothing under that context, Django gives the message back.
        if (sentence := translation.pgettext(context, message)) != message:
            return sentence
    return translation.gettext(message)


# A page asks for hundreds of sentences, and Django finds the language anew for each.
_remembered = lru_cache(8192, typed=True)(_look_up)


def ngettext(singular: str, plural: str, count: int) -> str:
    usual, contexts = translation.ngettext(singular, plural, count), _wording.get().contexts
    others = (translation.npgettext(each, singular, plural, count) for each in contexts)
    return next((sentence for sentence in others if sentence != usual), usual)


gettext_lazy = lazy(gettext, str)
