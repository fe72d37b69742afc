"""What the schema cannot say of an archive: that its rules read, and its rows fit together.

Records are read but not replayed: a release that corrects a rule must still open an old one.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from rules.catalogue import RULESETS, thaw_ruleset
from rules.game import Json, Ruleset
from rules.refusal import Refusal
from rules.terms import Terms
from scoring.state import Reason
from tournaments.documents.archive.field_types import (
    NO_ROW,
    Choice,
    DamagedArchiveError,
    Moment,
    Shape,
)
from tournaments.documents.archive.format import Archive
from tournaments.documents.archive.rows import MatchRow, SideRow, TournamentRow
from tournaments.formats.advancement import BYE, Status
from tournaments.formats.categories import Category
from tournaments.formats.clubs import ClubRanking
from tournaments.formats.fixtures import entries_in
from tournaments.formats.plans import read_stage
from tournaments.lists.questions import SignupQuestion
from tournaments.models import LogEntry, Publication
from tournaments.money.shares import are_prize_shares


class ClockState(Shape):
    started: bool
    paused: bool
    running: bool
    limit: int | None
    elapsed: int
    deadline: Moment | None


class StoredState(Shape):
    """What every release keeps of every game's state. A game adds keys of its own."""

    status: Literal["playing", "finished"]
    score: list[int]
    games: list[list[int]]
    scores: list[list[int]]
    games_won: list[int]
    winner: int | None
    placings: list[int] | None
    level: list[int]
    removed: list[int]
    reason: Choice[Reason] | None
    disqualified: list[int]
    absent: list[int]
    open_appeals: list[int]
    by_hand: bool
    clock: ClockState
    target: int | None


_STATE = TypeAdapter(StoredState)
_MAX_AMOUNT = 10**12
"""Far above any line that Tento writes, and low enough that no sum overflows."""


def check_archive(archive: Archive) -> None:
    ruleset = _ruleset(archive["tournament"]["frozen_ruleset"])
    _check_settings(archive["tournament"])
    _check_entries(archive)
    _check_payments(archive, ruleset.side_size)
    _check_stages(archive)
    check_matches(dict(enumerate(archive.get("matches", []), 1)), archive, ruleset)
    _check_draws(archive)


def check_matches(matches: Mapping[int, MatchRow], archive: Archive, ruleset: Ruleset) -> None:
    """Those, by position. Of the archive it needs only their sides, their events and their log."""
    sides = _sides_by_match(archive)
    for position, match in matches.items():
        _check_match(match, sides[position])
        _check_state(match, len(sides[position]))
    _check_records(matches, archive, ruleset)


def _sides_by_match(archive: Archive) -> dict[int, list[SideRow]]:
    sides = defaultdict(list)
    for side in archive.get("sides", []):
        sides[side["match"]].append(side)
    return sides


def _ruleset(frozen: Json) -> Ruleset:
    _require(frozen.get("game") in [each.game for each in RULESETS], "the game is unknown")
    with _reading("the ruleset"):
        return thaw_ruleset(frozen)


def _questions(tournament: TournamentRow) -> dict[str, SignupQuestion]:
    with _reading("a question"):
        questions = [*map(SignupQuestion.model_validate, tournament.get("questions", []))]
    by_id = {each.id: each for each in questions if each.id}
    _require(len(by_id) == len(questions), "a question has no id of its own")
    return by_id


def _check_entries(archive: Archive) -> None:
    questions = _questions(archive["tournament"])
    positions = defaultdict(list)
    for player in archive.get("players", []):
        positions[player["entry"]].append(player["position"])
    for n, entry in enumerate(archive.get("entries", []), 1):
        _require(_counts_from(0, positions[n]), "a player is missing")
        _require({*entry.get("paid_by", [])} <= {*positions[n]}, "a share is of no player")
        size = len(positions[n])
        _require(len(entry.get("birth_dates", [])) in (0, size), "a date of birth is of no player")
        for key, answer in entry.get("answers", {}).items():
            fits = key in questions and questions[key].can_hold(answer, size)
            _require(fits, "an answer fits no question")


def _check_payments(archive: Archive, side_size: int) -> None:
    lines = archive.get("payments", [])
    for n, line in enumerate(lines, 1):
        _require(0 < line["amount"] <= _MAX_AMOUNT, "a line has no real amount")
        positions = range(side_size if line.get("entry") else 0)
        _require(line.get("player") in (None, *positions), "a share is of no player")
        if position := line.get("reverses"):
            wrong = lines[position - 1]
            is_alike = all(
                line.get(k) == wrong.get(k) for k in ("kind", "amount", "method", "entry")
            )
            _require(
                position < n and is_alike and not wrong.get("reverses"), "a reversal fits no line"
            )


