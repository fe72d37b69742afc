"""What has happened in one stage."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rules.game import Json
from tournaments.formats.advancement import Occupant, Status
from tournaments.formats.fixtures import Layout
from tournaments.formats.lots import Entrant, lot


@dataclass(frozen=True, slots=True)
class Meeting:
    """A match, as a format sees it."""

    round: int
    occupants: Sequence[Occupant]
    finishers: Sequence[Occupant]
    places: Sequence[int | None]
    status: Status
    state: Json
    best_of: int

    @property
    def entries(self) -> list[int]:
        return [occupant for occupant in self.occupants if isinstance(occupant, int)]

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.SKIPPED)


@dataclass(frozen=True)
class History:
    entrants: Sequence[Entrant]
    layouts: Sequence[Layout] = ()
    """One per published draw."""
    meetings: Sequence[Meeting] = ()
    seed: int = 0
    """The first draw's. It also casts the stage's lots."""
    disqualified: frozenset[int] = frozenset()
    """In this stage or an earlier one; and so for the withdrawn."""
    withdrawn: frozenset[int] = frozenset()
    reentries: frozenset[int] = frozenset()
    """The indexes of the meetings whose loser comes back."""

    @cached_property
    def by_id(self) -> dict[int, Entrant]:
        return {entrant.id: entrant for entrant in self.entrants}

    @cached_property
    def lots(self) -> dict[int, int]:
        return {each.id: lot(f"tie-{self.seed}", each.number) for each in self.entrants}

    @cached_property
    def out(self) -> frozenset[int]:
        return self.disqualified | self.withdrawn

    @property
    def active(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.id not in self.out]

    @property
    def is_played(self) -> bool:
        """Every match drawn so far is over."""
        return all(meeting.is_over for meeting in self.meetings)

    @property
    def has_open_appeal(self) -> bool:
        return any(meeting.state["open_appeals"] for meeting in self.meetings)
