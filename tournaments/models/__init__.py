from tournaments.models.entry import Entry, Player
from tournaments.models.event import Event
from tournaments.models.log import LogEntry
from tournaments.models.match import Match, Side
from tournaments.models.staff import Role, Staff
from tournaments.models.stage import Draw, Publication, Stage
from tournaments.models.table import Table
from tournaments.models.tournament import Tournament

__all__ = [
    "Draw",
    "Entry",
    "Event",
    "LogEntry",
    "Match",
    "Player",
    "Publication",
    "Role",
    "Side",
    "Staff",
    "Stage",
    "Table",
    "Tournament",
]
