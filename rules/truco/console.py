"""The hand-by-hand console: the legal `hand` events, arranged by what happened at the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.game import Json
from rules.phrases import Phrase, SideName, phrase
from rules.truco.card_console import CardConsole, card_console
from rules.truco.moves import hand_event
from rules.truco.options import TrucoOptions
from rules.truco.scores import step_name
from rules.truco.state import TrucoState
from rules.two_sides import opponent, side_of

DEAL_SECONDS = 30  # Art. 10 I
ANSWER_SECONDS = 30  # Art. 10 II


@dataclass(frozen=True, slots=True)
class Stake:
    """One step of the ladder. Lists are by side, with None for what cannot happen."""

    value: int
    name: Phrase
    possible: bool
    is_current: bool
    value_before: int | None
    """What the hand is worth until this raise is accepted; None if it takes no raise."""
    wins: list[Json | None]
    runs: list[Json | None]
    runs_after_accepting: list[Json | None]
    tie: Json | None
    ties_by_last_raiser: list[Json | None]


@dataclass(frozen=True, slots=True)
class SpecialHand:
    """The mão de 11, or the mão de ferro."""

    title: Phrase
    rule: Phrase
    article: str


@dataclass(frozen=True, slots=True)
class Misdeal:
    """An infraction that a wrong number of dealt cards may be."""

    code: str
    label: Phrase
    article: str


@dataclass(frozen=True, slots=True)
class Console:
    stakes: list[Stake]
    value: int
    hand_title: Phrase | None
    """In a game of a fixed number of hands."""
    special_hand: SpecialHand | None
    dealing_side: int
    miscounted_seats: Sequence[int]
    misdeals: list[Misdeal]
    cards: CardConsole
    times_out_by_itself: bool
    answer_seconds: int = ANSWER_SECONDS
    deal_seconds: int = DEAL_SECONDS


def lay_out(table: TrucoState, options: TrucoOptions, offers: Sequence[Json]) -> Console:
    dealing_side = side_of(table.dealer or 0)
    miscounted = table.hand.miscounted_seats if table.hand else []
    return Console(
        stakes=[_stake(table, value, offers) for value in table.ladder],
        value=table.value,
        hand_title=_hand_title(table, options),
        special_hand=_special_hand(table, options),
        dealing_side=dealing_side,
        miscounted_seats=miscounted,
        misdeals=[_misdeal(side == dealing_side) for side in sorted({*map(side_of, miscounted)})],
        cards=card_console(table, offers),
        times_out_by_itself=options.answer_timeout == "automatic",
    )


def _hand_title(table: TrucoState, options: TrucoOptions) -> Phrase | None:
    if options.fixed_hands is None:
        return None
    if not table.hands_left:
        return phrase("Deciding hand")
    played = options.fixed_hands - table.hands_left
    return phrase("Hand {n} of {total}", n=played + 1, total=options.fixed_hands)


def _special_hand(table: TrucoState, options: TrucoOptions) -> SpecialHand | None:
    if not table.sides_on_eleven:
        return None
    if len(table.sides_on_eleven) == 2:
        rule = phrase("It must be played, with no truco, and nobody sees the partner's cards.")
        if options.blind_iron_hand:
            rule = phrase("It must be played, with no truco, and nobody looks at their cards.")
        return SpecialHand(phrase("Mão de ferro"), rule, "13")
    name = SideName(table.sides_on_eleven[0])
    rule = phrase("{name} may see each other's cards, then play or run. No truco.", name=name)
    if table.hand and not table.hand.undecided:
        rule = phrase("Accepted. No truco.")
    return SpecialHand(phrase("Mão de {n}", n=table.eleven), rule, "12")


def _misdeal(is_to_own_side: bool) -> Misdeal:
    if is_to_own_side:
        return Misdeal("misdeal_own_side", phrase("To the pé's own side"), "9 II")
    return Misdeal("misdeal_opponent", phrase("To an opponent"), "9 I")


def _stake(table: TrucoState, value: int, offers: Sequence[Json]) -> Stake:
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
        name=phrase("On {n}", n=table.eleven)
        if step is not None and table.sides_on_eleven
        else step_name(table, value),
        possible=step is not None,
        is_current=value == table.value,
        value_before=before,
        wins=[offered(side, value) for side in (0, 1)],
        runs=lost_by_each_side(before or (value if step else table.ladder[0]), "run"),
        runs_after_accepting=lost_by_each_side(value, "run") if before else [],
        tie=None if all(tied) else next(filter(None, tied), offered(None, None)),
        ties_by_last_raiser=tied,
    )
