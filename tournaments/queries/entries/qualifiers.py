"""Who goes from each qualifier to a final, given who is in it already."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import count, groupby

from tournaments.formats.categories import category_called
from tournaments.models import Entry, Tournament
from tournaments.queries.draws.placings import Placing
from tournaments.queries.setup.finished import Finished
from tournaments.text.spelling import fold_name

_MOST_OF_A_NAME, _MOST_OF_ITS_ORIGIN = 45, 25  # with a number, they still fit in a name


class Fate(Enum):
    ENTERS = auto()
    CAME_BEFORE = auto()
    """From this very qualifier, so it keeps its place there."""
    PAST_THE_LINE = auto()
    """It came before, and a correction or a lower line has since left it out."""
    REMOVED = auto()
    """A qualifier sent it and the organizer took it out. Only a pick brings it back."""
    PASSES_DOWN = auto()
    """Its line-up is in by another way."""
    TIED = auto()
    """Level on the line, and not picked."""


@dataclass(frozen=True, slots=True)
class Candidate:
    placing: Placing
    origin: str
    """For `Entry.qualified_as`."""
    category: str
    """As the final spells it."""
    fate: Fate
    name: str
    """In the final, where its own may be taken."""
    is_optional: bool = False
    """It enters only if it is picked."""
    namesakes: Sequence[tuple[str, str]] = ()
    """A player of its, and the other entry of the final that has someone of that name."""

    @property
    def entry(self) -> Entry:
        return self.placing.entry


@dataclass(frozen=True, slots=True)
class Tie:
    qualifier: Tournament
    place: int
    entries: list[Entry]
    places_left: int
    is_settled: bool


@dataclass(frozen=True, slots=True)
class Delegation:
    """Of one category of one qualifier, down to the line."""

    qualifier: Tournament
    category: str
    candidates: list[Candidate]
    tie: Tie | None


@dataclass(frozen=True, slots=True)
class Selection:
    delegations: list[Delegation]

    @property
    def newcomers(self) -> list[Candidate]:
        everyone = (each for delegation in self.delegations for each in delegation.candidates)
        return [each for each in everyone if each.fate is Fate.ENTERS]

    @property
    def open_ties(self) -> list[Tie]:
        return [each.tie for each in self.delegations if each.tie and not each.tie.is_settled]


@dataclass(frozen=True, slots=True)
class _Member:
    name: str
    qualifier: str
    category: str

    def is_known_to_differ(self, qualifier: Tournament, category: str) -> bool:
        """Namesakes who met in a qualifier were confirmed there to be two people."""
        return (self.qualifier, self.category) == (qualifier.slug, category)


class _Final:
    """Its entries, and those that have been chosen so far. Names repeat across categories."""

    def __init__(self, tournament: Tournament) -> None:
        self._categories = tournament.category_list
        self._is_divided = tournament.is_divided
        self._sent: dict[str, bool] = {}
        self._names: set[tuple[str, str]] = set()
        self._lineups: dict[tuple[str, ...], list[_Member]] = defaultdict(list)
        self._removed: dict[tuple[str, ...], list[_Member]] = defaultdict(list)
        self._players: dict[tuple[str, str], list[_Member]] = defaultdict(list)
        for entry in tournament.entries.prefetch_related("players"):
            if not entry.removed:
                self._hold(entry, entry.name, entry.category, entry.qualified_as)
            elif entry.qualified_as:
                self._sent.setdefault(entry.qualified_as, False)
                member = _Member(entry.name, entry.qualified_as.partition(":")[0], entry.category)
                self._removed[self._lineup(entry, entry.category)].append(member)

    def has_sent(self, candidate: Candidate) -> bool:
        return candidate.origin in self._sent

    def holds(self, qualifier: Tournament, placing: Placing) -> bool:
        return self._sent.get(_origin(qualifier, placing), False)

    def consider(self, qualifier: Tournament, placing: Placing) -> Candidate:
        """Whoever nothing speaks against is `TIED` until it is admitted."""
        entry, origin = placing.entry, _origin(qualifier, placing)
        known = category_called(entry.category, self._categories)
        category = known.name if known else entry.category

        def is_among(lineups: dict[tuple[str, ...], list[_Member]]) -> bool:
            alike = lineups.get(self._lineup(entry, category), ())
            return any(not each.is_known_to_differ(qualifier, category) for each in alike)

        if self._sent.get(origin):
            fate = Fate.CAME_BEFORE
        elif is_among(self._lineups):
            fate = Fate.CAME_BEFORE if origin in self._sent else Fate.PASSES_DOWN
        else:
            fate = Fate.REMOVED if origin in self._sent or is_among(self._removed) else Fate.TIED
        return Candidate(placing, origin, category, fate, entry.name, fate is Fate.REMOVED)

    def admit(self, qualifier: Tournament, candidate: Candidate) -> Candidate:
        entry, category = candidate.entry, candidate.category
        field = self._field(category)
        names = _names_for(entry, qualifier)
        name = next(each for each in names if (field, fold_name(each)) not in self._names)
        namesakes = [
            (player, other.name)
            for player in entry.player_names
            for other in self._players[field, fold_name(player)]
            if not other.is_known_to_differ(qualifier, category)
        ]
        self._hold(entry, name, category, candidate.origin)
        return replace(candidate, fate=Fate.ENTERS, name=name, namesakes=namesakes[:3])

    def _hold(self, entry: Entry, name: str, category: str, origin: str) -> None:
        member, field = _Member(name, origin.partition(":")[0], category), self._field(category)
        self._sent[origin] = True
        self._names.add((field, fold_name(name)))
        self._lineups[self._lineup(entry, category)].append(member)
        for player in entry.player_names:
            self._players[field, fold_name(player)].append(member)

    def _field(self, category: str) -> str:
        return category if self._is_divided else ""

    def _lineup(self, entry: Entry, category: str) -> tuple[str, ...]:
        return self._field(category), *sorted(map(fold_name, entry.player_names))


def selection_for(
    tournament: Tournament, qualifiers: Sequence[Finished], top: int, picks: Collection[int]
) -> Selection:
    """`picks` are ids of the qualifiers' entries. A tie that is open sends none of its own."""
    final, delegations = _Final(tournament), []
    for each in qualifiers:
        by_category = defaultdict(list)
        for placing in each.results.placings:
            by_category[each.category_of(placing.entry)].append(placing)
        for category, placings in by_category.items():
            candidates, tie = _down_to_the_line(final, each.tournament, placings, top, picks)
            delegations.append(Delegation(each.tournament, category, candidates, tie))
    return Selection(delegations)


