"""Carrying a corrected list of qualifiers into a draw that was made from the old one."""

from collections.abc import Mapping, Sequence

from tournaments.formats.fixtures import Layout

Basis = Sequence[Sequence[int]]
"""Entry ids, by pot."""
Changes = Mapping[int, int | None]


def changes_between(old: Basis, new: Basis) -> Changes | None:
    """Who takes whose place, with None for a bye; or None if someone has no place to take."""
    if len(old) != len(new):
        return None
    changes: dict[int, int | None] = {}
    for was, now in zip(old, new, strict=True):
        leaving, coming = sorted(set(was) - set(now)), sorted(set(now) - set(was))
        if len(coming) > len(leaving):
            return None
        changes |= dict.fromkeys(leaving) | dict(zip(leaving, coming, strict=False))
    return changes


def reseated(layout: Layout, changes: Changes) -> Layout:
    return [[entry and changes.get(entry, entry) for entry in line] for line in layout]
