"""A list that still has a name which was erased on request. It never comes back unasked."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rules.phrases import phrase
from tournaments.lists.comparing.outcomes import Effect, Outcome, Roster
from tournaments.lists.listing import Lineup, Listed
from tournaments.text.erasing import Eraser, fingerprint
from tournaments.text.spelling import fold_name


@dataclass(frozen=True, slots=True)
class ErasedNames:
    salt: str
    aliases: Mapping[str, Sequence[str]]
    """By a name's fingerprint. Namesakes who were both erased have one each."""

    def aliases_of(self, name: str) -> Sequence[str]:
        return self.aliases.get(fingerprint(name, self.salt), ()) if self.aliases else ()

    def are_among(self, names: Sequence[str]) -> bool:
        return any(map(self.aliases_of, names))


def with_aliases(rows: Sequence[Listed], roster: Roster, erased: ErasedNames) -> Sequence[Listed]:
    """A row that is an erased person's entry reads as that entry does now, with nothing private."""
    if not erased.aliases:
        return rows
    as_they_are = {_identity(each.now) for each in roster.known if not each.is_removed}
    lineups: dict[frozenset[str], set[Lineup]] = defaultdict(set)
    aliases = {fold_name(alias) for each in erased.aliases.values() for alias in each}
    for known in roster.known:
        if own := aliases & {fold_name(name) for each in known.versions for name in _names(each)}:
            lineups[frozenset(own)] |= {each.lineup for each in known.versions}
    for lineup in roster.left_out:
        lineups[frozenset(aliases & {*lineup})].add(lineup)

    def read(row: Listed) -> Listed:
        for own, theirs in lineups.items() if erased.are_among(_names(row)) else ():
            masked = _masked(row, erased, own)
            is_a_namesake = masked.lineup != row.lineup and _identity(row) in as_they_are
            if masked != row and masked.lineup in theirs and not is_a_namesake:
                return masked
        return row

    return [*map(read, rows)]


def ask_about_erased_names(rows: Sequence[Outcome], erased: ErasedNames) -> None:
    """Anywhere else it may be another person's, or its owner may have changed their mind."""
    for row in (row for row in rows if row.effect in (Effect.NEW, Effect.CHANGED)):
        had = {*map(fold_name, _names(row.known.now))} if row.known else set()
        for name in _names(row.wanted):
            if erased.aliases_of(name) and fold_name(name) not in had:
                said = phrase("The name {player} was erased here, on request.", player=name)
                row.namesakes.insert(0, said)
                row.who_is_it = row.who_is_it if row.edit.namesakes else said


def _masked(row: Listed, erased: ErasedNames, own: frozenset[str]) -> Listed:
    for name in _names(row):
        for alias in (each for each in erased.aliases_of(name) if fold_name(each) in own):
            eraser = Eraser.for_titles(alias, [name], {*_names(row)} - {name})
            row = replace(
                row,
                players=[*map(eraser.name, row.players)],
                reserves=[*map(eraser.name, row.reserves)],
                name=eraser.text(row.name),
                club=Eraser(alias, [name]).text(row.club) if " " in name else row.club,
                contact="",
                answers={},
            )
    return row


def _names(listed: Listed) -> list[str]:
    return [*listed.players, *listed.reserves]


def _identity(listed: Listed) -> tuple[Lineup, str]:
    return listed.lineup, fold_name(listed.title)
