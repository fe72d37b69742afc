"""Giving places to those who wait."""

from collections.abc import Sequence

from tournaments.models import Entry
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.entries.offers import give_label, names_of
from tournaments.services.confirmation import plain
from tournaments.services.effects import Intention
from tournaments.services.entries.attendance import apply_marks
from tournaments.services.entries.capacity import add_places, excesses_in
from tournaments.services.entries.late_entries import seat_where_one_left
from tournaments.services.writing import writing
from tournaments.text.wording import gettext as _


def give_places(tournament_id: int, actor: Actor, entry_ids: Sequence[int]) -> list[Entry]:
    """Gives those that were still waiting."""
    with writing(tournament_id, actor) as write:
        tournament = write.tournament
        entries = [*tournament.entries.waiting_list().filter(id__in=entry_ids)]
        if not entries:
            return []
        for entry in entries:
            apply_marks(write, entry, {"waiting": False}, seat_where_one_left)
        said, excesses = [], excesses_in(write, {entry.category for entry in entries})
        for excess in excesses:
            add_places(write, excess)
            more = _("All {n} places are taken. The tournament would have {more}.")
            if excess.category:
                more = _("All {n} places in {category} are taken. It would have {more}.")
            said += plain(more.format(n=excess.places, more=excess.held, category=excess.category))
        write.intention = Intention(
            title=_("Give a place to {names}?").format(names=names_of(entries)),
            confirm_label=give_label(entries),
            passages=said,
            is_always_asked=bool(said),
            topic="-".join(["give", *(str(excess.held) for excess in excesses)]),
        )
    return entries
