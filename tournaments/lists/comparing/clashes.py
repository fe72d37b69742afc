"""What two entries cannot share, a name or a seed, and what may be chance: a player's name."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from rules.phrases import Phrase, phrase
from tournaments.lists.comparing.corrections import ANOTHER
from tournaments.lists.comparing.outcomes import Effect, Outcome, Roster
from tournaments.lists.listing import Lineup, Listed
from tournaments.text.spelling import fold_name


def ask_about_clashes(
    rows: Sequence[Outcome], roster: Roster, is_drawn: Callable[[str], bool]
) -> None:
    """Before the draw an entry that leaves is removed, which frees its name and its seed."""
    leaving = {row.known.key for row in rows if row.known and row.effect is Effect.LEAVES}
    by_field: dict[str, _Taken] = defaultdict(_Taken)
    for each in (each for each in roster.known if not each.is_removed):
        stays = each.takes_part and each.key not in leaving
        if stays or is_drawn(each.now.category) or not each.takes_part:
            by_field[roster.field_of(each.now)].add(each.key, each.now, plays=stays)
    for row in (row for row in rows if row.effect in (Effect.NEW, Effect.CHANGED)):
        owner = row.known.key if row.known else row.key
        taken = by_field[roster.field_of(row.wanted)]
        if clash := taken.clash_of(owner, row):
            row.ask(clash)
        row.namesakes = taken.namesakes_of(owner, row)
        is_settled = row.edit.namesakes or (row.edit.same_as == ANOTHER and row.lookalike)
        if row.namesakes and not is_settled:
            row.who_is_it = row.who_is_it or row.namesakes[0]
        taken.add(owner, row.wanted, plays=not row.wanted.question)


class _Taken:
    """Each with its owner's key, since an entry never clashes with itself."""

    def __init__(self) -> None:
        self._names: dict[str, tuple[str, Listed]] = {}
        self._seeds: dict[int | None, tuple[str, Listed]] = {}
        self._lineups: dict[Lineup, tuple[str, Listed]] = {}
        self._players: dict[str, tuple[str, Listed]] = {}

    def add(self, owner: str, listed: Listed, *, plays: bool) -> None:
        self._names.setdefault(fold_name(listed.title), (owner, listed))
        self._seeds.setdefault(listed.seed, (owner, listed))
        if plays:
            self._lineups.setdefault(listed.lineup, (owner, listed))
            for player in listed.lineup:
                self._players.setdefault(player, (owner, listed))

    def clash_of(self, owner: str, row: Outcome) -> Phrase | None:
        wanted = row.wanted
        if twin := _others(self._names.get(fold_name(wanted.title)), owner):
            if twin.lineup == wanted.lineup:
                return phrase(
                    "“{name}” is taken. Add a surname, to tell them apart.", name=twin.title
                )
            return phrase("“{name}” is already listed, with other players.", name=twin.title)
        same = _others(self._lineups.get(wanted.lineup), owner)
        if same and row.effect is Effect.NEW and not row.edit.standing:
            return phrase("These players are already listed, as “{name}”.", name=same.title)
        if wanted.seed and (rival := _others(self._seeds.get(wanted.seed), owner)):
            return phrase("“{name}” is already seed {seed}.", name=rival.title, seed=wanted.seed)
        return None

    def namesakes_of(self, owner: str, row: Outcome) -> list[Phrase]:
        lineup, had = row.wanted.lineup, row.known.now.lineup if row.known else ()
        found = [
            phrase("{player} already plays in “{entry}”.", player=player, entry=other.title)
            for player in row.wanted.players
            if player and fold_name(player) not in had
            if (other := _others(self._players.get(fold_name(player)), owner))
        ]
        if len({*lineup}) < len(lineup) and all(lineup) and lineup != had:
            found.append(phrase("The partners have the same name."))
        return found


def _others(held: tuple[str, Listed] | None, owner: str) -> Listed | None:
    return held[1] if held and held[0] != owner else None
