"""How many places are free: in the tournament, and in each category that has a cap."""

from collections import Counter

from django.db.models import Count

from tournaments.models import Tournament


class Capacity:
    """Counted once. `take` then tries out what giving some away would leave."""

    def __init__(self, tournament: Tournament) -> None:
        self.total = tournament.signup_cap
        self.caps = {each.name: each.cap for each in tournament.category_list if each.cap}
        self.held: Counter[str] = Counter()
        if self.total is not None or self.caps:
            by_category = tournament.entries.holding_places().order_by().values_list("category")
            self.held.update(dict(by_category.annotate(Count("id"))))

    def free_in(self, category: str) -> int | None:
        """None where there is no limit."""
        limits = [(self.total, self.held.total()), (self.caps.get(category), self.held[category])]
        return min((max(0, cap - held) for cap, held in limits if cap is not None), default=None)

    def take(self, category: str) -> bool:
        if self.free_in(category) == 0:
            return False
        self.held[category] += 1
        return True
