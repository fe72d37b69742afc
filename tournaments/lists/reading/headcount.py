"""Giving up on a list as soon as it has more entries than a tournament holds."""

from tournaments.lists.listing import Listed


class TooManyEntries(Exception):
    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


class Headcount:
    def __init__(self, most: int) -> None:
        self._most = most
        self._lineups: set[frozenset[str]] = set()

    def counted(self, listed: Listed) -> Listed:
        if listed.takes_part:
            self._lineups.add(frozenset(map(str.casefold, listed.players)))
        if len(self._lineups) > self._most:
            raise TooManyEntries(listed.line)
        return listed
