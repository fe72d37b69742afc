"""How a plan's stages feed one another. Stages go by their numbers, from 1."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tournaments.formats.format import Format
from tournaments.formats.sources import Source
from tournaments.text.joining import dotted
from tournaments.text.spelling import fold_name

Counts = Mapping[int, int]
"""How many entries go into each stage, for those where that is known."""


@dataclass(frozen=True)
class Graph:
    """Each stage takes from the sign-up or from one earlier stage. A plain list is a chain."""

    stages: Sequence[Format]

    def __getitem__(self, number: int) -> Format:
        return self.stages[number - 1]

    @cached_property
    def sources(self) -> dict[int, Source]:
        return {
            number: stage.source or Source(stage=number - 1 or None)
            for number, stage in enumerate(self.stages, 1)
        }

    @property
    def openings(self) -> list[int]:
        """Those that take from the sign-up."""
        return [number for number, source in self.sources.items() if source.stage is None]

    @property
    def categories(self) -> list[str]:
        return [source.category for source in self.sources.values() if source.category]

    @property
    def is_a_chain(self) -> bool:
        return all(
            source == Source(stage=number - 1 or None) for number, source in self.sources.items()
        )

    def opening_for(self, category: str) -> int | None:
        return next((n for n, source in self.sources.items() if source.admits(category)), None)

    def followers_of(self, number: int) -> list[int]:
        return [n for n, source in self.sources.items() if source.stage == number]

    def siblings_of(self, number: int) -> list[int]:
        """The others that take from the same stage."""
        before = self.sources[number].stage
        return [n for n in self.followers_of(before) if n != number] if before else []

    def leading_to(self, number: int) -> list[int]:
        """From the stage that opens its line, to itself."""
        before = self.sources[number].stage
        return [*(self.leading_to(before) if before else ()), number]

    def starting_at(self, number: int) -> list[int]:
        """Itself, and all that depend on it."""
        found = [number]
        for later, source in self.sources.items():
            if source.stage in found:
                found.append(later)
        return found

    def line_of(self, number: int) -> list[int]:
        """All that share its entries: those of its category."""
        return self.starting_at(self.leading_to(number)[0])

    def closing(self, number: int) -> list[int]:
        """Its followers that are drawn from how it ended."""
        return [n for n in self.followers_of(number) if self.sources[n].waits_for_the_end]

    def label_of(self, number: int) -> str:
        """What the organizer calls it: its category and its name, where it has them."""
        category, name = self.category_of(number), self[number].name
        is_told = f" {fold_name(category)} " in f" {fold_name(name)} "
        return dotted("" if is_told else category, name)

    def category_of(self, number: int) -> str:
        return self.sources[self.leading_to(number)[0]].category or ""

    def sends_qualifiers(self, number: int) -> bool:
        return any(self.sources[each].takes_qualifiers for each in self.followers_of(number))

    def ends_a_title(self, number: int) -> bool:
        return not any(self.sources[each].takes_winners for each in self.followers_of(number))

    def places_taken_by(self, number: int) -> Sequence[int]:
        """In the standings of the stage that it takes from."""
        source = self.sources[number]
        if source.takes_qualifiers and source.stage:
            return self[source.stage].qualifying_places
        return source.places or ()

    def rearranged(self, order: Sequence[int]) -> list[Format]:
        """Those stages in that order, each still taking from the one that it took from."""
        stages = []
        for number, was in enumerate(order, 1):
            source = self.sources[was]
            if source.stage in order:
                source = source.model_copy(update={"stage": order.index(source.stage) + 1})
            is_usual = source == Source(stage=number - 1 or None)
            stages.append(self[was].model_copy(update={"source": None if is_usual else source}))
        return stages

    def counts_from(self, known: Counts) -> dict[int, int]:
        """With what follows from them, and from the plan alone."""
        counts = dict(known)
        for number, source in self.sources.items():
            if source.stage is not None and number not in counts:
                sent = self[source.stage].count_sent(counts.get(source.stage), source)
                counts |= {} if sent is None else {number: sent}
        return counts


@dataclass(frozen=True, slots=True)
class Turnout:
    """Who has signed up, or is expected to."""

    entries: int
    by_category: Mapping[str, int] = field(default_factory=dict)
    """The entries are shared out in these proportions or, with none, evenly."""
    clubs: int = 0

    def counts_in(self, graph: Graph) -> dict[int, int]:
        return dict(zip(graph.openings, self._shares(graph), strict=True))

    def _shares(self, graph: Graph) -> Iterator[int]:
        weights = [
            sum(n for name, n in self.by_category.items() if graph.sources[number].admits(name))
            for number in graph.openings
        ]
        weights = weights if any(weights) else [1] * len(weights)
        left, weight_left = self.entries, sum(weights)
        for weight in weights:
            share = left * weight // weight_left if weight else 0
            left, weight_left = left - share, weight_left - weight
            yield share
