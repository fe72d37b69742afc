"""The cash book, added up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Sum

from tournaments.models import Payment, Tournament


class Subtotal(NamedTuple):
    kind: str
    method: str
    author_id: int | None
    author: str | None
    amount: int


@dataclass(frozen=True, slots=True)
class Totals:
    """Of the lines that count, in centavos."""

    parts: Sequence[Subtotal]

    @property
    def received(self) -> int:
        return sum(each.amount for each in self.parts if each.kind in Payment.INCOMING)

    @property
    def spent(self) -> int:
        return sum(each.amount for each in self.parts if each.kind not in Payment.INCOMING)

    @property
    def balance(self) -> int:
        return self.received - self.spent

    @property
    def pot(self) -> int:
        """All that came in, less refunds and expenses. Paying a prize leaves it as it is."""
        return max(0, self.balance + self.by_kind[Payment.Kind.PRIZE].spent)

    @property
    def by_method(self) -> dict[str, "Totals"]:
        return {n: self._of(lambda part: part.method, n) for n in Payment.Method.values}

    @property
    def by_kind(self) -> dict[str, "Totals"]:
        return {n: self._of(lambda part: part.kind, n) for n in Payment.Kind.values}

    @property
    def by_author(self) -> list[tuple[str | None, "Totals"]]:
        """With their names, which two may share."""
        names = {each.author_id: each.author for each in self.parts}
        return [(name, self._of(lambda part: part.author_id, n)) for n, name in names.items()]

    def _of(self, key: Callable[[Subtotal], object], value: object) -> "Totals":
        return Totals([each for each in self.parts if key(each) == value])


def totals_of(tournament: Tournament) -> Totals:
    lines = tournament.payments.counting().order_by("author__name", "author")
    rows = lines.values_list("kind", "method", "author", "author__name").annotate(Sum("amount"))
    return Totals([*map(Subtotal._make, rows)])
