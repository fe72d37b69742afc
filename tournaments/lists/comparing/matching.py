"""Finding which entry each row of a list is, though its names were corrected here or there."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence

from rules.phrases import phrase
from tournaments.lists.comparing.corrections import ANOTHER
from tournaments.lists.comparing.likeness import in_the_order_of, is_respelled
from tournaments.lists.comparing.outcomes import Known, Outcome, Roster
from tournaments.lists.listing import Listed, Standing
from tournaments.text.spelling import fold_name

_MOST_COMPARED = 30  # entries for each row, so that a long list is not compared all against all


def match_rows(rows: Sequence[Outcome], roster: Roster, *, by_likeness: bool) -> bool:
    """Each entry goes to one row at most. Says whether this is the whole list, or an addition."""
    present = [each for each in roster.known if not each.is_removed]
    removed = [each for each in reversed(roster.known) if each.is_removed]
    named = [row for row in rows if Standing.LEFT_OUT not in _both_standings(row)]
    named += [row for row in rows if row.edit.standing and len({*_both_standings(row)}) > 1]
    unsettled = [row for row in named if row.edit.same_as != ANOTHER]
    pairing = _Pairing(roster)

    pairing.pair(named, lambda row: row.edit.same_as, present, lambda each: [each.key])
    if roster.is_divided:
        # An entry's own category goes before a row that gives none, or an old one.
        pairing.pair(named, lambda row: _whole(row.wanted), present, lambda k: [_whole(k.now)])
        pairing.pair(unsettled, lambda row: _seat(row.wanted), present, lambda k: [_seat(k.now)])
    pairing.pair(named, lambda row: _identity(row.wanted), present, lambda k: [_identity(k.now)])
    pairing.pair(unsettled, lambda row: row.wanted.lineup, present, lambda k: [k.now.lineup])
    pairing.pair(unsettled, lambda row: row.said.lineup, present, _every_lineup)
    # A line that reads as a remark, but that the organizer once signed up.
    remarks = [row for row in rows if row.said.standing is Standing.LEFT_OUT and not row.repeats]
    pairing.pair(remarks, lambda row: row.said.lineup, present, _lineup_as_a_remark)
    pairing.pair(unsettled, lambda row: row.wanted.lineup, removed, _every_lineup)

    playing = [each for each in present if each.takes_part]
    fields = {roster.field_of(row.wanted) for row in named}
    if "" not in fields:  # a list of one category says nothing of the others
        playing = [each for each in playing if each.now.category in fields or not each.now.category]
    unlisted = [each for each in playing if each.key not in pairing.taken]
    is_whole = len(unlisted) * 2 <= len(playing) or len(named) >= len(playing)
    if by_likeness:
        _find_lookalikes(
            [row for row in named if row.known is None], unlisted, roster, is_whole=is_whole
        )
    for row in named:
        row.lookalike = row.known if row.edit.same_as and row.known else row.lookalike
    return is_whole


class _Pairing:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self.taken: set[str] = set()

    def pair(
        self,
        rows: Sequence[Outcome],
        sign_of: Callable[[Outcome], Hashable],
        known: Sequence[Known],
        signs_of: Callable[[Known], Iterable[Hashable]],
    ) -> None:
        free = [row for row in rows if row.known is None]
        by_sign = _by_sign(
            [each for each in known if free and each.key not in self.taken], signs_of
        )
        for row in free:
            field = self._roster.field_of(row.wanted)
            found = (each for each in by_sign[sign_of(row)] if each.key not in self.taken)
            found = (each for each in found if each.may_be_in(field))
            if row.known is None and (first := next(found, None)):
                row.known = first
                self.taken.add(first.key)


def _both_standings(row: Outcome) -> tuple[Standing, Standing]:
    return row.said.standing, row.wanted.standing


def _identity(listed: Listed) -> Hashable:
    return listed.lineup, fold_name(listed.name)


def _whole(listed: Listed) -> Hashable:
    return listed.category, _identity(listed)


def _seat(listed: Listed) -> Hashable:
    return listed.category, listed.lineup


def _every_lineup(known: Known) -> list[Hashable]:
    return [each.lineup for each in known.versions]


def _lineup_as_a_remark(known: Known) -> list[Hashable]:
    last = known.last_listed
    return [last.lineup] if last and last.standing is Standing.LEFT_OUT else []


def _by_sign(
    known: Sequence[Known], signs_of: Callable[[Known], Iterable[Hashable]]
) -> defaultdict[Hashable, list[Known]]:
    by_sign = defaultdict(list)
    for each in known:
        for sign in signs_of(each):
            by_sign[sign].append(each)
    return by_sign


def _find_lookalikes(
    rows: Sequence[Outcome], unlisted: Sequence[Known], roster: Roster, *, is_whole: bool
) -> None:
    """Only among the entries that no row names: one that is listed is nobody's correction."""
    by_sign = _by_sign(unlisted, lambda each: [*_names(each.now), _initials(each.now)])
    scored = []
    for n, row in enumerate(rows):
        signs = [*_names(row.wanted), *[_initials(row.wanted)] * is_whole]
        for each in [each for sign in signs for each in by_sign[sign][:_MOST_COMPARED]]:
            shared = len({*_names(row.wanted)} & {*_names(each.now)})
            respelled = _is_respelled(row.wanted, each.now)
            if (shared or respelled) and each.may_be_in(roster.field_of(row.wanted)):
                scored.append((not respelled, -shared, n, each.key, each))
    offered = set()
    for is_changed, shared, n, key, each in sorted(scored, key=lambda score: score[:4]):
        row = rows[n]
        if row.lookalike or key in offered:
            continue
        row.lookalike = each
        offered.add(key)
        if row.edit.same_as or row.wanted.standing is Standing.LEFT_OUT:
            continue
        if shared and is_whole and not is_changed and row.wanted.takes_part:
            row.known = each
        else:
            row.who_is_it = phrase(
                "Is this “{name}”, number {n}, written another way or with another player?",
                name=each.now.title,
                n=each.number,
            )


def _names(listed: Listed) -> list[Hashable]:
    return [fold_name(name) for name in (listed.name, *listed.players) if name]


def _initials(listed: Listed) -> Hashable:
    return tuple((player[:1], *re.findall("[0-9]+", player)) for player in listed.lineup)


def _is_respelled(listed: Listed, earlier: Listed) -> bool:
    players = in_the_order_of(listed, earlier.players).players
    return all(map(is_respelled, players, earlier.players))
