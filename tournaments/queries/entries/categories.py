"""What categories mean for signing up."""

from tournaments.formats.categories import Category
from tournaments.models import Entry, Tournament
from tournaments.models.entry import sharing_a_player
from tournaments.queries.draws.first_stages import FirstStages


def open_categories(tournament: Tournament) -> list[Category]:
    """Those that are not drawn yet."""
    if not tournament.published:
        return tournament.category_list
    first_stages = FirstStages(tournament)
    return [
        each
        for each in tournament.category_list
        if first_stages.graph.opening_for(each.name) in first_stages.undrawn
    ]


def has_begun_for(first_stages: FirstStages, category: str) -> bool:
    """Whether its first draw is published. With no categories, that takes no query."""
    tournament = first_stages.tournament
    return (
        first_stages.is_drawn_for(category)
        if tournament.has_several_categories
        else tournament.published
    )


def also_playing(entry: Entry) -> list[tuple[str, Entry]]:
    """Each player of its who is in an entry of another category, with that entry."""
    shared = sharing_a_player(entry.tournament, [entry.id]).get(entry.id, set())
    others = entry.tournament.entries.filter(id__in=shared).prefetch_related("players")
    return [
        (player.name, other)
        for other in others
        for player in entry.players.all()
        if any(player.folded_name == each.folded_name for each in other.players.all())
    ]