def _down_to_the_line(
    final: _Final, qualifier: Tournament, placings: list[Placing], left: int, picks: Collection[int]
) -> tuple[list[Candidate], Tie | None]:
    found, tie = list[Candidate](), None
    for place, sharing in groupby(sorted(placings, key=_place), key=_place):
        if left <= 0:
            held = (final.consider(qualifier, e) for e in sharing if final.holds(qualifier, e))
            found += [replace(each, fate=Fate.PAST_THE_LINE) for each in held]
            continue
        level = [final.consider(qualifier, each) for each in sharing]
        back = [each for each in level if each.fate is Fate.REMOVED and each.entry.id in picks]
        left -= sum(final.has_sent(each) or each in back for each in level)
        entering = free = [each for each in level if each.fate is Fate.TIED]
        if left <= 0:
            entering, level = [], [each for each in level if each.fate is not Fate.TIED]
        elif len(free) > left:
            picked = [each for each in free if each.entry.id in picks]
            tie = Tie(qualifier, place, [each.entry for each in free], left, len(picked) == left)
            entering = picked if tie.is_settled else []
            level = [replace(e, is_optional=True) if e.fate is Fate.TIED else e for e in level]
        left -= len(free)
        admitted = {each.origin for each in (*back, *entering)}
        found += [final.admit(qualifier, e) if e.origin in admitted else e for e in level]
    return found, tie


def _origin(qualifier: Tournament, placing: Placing) -> str:
    """By the address, which passes to a backup that replaces the qualifier."""
    return f"{qualifier.slug}:{placing.entry.number}"


def _place(placing: Placing) -> int:
    return placing.place


def _names_for(entry: Entry, qualifier: Tournament) -> Iterator[str]:
    """Its own, then that with where it comes from."""
    yield entry.name
    name = entry.name[:_MOST_OF_A_NAME].rstrip()
    origin = (entry.club or qualifier.city or qualifier.name)[:_MOST_OF_ITS_ORIGIN].rstrip()
    yield f"{name} ({origin})"
    yield from (f"{name} ({origin} {n})" for n in count(2))
