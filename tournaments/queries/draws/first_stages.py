"""The stage in which each entry begins. With categories, one may be drawn before another."""

from collections import Counter
from functools import cached_property

from tournaments.formats.categories import category_called
from tournaments.formats.graph import Graph, Turnout
from tournaments.models import Draw, Tournament
from tournaments.models.entry import EntryQuerySet
from tournaments.text.spelling import fold_name


def graph_in(tournament: Tournament) -> Graph:
    return Graph([stage.format for stage in tournament.stages.all()])


class FirstStages:
    """It reads the plan once, and only if it must. Make another after a draw or a new plan."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament

    @cached_property
    def graph(self) -> Graph:
        return graph_in(self.tournament)

    @cached_property
    def drawn(self) -> set[int]:
        """The numbers of the stages with a published draw."""
        if not self.tournament.published:
            return set()
        return {*Draw.objects.published_in(self.tournament).values_list("stage__number", flat=True)}

    @property
    def undrawn(self) -> list[int]:
        return [number for number in self.graph.openings if number not in self.drawn]

    def is_drawn_for(self, category: str) -> bool:
        return self.tournament.published and self.graph.opening_for(category) in self.drawn

    def line_for(self, category: str) -> list[int]:
        """Every stage that an entry of that category may come to."""
        opening = self.graph.opening_for(category)
        return self.graph.starting_at(opening) if opening else []

    def entries_of(self, *openings: int) -> EntryQuerySet:
        """Even those removed or waiting."""
        entries, named = self.tournament.entries.all(), [*map(self.graph.category_of, openings)]
        if "" in named:
            return entries
        categories = (category_called(name, self.tournament.category_list) for name in named)
        return entries.filter(category__in=[each.name for each in categories if each])

    def rivals_for(self, category: str) -> EntryQuerySet:
        """Those that begin in the same stage as an entry of that category."""
        entries = self.tournament.entries.all()
        return entries.filter(category=category) if self.tournament.is_divided else entries

    def left_out(self) -> EntryQuerySet:
        """Signed up, in a category that no stage takes."""
        taken = self.entries_of(*self.graph.openings)
        return self.tournament.entries.holding_places().exclude(id__in=taken)


def turnout_of(tournament: Tournament) -> Turnout:
    rows = [*tournament.entries.holding_places().values_list("category", "club")]
    clubs = {fold_name(club) for club in {club for _category, club in rows} if club}
    return Turnout(len(rows), Counter(category for category, _club in rows), len(clubs))
