"""Trying parts side by side, without waiting for one that hangs."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from enum import StrEnum

from django.db import connections

SECONDS_FOR_AN_ANSWER = 8
SECONDS_FOR_A_PART = 12


class Fault(Exception):
    def __init__(self, wrong: str, advice: str = "") -> None:
        self.wrong, self.advice = wrong, advice


class NotTried(Exception):
    """The part is not set up, or nothing can be told of it."""


class State(StrEnum):
    SOUND = "ok"
    NOT_TRIED = "--"
    FAULT = "FAULT"


@dataclass(frozen=True)
class Part:
    name: str
    examine: Callable[[], str]
    advice: str
    """What to do about a fault that brings no advice of its own."""
    needs: tuple["Part", ...] = ()


@dataclass(frozen=True)
class Finding:
    part: Part
    state: State
    said: str
    advice: str = ""


def examine_all(parts: Sequence[Part]) -> Iterator[Finding]:
    """In order. A part comes after those that it needs."""
    coming: dict[Part, Future[Finding]] = {part: Future() for part in parts}

    def settle(part: Part) -> None:
        for need in part.needs:
            if coming[need].result().state != State.SOUND:
                said = f"It depends on “{need.name}”."
                return coming[part].set_result(Finding(part, State.NOT_TRIED, said))
        return coming[part].set_result(_in_time(part))

    for part in parts:
        threading.Thread(target=settle, args=[part], daemon=True).start()
    return (finding.result() for finding in coming.values())


def reason(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__


def _in_time(part: Part) -> Finding:
    found: Future[Finding] = Future()
    threading.Thread(target=lambda: found.set_result(_examine(part)), daemon=True).start()
    try:
        return found.result(SECONDS_FOR_A_PART)
    except TimeoutError:
        said = f"It gave no answer in {SECONDS_FOR_A_PART} seconds."
        return Finding(part, State.FAULT, said, part.advice)


def _examine(part: Part) -> Finding:
    try:
        return Finding(part, State.SOUND, part.examine())
    except NotTried as why:
        return Finding(part, State.NOT_TRIED, str(why))
    except Fault as fault:
        return Finding(part, State.FAULT, fault.wrong, fault.advice or part.advice)
    except Exception as error:  # however a part breaks, the others are still reported
        return Finding(part, State.FAULT, f"It failed: {reason(error)}.", part.advice)
    finally:
        connections.close_all()