def _check_stages(archive: Archive) -> None:
    stages = archive.get("stages", [])
    planned = [stage["number"] for stage in stages if not stage.get("dropped")]
    _require(bool(planned) and _counts_from(1, planned), "a stage is missing")
    for stage in stages:
        with _reading("a plan"):
            read_stage(stage["plan"])
        source = stage["plan"].get("from") or {}
        _require((source.get("stage") or 0) < stage["number"], "a stage takes from no earlier one")


def _check_settings(tournament: TournamentRow) -> None:
    _require(are_prize_shares(tournament.get("prize_shares", [])), "the prizes do not add up")
    with _reading("a setting"):
        for category in tournament.get("categories", []):
            Category.model_validate(category)
        if (ranking := tournament.get("club_ranking")) is not None:
            ClubRanking.model_validate(ranking)


def _check_match(match: MatchRow, sides: Sequence[SideRow]) -> None:
    _require(_counts_from(0, [side["index"] for side in sides]), "a side is missing")
    _require(match["options"].get("sides") == len(sides), "a match has the wrong number of sides")
    _require("best_of" in match["options"], "a match has no length")
    _require(len(match["finishers"]) == len(sides), "a match has the wrong number of finishers")
    seated = {side.get("entry") for side in sides}
    disqualified = [side.get("entry") for side in sides if side.get("disqualified")]
    _require(None not in disqualified, "an empty side is disqualified")
    _require({*match["finishers"]} <= seated | {BYE, None}, "a finisher is not in its match")
    if match["status"] == Status.FINISHED:
        _require(match["state"].get("status") == "finished", "a finished match has no result")


def _check_state(match: MatchRow, side_count: int) -> None:
    with _reading("a match's state"):
        state = _STATE.validate_python(match["state"])
    scores = [state["score"], state["games_won"], *state["games"], *state["scores"]]
    _require(all(len(each) == side_count for each in scores), "a score is not one for each side")
    named = [*state["level"], *state["removed"], *state["disqualified"], *state["absent"]]
    if state["winner"] is None:
        _require(state["reason"] != Reason.SCORE, "a match was won by nobody")
    else:
        named.append(state["winner"])
        _require(sorted(state["placings"] or []) == [*range(side_count)], "a side has no placing")
    _require({*named} <= {*range(side_count)}, "a state names no side")


def _check_draws(archive: Archive) -> None:
    """A draw that was taken back may name entries and stages that have left since."""
    playing = {
        n
        for n, entry in enumerate(archive.get("entries", []), 1)
        if not entry.get("removed") and not entry.get("waiting")
    }
    drawn: dict[int, set[int]] = {}
    for n, draw in enumerate(archive.get("draws", []), 1):
        if draw.get("publication") == Publication.PUBLISHED:
            drawn[n] = {*entries_in(draw["layout"])}
            _require(bool(drawn[n]) and drawn[n] <= playing, "a draw is not of those who play")
            _require(not archive["stages"][draw["stage"] - 1].get("dropped"), "a stage is missing")
    matches, sides = archive.get("matches", []), _sides_by_match(archive)
    _require(drawn.keys() <= {match["draw"] for match in matches}, "a draw has no matches")
    for n, match in enumerate(matches, 1):
        draw = archive["draws"][match["draw"] - 1]
        _require(match["stage"] == draw["stage"], "a match is not in its draw's stage")
        for side in sides[n]:
            if match["draw"] in drawn and (seated := side.get("entry")):
                _require(seated in drawn[match["draw"]], "a side is not in its draw")
            if source := side.get("source"):
                ranks = range(len(matches[source - 1]["finishers"]))
                _require(side.get("source_rank") in ranks, "a side comes from no finisher")


def _check_records(matches: Mapping[int, MatchRow], archive: Archive, ruleset: Ruleset) -> None:
    options: dict[tuple[int, int], Json] = {
        (n, match.get("sheet", 1)): match["options"] for n, match in matches.items()
    }
    for row in archive.get("log", []):
        if row["kind"] == LogEntry.Kind.SHEET_ANNULLED:
            options[row.get("match") or NO_ROW, row["data"]["sheet"]] = row["data"]["options"]
    records = defaultdict(list)
    for event in archive.get("events", []):
        records[event["match"], event["sheet"]].append(event)
    for n, match in matches.items():
        annulled = range(1, match.get("sheet", 1))
        _require(all((n, sheet) in options for sheet in annulled), "a sheet is missing")
    _require(records.keys() <= options.keys(), "an event is on no sheet")
    for sheet, its_options in options.items():
        events = records.get(sheet, [])
        _require(_counts_from(0, [event["index"] for event in events]), "an event is missing")
        with _reading("a record"):
            terms = Terms.of(ruleset, its_options)
            for event in events:
                terms.read(event["body"])


def _counts_from(first: int, numbers: Sequence[int]) -> bool:
    return sorted(numbers) == [*range(first, first + len(numbers))]


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise DamagedArchiveError(otherwise)


@contextmanager
def _reading(what: str) -> Iterator[None]:
    try:
        yield
    except (Refusal, ValidationError) as error:
        raise DamagedArchiveError(f"{what} does not read") from error
