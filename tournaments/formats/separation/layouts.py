"""Keeping apart the qualifiers of one group, or the duplas of one club.

Entrants swap within their pot while that helps. Seeds stay put, and so do the byes as drawn.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from itertools import chain, cycle, islice

from tournaments.formats.fixtures import Layout, in_pairs
from tournaments.formats.lots import Entrant
from tournaments.formats.separation.crowding import Branches, Crowding
from tournaments.formats.separation.halving import share_out
from tournaments.formats.separation.swapping import SEARCHED_IN_FULL, Pot, swap_if_better


def paired_apart(slots: Sequence[Entrant | None], *, clubs: bool) -> Layout:
    """A bracket's first matches."""
    draw = Crowding(slots, Branches.of_bracket(len(slots)), clubs=clubs)
    with_bye = {slot for slot in range(len(slots)) if slots[slot ^ 1] is None}
    by_lot, qualifiers = _pots_of(draw, with_bye)
    if sum(map(len, by_lot)) > SEARCHED_IN_FULL:
        # From the bare lot, a large bracket would take many swaps for each entrant.
        share_out(draw, by_lot)
        draw.count(chain(*by_lot))
        _settle_together(draw, by_lot)
    else:
        _settle_in_turn(draw, by_lot)
    _part_qualifiers(draw, qualifiers, with_bye)
    return in_pairs([entrant.id if entrant else None for entrant in draw.slots])


def dealt_into(order: Sequence[Entrant], count: int, *, clubs: bool) -> Layout:
    """Groups or tables, dealt there and back so that none gets the best of every pot."""
    there_and_back = cycle([*range(count), *reversed(range(count))])
    line_of = [*islice(there_and_back, len(order))]
    draw = Crowding(order, Branches.of_groups(line_of), clubs=clubs)
    by_lot, qualifiers = _pots_of(draw, with_bye=set())
    _settle_in_turn(draw, by_lot)
    _part_qualifiers(draw, qualifiers, with_bye=set())
    layout: Layout = [[] for _ in range(count)]
    for line, entrant in zip(line_of, draw.slots, strict=True):
        layout[line].append(entrant.id if entrant else None)
    return layout


def _pots_of(draw: Crowding, with_bye: Set[int]) -> tuple[list[list[int]], list[list[int]]]:
    """The slots filled by lot, those with a bye first; and the qualifiers', by place.

    The seeds are in no pot, so they are counted here.
    """
    by_lot: dict[bool, list[int]] = defaultdict(list)
    qualifiers: dict[int, list[int]] = defaultdict(list)
    for slot, entrant in enumerate(draw.slots):
        if entrant is None:
            continue
        if entrant.pot is not None:
            qualifiers[entrant.pot].append(slot)
        elif entrant.seed is None:
            by_lot[slot not in with_bye].append(slot)
        else:
            draw.count([slot])
    return [by_lot[key] for key in sorted(by_lot)], [qualifiers[key] for key in sorted(qualifiers)]


def _settle_in_turn(draw: Crowding, pots: Sequence[Sequence[int]]) -> None:
    """One pot at a time, so that parting a group's first two outranks parting its later ones."""
    for pot in pots:
        draw.count(pot)
        Pot(draw, pot).settle()


def _settle_together(draw: Crowding, pots: Sequence[Sequence[int]]) -> None:
    """Swaps in one pot may open some in the other, so they get a second round."""
    for _ in pots:
        if not sum(Pot(draw, pot).settle() for pot in pots):
            return


def _part_qualifiers(draw: Crowding, pots: Sequence[Sequence[int]], with_bye: Set[int]) -> None:
    _settle_in_turn(draw, pots)
    if len(pots) < 2 or len(pots[-1]) >= len(pots[-2]):
        return
    # The best runners-up may be too few to be parted among themselves.
    *_, above, runners_up = pots
    turns: dict[int, Iterable[int]] = {}
    for has_bye in (True, False):
        alike = Pot(draw, [slot for slot in above if (slot in with_bye) == has_bye])
        turns |= dict(alike.turns([slot for slot in runners_up if (slot in with_bye) == has_bye]))
    for slot in sorted(turns):
        swap_if_better(draw, slot, turns[slot], at_no_cost=True)
