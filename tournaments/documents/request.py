"""What was asked for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.urls import reverse

from tournaments.models import Tournament

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class DocumentRequest:
    tournament: Tournament
    origin: str
    number: int | None = None
    """Of the one match or entry wanted."""
    report: Callable[[int, int], None] = lambda done, total: None

    def address(self, page: str, *args: object) -> str:
        return self.origin + reverse(page, args=args)

    def counting(self, items: Sequence[Item]) -> Iterator[Item]:
        for done, item in enumerate(items):
            self.report(done, len(items))
            yield item
