"""Keeping the clubs of a league of teams as they were drawn."""

from tournaments.models import Draw, Entry
from tournaments.services.problems import Conflict
from tournaments.text.spelling import fold_name
from tournaments.text.wording import gettext as _


def refuse_another_club(drawn: Entry, club: str) -> None:
    """For that entry, or for one that takes its place."""
    if fold_name(club) == fold_name(drawn.club):
        return
    leagues = Draw.objects.published_in(drawn.tournament).filter(stage__plan__teams=True)
    if leagues.filter(matches__sides__entry=drawn).exists():
        message = _("The teams are drawn, and this place is {club}'s.").format(club=drawn.club)
        raise Conflict("already_drawn", message, field="club")
