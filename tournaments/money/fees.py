"""What an entry has paid of its fee, and how much of that is each player's."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class FeeAccount:
    fee: int
    size: int
    """How many players divide it."""
    paid: int = 0
    """Fees less refunds."""
    by_player: Counter[int] = field(default_factory=Counter)

    def add(self, centavos: int, player: int | None = None) -> None:
        """A refund is negative. The shares never hold more than the entry has paid."""
        self.paid += centavos
        if player is not None:
            self.by_player[player] = max(0, self.by_player[player] + centavos)
        for position in reversed(self.by_player):
            excess = max(0, self.by_player.total() - self.paid)
            self.by_player[position] = max(0, self.by_player[position] - excess)

    @property
    def due(self) -> int:
        return max(0, self.fee - self.paid)

    @property
    def shares_paid(self) -> list[int]:
        """The positions of those who have paid their share, while the fee is open."""
        least = max(1, self.fee // self.size)
        done = sorted(n for n, amount in self.by_player.items() if amount >= least)
        # If all have, an odd centavo is missing, and the last one owes it.
        return done[: self.size - 1] if self.due else []

    def due_from(self, player: int | None) -> int:
        """None is the whole entry. Whoever pays last pays the odd centavos."""
        done = self.shares_paid
        if player in done:
            return 0
        if player is None or len(done) == self.size - 1:
            return self.due
        share = self.fee * (len(done) + 1) // self.size - self.fee * len(done) // self.size
        return min(self.due, max(1, share - self.by_player[player]))
