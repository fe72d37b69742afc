from tournaments.models.circuit import Circuit
from tournaments.models.conduct import Conduct
from tournaments.models.entry import Entry, Player
from tournaments.models.event import Event
from tournaments.models.job import Job
from tournaments.models.log import LogEntry
from tournaments.models.match import Match, Side
from tournaments.models.requests import Call, Report, Substitution
from tournaments.models.staff import Role, Staff
from tournaments.models.stage import Draw, Publication, Stage
from tournaments.models.table import Table
from tournaments.models.tournament import Tournament

__all__ = [
    "Call",
    "Circuit",
    "Conduct",
    "Draw",
    "Entry",
    "Event",
    "Job",
    "LogEntry",
    "Match",
    "Player",
    "Publication",
    "Report",
    "Role",
    "Side",
    "Staff",
    "Stage",
    "Substitution",
    "Table",
    "Tournament",
]
