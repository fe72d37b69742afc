"""What a new tournament is, and the ready plans that suit each kind."""

from enum import StrEnum

from tournaments.models.tournament import Mode
from tournaments.text.wording import gettext as _
from tournaments.text.wording import gettext_lazy

USUAL_CLUB_POINTS = [10, 7, 5, 3]
RARE_PLANS = {"consolation", "swiss", "double", "league"}
"""They are folded away."""
ABOUT_SEASONS = gettext_lazy(
    "Over weeks, each round has a date, no tables are needed, and the duplas report their own "
    "results."
)


class Kind(StrEnum):
    DAY = "day"
    LEAGUE = "league"
    TEAMS = "teams"
    CIRCUIT = "circuit"

    @property
    def label(self) -> str:
        return {
            Kind.DAY: _("One day"),
            Kind.LEAGUE: _("A league"),
            Kind.TEAMS: _("Teams or cities"),
            Kind.CIRCUIT: _("A stage of a circuit"),
        }[self]

    @property
    def own_plan(self) -> str | None:
        """The key of the plan that only this kind has, and that it begins with."""
        return {Kind.LEAGUE: "points", Kind.TEAMS: "teams"}.get(self)


def kinds_with(plan: str) -> list[Kind]:
    """Cities may also play any ordinary plan, and be ranked by their entries' places."""
    owners = [kind for kind in Kind if kind.own_plan == plan]
    return owners or [Kind.DAY, Kind.TEAMS, Kind.CIRCUIT]


def mode_choices() -> list[tuple[str, str]]:
    return [(Mode.DAY.value, _("In one day")), (Mode.SEASON.value, _("Over weeks"))]
