"""How close together the entrants of one kind stand in a draw. A kind is a club, or a group."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from math import inf

from tournaments.formats.lots import Entrant


@dataclass(frozen=True, slots=True)
class Branches:
    """A draw as a tree: branch 1 is all of it, and branch n is made of the branches 2n and 2n + 1.

    The smallest branches, at level 0, are its lines: the first matches, the groups or the tables.
    """

    line_of: Sequence[int]
    """By slot."""
    costs: Sequence[int]
    """By level, from the lines up: what it costs that two of a kind share a branch."""

    @classmethod
    def of_bracket(cls, slot_count: int) -> "Branches":
        """The sooner two could meet, the more it costs. The final is free."""
        levels = (slot_count - 1).bit_length() - 1
        return cls(
            [2**levels + slot // 2 for slot in range(slot_count)],
            [8 ** (levels - level) for level in range(levels)],
        )

    @classmethod
    def of_groups(cls, group_of: Sequence[int]) -> "Branches":
        first_line = 2 ** max(group_of, default=0).bit_length()
        return cls([first_line + group for group in group_of], [1])


class Crowding:
    """A draw's slots, and how many of each kind have been counted in each branch."""

    def __init__(self, slots: Sequence[Entrant | None], branches: Branches, *, clubs: bool) -> None:
        self.slots = [*slots]
        self.kinds: list[Hashable] = [
            each and (each.origin or (clubs and each.club) or None) for each in slots
        ]
        """By slot. None for a bye, and for whoever may meet anyone."""
        self._line_of, self._costs = branches.line_of, branches.costs
        self._from_the_top = [*enumerate(branches.costs)][::-1]
        self._sharing: dict[Hashable, dict[int, int]] = defaultdict(dict)

    def count(self, slots: Iterable[int], change: int = 1) -> None:
        for slot in slots:
            if kind := self.kinds[slot]:
                sharing, branch = self._sharing[kind], self._line_of[slot]
                for _ in self._costs:
                    sharing[branch] = sharing.get(branch, 0) + change
                    branch //= 2

    def swap(self, one: int, other: int) -> None:
        self.count((one, other), -1)
        self.swap_uncounted(one, other)
        self.count((one, other))

    def swap_uncounted(self, one: int, other: int) -> None:
        self.slots[one], self.slots[other] = self.slots[other], self.slots[one]
        self.kinds[one], self.kinds[other] = self.kinds[other], self.kinds[one]

    def clashes(self, slot: int) -> bool:
        """Whether its entrant shares with its own kind a branch that costs."""
        if not (kind := self.kinds[slot]) or not self._costs:
            return False
        return self._sharing[kind][self._line_of[slot] >> len(self._costs) - 1] > 1

    def gain(self, source: int, target: int) -> int:
        """How much less the entrant of one slot would pay in the other."""
        if not (kind := self.kinds[source]):
            return 0
        sharing, leaves, joins = self._sharing[kind], self._line_of[source], self._line_of[target]
        total = 0
        for level, cost in self._from_the_top:
            if leaves >> level != joins >> level:
                left_behind, met = sharing[leaves >> level] - 1, sharing.get(joins >> level, 0)
                if not left_behind and not met:
                    break  # nor is there anyone in the smaller branches
                total += cost * (left_behind - met)
        return total

    def branches_holding(self, slots: Iterable[int]) -> set[int]:
        branches: set[int] = set()
        for slot in slots:
            branch = self._line_of[slot]
            while branch and branch not in branches:
                branches.add(branch)
                branch //= 2
        return branches

    def misplaced(self, slots: Iterable[int], open_branches: set[int]) -> list[int]:
        """Those whose entrant would pay less in one of the open lines, whoever has it now."""
        height = self._line_of[0].bit_length() - 1
        costs = [*self._costs, *[0] * height]
        known: dict[tuple[Hashable, int], float] = {}

        def least_cost(kind: Hashable, branch: int, level: int) -> float:
            """Of joining that branch, at its level and below."""
            if branch not in open_branches:
                return inf
            cost = costs[level] * self._sharing[kind].get(branch, 0)
            if level == 0 or (costs[level] and not cost):
                return cost
            if (kind, branch) not in known:
                first = least_cost(kind, 2 * branch, level - 1)
                below = first and min(first, least_cost(kind, 2 * branch + 1, level - 1))
                known[kind, branch] = cost + below
            return known[kind, branch]

        def is_misplaced(slot: int) -> bool:
            """Every other line lies in the sibling of one of its branches."""
            kind, branch, paid = self.kinds[slot], self._line_of[slot], 0
            sharing = self._sharing[kind]
            for level in range(height):
                paid += costs[level] * (sharing.get(branch, 0) - 1)
                if paid and least_cost(kind, branch ^ 1, level) < paid:
                    return True
                branch //= 2
            return False

        return [slot for slot in slots if self.clashes(slot) and is_misplaced(slot)]
