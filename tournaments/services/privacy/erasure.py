"""One person in one tournament: which entries and which words are theirs, and which are not."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from tournaments.lists.questions import ANSWER_LENGTH, Answer, StoredAnswer
from tournaments.models import Entry, Tournament
from tournaments.queries.privacy.names import People
from tournaments.text.erasing import Eraser
from tournaments.text.spelling import fold_name, name_from_players


@dataclass(frozen=True)
class Erasure:
    tournament: Tournament
    people: Mapping[int, People]
    entry_id: int | None
    """Where the organizer pointed at the name. None for someone who was only on a list."""
    name: str
    alias: str

    @cached_property
    def folded(self) -> str:
        return fold_name(self.name)

    @cached_property
    def namesakes(self) -> list[Entry]:
        """The other entries that have a member of that name, who is taken for someone else."""
        others = (each for n, each in self.people.items() if n != self.entry_id)
        named = (e.entry for e in others if self.folded in e.members and not e.entry.removed)
        return [entry for entry in named if entry.id not in self._in_other_categories]

    @cached_property
    def _in_other_categories(self) -> set[int]:
        """There the same name is the same person's."""
        if self.entry_id is None or not self.tournament.is_divided:
            return set()
        own = self.people[self.entry_id].entry.category
        return {
            n
            for n, each in self.people.items()
            if each.entry.category != own and self.folded in each.members
        }

    @cached_property
    def own(self) -> dict[int, list[str]]:
        """The entries that the person is or was in, each with how it spelled the name."""
        return {
            n: each.spellings_of(self.folded)
            for n, each in self.people.items()
            if self.folded in each.everyone and each.entry not in self.namesakes
        }

    @cached_property
    def spellings(self) -> list[str]:
        return [*dict.fromkeys([self.name, *(n for names in self.own.values() for n in names)])]

    @cached_property
    def in_lists(self) -> Eraser:
        return Eraser(self.alias, [self.name], self._others_in(self.people))

    @cached_property
    def anywhere(self) -> Eraser:
        """For text that is not about the person's entries. It leaves what may be someone else."""
        others, alone = self._others_in(self.people), Eraser(self.alias, [self.name])
        return Eraser(self.alias, []) if any(map(alone.is_in, others)) else self.in_lists

    @cached_property
    def in_proper_names(self) -> Eraser:
        """Erasing José renames no club called São José."""
        return self.anywhere if " " in self.folded else Eraser(self.alias, [])

    def in_notes_about(self, entry_ids: Iterable[int | None]) -> Eraser:
        about = {each for each in entry_ids if each in self.people}
        if not about & self.own.keys():
            return self.anywhere
        names = [name for n, spellings in self.own.items() if n in about for name in spellings]
        return Eraser.for_notes(self.alias, names, self._others_in(about))

    def in_entry(self, entry_id: int | None) -> Eraser:
        if entry_id not in self.own:
            return self.in_proper_names
        members = self.people[entry_id].members.values()
        return Eraser.for_titles(self.alias, self.own[entry_id], {*members} - {*self.own[entry_id]})

    def title(self, entry_id: int | None, title: str, players: list[str]) -> str:
        """An entry's name, as it is or as it once was with those players."""
        eraser = self.in_entry(entry_id)
        if title == name_from_players(players):
            return name_from_players([*map(eraser.name, players)])
        return eraser.text(title)

    def loses_its_contact(self, entry: Entry) -> bool:
        """An entry that the person has left keeps it, unless it names them."""
        return self._is_theirs(entry) or self.in_entry(entry.id).is_in(entry.contact)

    def answers_left_in(self, entry: Entry) -> dict[str, StoredAnswer]:
        """Another entry keeps its own, with the alias in them."""
        if self._is_theirs(entry):
            return {}
        eraser = self.in_notes_about([entry.id])

        def erased(answer: Answer) -> Answer:
            return eraser.text(answer)[:ANSWER_LENGTH] if isinstance(answer, str) else answer

        return {
            key: [*map(erased, answer)] if isinstance(answer, list) else erased(answer)
            for key, answer in entry.answers.items()
        }

    def birth_dates_left_in(self, entry: Entry) -> list[str | None]:
        return [] if self._is_theirs(entry) else entry.birth_dates

    def _is_theirs(self, entry: Entry) -> bool:
        is_pointed_at = entry.id == self.entry_id or entry.id in self._in_other_categories
        return is_pointed_at or (entry.id in self.own and entry.removed)

    def _others_in(self, entry_ids: Iterable[int | None]) -> list[str]:
        named = [
            name
            for n in entry_ids
            if n is not None
            for name in self.people[n].members.values()
            if name not in self.own.get(n, ())
        ]
        return named + self._officials

    @cached_property
    def _officials(self) -> list[str]:
        """An official of the very same name is likely the same person."""
        names = self.tournament.staff.filter(entry=None).values_list("name", flat=True)
        return [name for name in names if fold_name(name) != self.folded]
