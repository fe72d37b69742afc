"""The spellings that a circuit's owner said are one person, one team or one club."""

from collections.abc import Iterable, Mapping, Sequence

from django.db.models import QuerySet

from tournaments.models import Circuit, Entry, Player
from tournaments.text.spelling import fold_name


class Aliases:
    """Of one kind. Each group of spellings goes by its first."""

    def __init__(self, groups: Sequence[Sequence[str]]) -> None:
        self.groups = groups
        self._group_of = {fold_name(each): group for group in groups for each in group}

    @classmethod
    def of(cls, circuit: Circuit, kind: Circuit.Named) -> "Aliases":
        return cls(circuit.aliases.get(kind, []))

    def __contains__(self, name: str) -> bool:
        return fold_name(name) in self._group_of

    def group_of(self, name: str) -> Sequence[str]:
        return self._group_of.get(fold_name(name), [name])

    def shown(self, name: str) -> str:
        return self.group_of(name)[0]

    def key(self, name: str) -> str:
        return fold_name(self.shown(name))

    def joining(self, name: str, same_as: str) -> list[list[str]]:
        """The groups once both are one, which goes by `same_as`."""
        both = [same_as, *self.group_of(same_as), *self.group_of(name)]
        return [*self.without(both), [*by_folded_name(both).values()]]

    def without(self, names: Iterable[str]) -> list[list[str]]:
        gone = {*map(fold_name, names)}
        left = ([each for each in group if fold_name(each) not in gone] for group in self.groups)
        return [group for group in left if len(group) > 1]


def spellings_in(circuit: Circuit, kind: Circuit.Named) -> Mapping[str, str]:
    """Those that the public can see, by their folded names."""
    published = circuit.tournaments.filter(published=True)
    return spellings_among(Entry.objects.signed_up().filter(tournament__in=published), kind)


def spellings_among(entries: QuerySet[Entry], kind: Circuit.Named) -> Mapping[str, str]:
    rows = Player.objects.filter(entry__in=entries) if kind == Circuit.Named.PERSON else entries
    column = "club" if kind == Circuit.Named.CLUB else "name"
    names = rows.order_by("id").values_list(column, flat=True)
    return dict(sorted(by_folded_name(filter(None, names)).items()))


def by_folded_name(names: Iterable[str]) -> dict[str, str]:
    """The first spelling of each."""
    found: dict[str, str] = {}
    for name in names:
        found.setdefault(fold_name(name), name)
    return found
