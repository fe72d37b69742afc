"""The hand-by-hand console: the legal `hand` events, arranged by what happened at the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.game import Json
from rules.phrases import Phrase
from rules.truco.card_console import CardTable, card_table
from rules.truco.moves import hand_event
from rules.truco.scores import step_name
from rules.truco.table import Table
from rules.truco.tricks import opponent

DEAL_SECONDS = 30  # Art. 10 I
ANSWER_SECONDS = 30  # Art. 10 II


@dataclass(frozen=True, slots=True)
class Stake:
    """One step of the ladder. Lists are by side, with None for what cannot happen."""

    value: int
    name: Phrase
    possible: bool
    value_before: int | None
    """What the hand is worth until this raise is accepted; None if it takes no raise."""
    wins: list[Json | None]
    runs: list[Json | None]
    runs_after_accepting: list[Json | None]
    tie: Json | None
    ties_by_last_raiser: list[Json | None]


@dataclass(frozen=True, slots=True)
class Console:
    stakes: list[Stake]
    value: int
    eleven: int
    sides_on_eleven: list[int]
    cards: CardTable
    answer_seconds: int = ANSWER_SECONDS
    deal_seconds: int = DEAL_SECONDS


def lay_out(table: Table, offers: Sequence[Json]) -> Console:
    stakes = [_stake(table, value, offers) for value in table.ladder]
    return Console(
        stakes, table.value, table.eleven, table.sides_on_eleven, card_table(table, offers)
    )


def _stake(table: Table, value: int, offers: Sequence[Json]) -> Stake:
    def offered(winner: int | None, points: int | None, ending: str | None = None) -> Json | None:
        event = hand_event(winner, points, ending)
        return event if event in offers else None

    def lost_by_each_side(points: int, ending: str) -> list[Json | None]:
        return [offered(opponent(side), points, ending) for side in (0, 1)]

    step = table.possible_values.index(value) if value in table.possible_values else None
    before = table.possible_values[step - 1] if step and value > table.value else None
    tied = lost_by_each_side(value, "three_ties")
    return Stake(
        value=value,
        name=step_name(table, value),
        possible=step is not None,
        value_before=before,
        wins=[offered(side, value) for side in (0, 1)],
        runs=lost_by_each_side(before or (value if step else table.ladder[0]), "run"),
        runs_after_accepting=lost_by_each_side(value, "run") if before else [],
        tie=None if all(tied) else next(filter(None, tied), offered(None, None)),
        ties_by_last_raiser=tied,
    )
