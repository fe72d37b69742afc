from tournaments.models.account import ApiToken, Signup
from tournaments.models.circuit import Circuit
from tournaments.models.conduct import Conduct
from tournaments.models.entry import Entry, Player
from tournaments.models.event import Event
from tournaments.models.job import Job
from tournaments.models.log import LogEntry
from tournaments.models.logo import Logo
from tournaments.models.match import Match, Side
from tournaments.models.mirror import Hold, Mirror, Pairing
from tournaments.models.outbox import Mail, Notification
from tournaments.models.payment import Payment
from tournaments.models.requests import Call, Proposal, Report, Substitution
from tournaments.models.staff import Role, Staff
from tournaments.models.stage import Draw, Publication, Stage
from tournaments.models.subscription import Audience, PushKey, Subscription
from tournaments.models.table import Table
from tournaments.models.tournament import Tournament

__all__ = [
    "ApiToken",
    "Audience",
    "Call",
    "Circuit",
    "Conduct",
    "Draw",
    "Entry",
    "Event",
    "Hold",
    "Job",
    "LogEntry",
    "Logo",
    "Mail",
    "Match",
    "Mirror",
    "Notification",
    "Pairing",
    "Payment",
    "Player",
    "Proposal",
    "Publication",
    "PushKey",
    "Report",
    "Role",
    "Side",
    "Signup",
    "Staff",
    "Stage",
    "Subscription",
    "Substitution",
    "Table",
    "Tournament",
]
