"""How far a heading such as "Lista de espera" reaches."""

from collections import deque
from collections.abc import Iterable

from tournaments.lists.listing import Meaning


class Headings:
    """One ends where a category begins, unless that category's heading comes right under it."""

    def __init__(self, category_lines: Iterable[int]) -> None:
        self._categories_to_come = deque(category_lines)
        self._meaning: Meaning | None = None
        self._has_no_rows_yet = self._spans_categories = False

    def begin(self, line: int, meaning: Meaning | None) -> None:
        self.over(line)
        self._meaning, self._has_no_rows_yet, self._spans_categories = meaning, True, False

    def over(self, line: int) -> Meaning | None:
        """Lines are asked about in their order."""
        while self._categories_to_come and self._categories_to_come[0] <= line:
            self._categories_to_come.popleft()
            self._spans_categories |= self._has_no_rows_yet
            self._meaning = self._meaning if self._spans_categories else None
        self._has_no_rows_yet = False
        return self._meaning
