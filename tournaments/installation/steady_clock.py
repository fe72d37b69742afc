"""A clock that nobody can set, against which the computer's own is watched for jumps."""

import secrets
import sys
import time
from dataclasses import dataclass


def skew() -> float:
    """How far the wall clock is from the steady one, in seconds. It changes only by a jump."""
    return time.time() - steady_seconds()


@dataclass(frozen=True, slots=True)
class Run:
    """One `tento serve`, with all its processes. A skew means nothing after a restart."""

    name: str
    first_skew: float
    began: float
    """By the steady clock."""

    @classmethod
    def starting_now(cls) -> "Run":
        return cls(secrets.token_hex(8), skew(), steady_seconds())

    @classmethod
    def of(cls, text: str) -> "Run | None":
        name, *readings = text.split(" ")
        return cls(name, *map(float, readings)) if text else None

    def __str__(self) -> str:
        return f"{self.name} {self.first_skew} {self.began}"


def steady_seconds() -> float:
    """Unlike `monotonic` on Linux and macOS, it counts while a laptop sleeps and tables play on."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()
