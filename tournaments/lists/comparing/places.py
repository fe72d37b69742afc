"""Who of a list gets a place, where there are only so many."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from rules.phrases import phrase
from tournaments.lists.comparing.outcomes import Effect, Outcome
from tournaments.lists.listing import Listed, Standing


def keep_the_draw(entries: Sequence[Outcome], is_drawn: Callable[[str], bool]) -> None:
    """Once it is published, seeds are fixed and nobody goes back to waiting."""
    for entry in entries:
        if entry.known is None or entry.effect is not Effect.CHANGED:
            continue
        now, wanted = entry.known.now, entry.wanted
        if not is_drawn(now.category):
            continue
        standing = wanted.standing if now.waiting else now.standing
        if (wanted.seed, wanted.standing) != (now.seed, standing):
            entry.doubt(phrase("After the draw, its seed and its place stay as they are."))
            _settle(entry, standing, now.seed)


def share_out_places(
    entries: Sequence[Outcome], total: int | None, caps: Mapping[str, int]
) -> None:
    """`entries` has every entry of the tournament, and `caps` the places of its categories."""
    full = set()
    for category, cap in caps.items():
        own = [each for each in entries if _afterwards(each).category == category]
        if _share_out(own, cap, ()) <= 0:
            full.add(category)
    if total is not None:
        _share_out(entries, total, full)


def _share_out(entries: Sequence[Outcome], places: int, full: Collection[str]) -> int:
    """Those who wait come before newcomers, unless their category is `full`. Gives what is left."""
    asking = [
        each for each in entries if each.wanted.standing is Standing.IN and _is_moving_in(each)
    ]
    after = [*map(_afterwards, entries)]
    free = places - sum(listed.standing is Standing.IN for listed in after) + len(asking)
    owed = sum(
        listed.waiting and each.known is not None and each.known.now.waiting
        for each, listed in zip(entries, after, strict=True)
        if listed.category not in full
    )
    for entry in sorted(asking, key=lambda each: each.known is None):
        goes_first = entry.known is not None or entry.edit.standing is not None
        if free > (0 if goes_first else owed):
            free -= 1
            continue
        explanation = phrase("All {n} places are taken, or owed to those who wait.", n=places)
        entry.wanted = replace(entry.wanted, explanation=explanation)
        _settle(entry, Standing.WAITING, None)
    return free


def _afterwards(entry: Outcome) -> Listed:
    is_ignored = entry.effect is Effect.LEFT_OUT
    return entry.known.now if is_ignored and entry.known else entry.wanted


def _is_moving_in(entry: Outcome) -> bool:
    return entry.effect is Effect.NEW or (entry.known is not None and entry.known.now.waiting)


def _settle(entry: Outcome, standing: Standing, seed: int | None) -> None:
    entry.wanted = replace(entry.wanted, standing=standing, seed=seed)
    if entry.known and entry.wanted.details == entry.known.now.details:
        entry.effect = Effect.SAME
