"""Room to spare on Python's stack of frames.

Python 3.11 and 3.12 keep frames in chunks of 16 KB, and give a chunk back to the system as soon as
it is empty (https://github.com/python/cpython/issues/142183). A template's loop that runs at the
edge of one takes a new chunk at every turn, which can double the time that a bracket takes.

A frame that asks for just over 512 KB gets a chunk of 1 MB, and all that it calls fits in the rest.
Only the part that is used takes memory.
"""

from collections.abc import Callable
from typing import TypeVar

_SLOTS = 70_000  # of 8 bytes each

Result = TypeVar("Result")


def call_with_room(work: Callable[..., Result], *arguments: object) -> Result:
    return work(*arguments)


call_with_room.__code__ = call_with_room.__code__.replace(co_stacksize=_SLOTS)
