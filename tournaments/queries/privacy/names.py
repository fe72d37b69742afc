"""Every person that a tournament names, now or in its history."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from tournaments.lists.comparing.erased import ErasedNames
from tournaments.lists.comparing.likeness import is_respelled
from tournaments.models import Entry, LogEntry, Player, Role, Tournament
from tournaments.queries.accounts.roles import Actor, staff_held_even_in_the_bin
from tournaments.text.spelling import fold_name

Kind = LogEntry.Kind


@dataclass(frozen=True, slots=True)
class People:
    """Of one entry. Each is spelled as it was stored, by its folded name."""

    entry: Entry
    members: dict[str, str]
    """Its players, its reserves, and both ends of its substitutions."""
    former: dict[str, str]
    """Those that only the log still has: corrected, or taken out."""

    @property
    def everyone(self) -> dict[str, str]:
        return self.members | self.former

    def spellings_of(self, folded: str) -> list[str]:
        """With those that a correction replaced."""
        alike = [name for name in self.former.values() if is_respelled(folded, name)]
        return [*dict.fromkeys([self.everyone[folded], *alike])]


def people_by_entry(tournament: Tournament) -> dict[int, People]:
    """By the entry's id, with the entries that were removed."""
    entries = tournament.entries.prefetch_related("players").in_bulk()
    ids = {str(entry.number): entry.id for entry in entries.values()}
    members = {n: [*entry.player_names, *entry.reserves] for n, entry in entries.items()}
    for entry_id, *names in tournament.substitutions.values_list("entry", "leaving", "coming"):
        members[entry_id] += names
    logged: dict[int | None, list[str]] = defaultdict(list)
    for kind, data in tournament.log.filter(kind__in=[Kind.ENTRY, Kind.LIST]).values_list(
        "kind", "data"
    ):
        if kind == Kind.ENTRY:
            logged[data["entry"]] += [*data["players"], *data["reserves"]]
        for key, row in data.get("rows", {}).items():
            logged[ids.get(key.partition(".")[0])] += [*row["players"], *row["reserves"]]
    found = {}
    for n, entry in entries.items():
        own = _by_folded_name(members[n])
        former = {key: name for key, name in _by_folded_name(logged[n]).items() if key not in own}
        found[n] = People(entry, own, former)
    return found


def names_left_out(tournament: Tournament) -> set[str]:
    """Folded, from the lines of lists that the organizer left out or brought back by hand."""
    return {
        name
        for data in tournament.log.filter(kind=Kind.LIST).values_list("data", flat=True)
        for lineup in (*data.get("left_out", ()), *data.get("brought_back", ()))
        for name in lineup
        if name
    }


def erased_names(tournament: Tournament) -> ErasedNames:
    aliases = defaultdict(list)
    for data in tournament.log.filter(kind=Kind.NAME_ERASED).values_list("data", flat=True):
        for each in data["fingerprints"]:
            aliases[each].append(data["alias"])
    return ErasedNames(salt_of(tournament), aliases)


def salt_of(tournament: Tournament) -> str:
    """It goes with the archive, so a list is still recognised on another installation."""
    return str(int(tournament.created_at.timestamp()))


def is_an_alias(name: str, erased: ErasedNames) -> bool:
    return any(fold_name(name) in map(fold_name, each) for each in erased.aliases.values())


def other_tournaments_naming(
    folded: str, tournament: Tournament, actor: Actor
) -> QuerySet[Tournament]:
    """Among the actor's own, and not those that this one replaced."""
    held = staff_held_even_in_the_bin(actor).filter(role=Role.ORGANIZER).values("tournament")
    naming = Player.objects.filter(folded_name=folded).values("entry__tournament")
    others = Tournament.with_binned.filter(id__in=held).filter(id__in=naming)
    return others.exclude(Q(id=tournament.id) | Q(replaced_by=tournament)).order_by("id")


def _by_folded_name(names: Iterable[str]) -> dict[str, str]:
    return {fold_name(name): name for name in names if name}
