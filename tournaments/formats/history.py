"""What has happened in one stage."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rules.length import Length
from scoring.summary import StateSummary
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
    state: StateSummary
    length: Length
    number: int = 0
    is_playoff: bool = False
    has_begun: bool = True
    """False where only Tento has written to its record, as a withdrawn entry's walkover."""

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
    is_awaited: bool = False
    """The stage that it takes from has not settled who comes."""
    cuts: frozenset[int] = frozenset()
    """The positions in its standings at which one more is another stage, or off the podium."""
    is_closed: bool = False
    """A later stage has been drawn from its end."""
    is_kept: bool = False
    """Its first draw no longer follows the results that it was made from."""

    @cached_property
    def by_id(self) -> dict[int, Entrant]:
        return {entrant.id: entrant for entrant in self.entrants}

    @property
    def tie_seed(self) -> str:
        return f"tie-{self.seed}"

    @cached_property
    def lots(self) -> dict[int, int]:
        return {each.id: lot(self.tie_seed, each.number) for each in self.entrants}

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

    @cached_property
    def byes(self) -> Counter[int]:
        skipped = (meeting for meeting in self.meetings if meeting.status is Status.SKIPPED)
        return Counter(entry for meeting in skipped for entry in meeting.entries)

    def in_round(self, number: int) -> list[Meeting]:
        return [meeting for meeting in self.meetings if meeting.round == number]

    @property
    def has_a_playoff(self) -> bool:
        return any(meeting.is_playoff for meeting in self.meetings)

    @property
    def has_open_appeal(self) -> bool:
        return any(meeting.state["open_appeals"] for meeting in self.meetings)
