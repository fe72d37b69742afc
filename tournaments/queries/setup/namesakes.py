"""Who is who in a circuit. One name is one person, until the circuit's owner says otherwise."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tournaments.models import Circuit, Entry, Tournament
from tournaments.queries.setup.aliases import Aliases
from tournaments.queries.setup.finished import Finished, finished
from tournaments.text.spelling import fold_name


@dataclass(frozen=True, slots=True)
class Appearance:
    """One player of one entry that has a place."""

    tournament: Tournament
    entry: Entry
    position: int
    name: str
    known_as: str
    """Folded, and by the circuit's aliases. So are the two below."""
    company: Sequence[str]
    club: str
    category: str

    @property
    def key(self) -> str:
        return key_of(self.tournament.slug, self.entry.number, self.position)

    @property
    def partners(self) -> list[str]:
        return [name for n, name in enumerate(self.entry.player_names) if n != self.position]

    def is_like(self, other: "Appearance") -> bool:
        """With the same partners, and not for another club."""
        return self.company == other.company and len({self.club, other.club} - {""}) <= 1


@dataclass(frozen=True, slots=True)
class Name:
    folded: str
    spelled: str
    appearances: list[Appearance]
    people: dict[str, int]
    """Which person, from 1, each appearance's key is counted for."""
    is_assumed: bool
    """It could be two people, and the owner has not said."""
    is_answered: bool

    @property
    def is_shared(self) -> bool:
        return len({*self.people.values()}) > 1


def key_of(slug: str, number: int, position: int) -> str:
    """By the address, which passes to a backup that replaces the tournament."""
    return f"{slug}:{number}:{position}"


def counted_in(circuit: Circuit) -> list[Finished]:
    """The tournaments that are over."""
    return [*filter(None, map(finished, circuit.tournaments.order_by("created_at", "id")))]


def names_in(circuit: Circuit, counted: Sequence[Finished]) -> dict[str, Name]:
    people, found = Aliases.of(circuit, Circuit.Named.PERSON), defaultdict(list)
    for each in _appearances(counted, people, Aliases.of(circuit, Circuit.Named.CLUB)):
        found[each.known_as].append(each)
    return {
        name: _name(people.shown(found[name][0].name), found[name], circuit.people)
        for name in sorted(found)
    }


def _appearances(
    counted: Sequence[Finished], people: Aliases, clubs: Aliases
) -> Iterator[Appearance]:
    for stage in counted:
        for entry in (placing.entry for placing in stage.results.placings):
            names = entry.player_names
            known = [*map(people.key, names)]
            for n, name in enumerate(names):
                yield Appearance(
                    stage.tournament,
                    entry,
                    position=n,
                    name=name,
                    known_as=known[n],
                    company=sorted(known[:n] + known[n + 1 :]),
                    club=clubs.key(entry.club),
                    category=fold_name(entry.category),
                )


def _name(
    spelled: str, appearances: list[Appearance], said: Mapping[str, Mapping[str, int]]
) -> Name:
    """Two spellings that the owner joined raise no doubt, and nor do two categories."""
    answers = {
        each.key: person
        for each in appearances
        if (person := said.get(fold_name(each.name), {}).get(each.key))
    }
    answered = [each for each in appearances if each.key in answers]
    asked_about = {fold_name(each.name) for each in answered}
    times = Counter((each.tournament, each.category) for each in appearances)
    people, is_assumed, unasked = {**answers}, False, defaultdict(list)
    for each in (each for each in appearances if each.key not in answers):
        alike = {answers[other.key] for other in answered if other.is_like(each)}
        people[each.key] = min(alike or answers.values(), default=1)
        is_assumed |= times[each.tournament, each.category] > 1
        if fold_name(each.name) in asked_about or len({*answers.values()}) > 1:
            is_assumed |= len(alike) != 1
        else:
            unasked[fold_name(each.name), each.category].append(each)
    is_assumed |= any(map(_could_be_two, unasked.values()))
    return Name(fold_name(spelled), spelled, appearances, people, is_assumed, bool(answered))


def _could_be_two(appearances: Sequence[Appearance]) -> bool:
    """A lone player has no partner to be known by, so there a first name is not enough."""
    first, *others = sorted(appearances, key=lambda each: not each.club)
    is_bare = not first.company and " " not in first.name
    return any(is_bare or not first.is_like(each) for each in others)
