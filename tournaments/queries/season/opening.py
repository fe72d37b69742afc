"""The day on which a tournament begins."""

from datetime import date
from zoneinfo import ZoneInfo

from tournaments.formats.leagues.calendar import Calendar
from tournaments.models import Tournament


def opening_day(tournament: Tournament) -> date:
    """A season's is that of its first round, once it has a calendar."""
    stages = tournament.stages.all() if tournament.is_a_season else ()
    zone = ZoneInfo(tournament.time_zone)
    firsts = [
        Calendar.from_json(each.calendar).dates(1, zone)[0] for each in stages if each.calendar
    ]
    return min(firsts).date() if firsts else tournament.date
