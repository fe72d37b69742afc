"""The tournament's entries, with what earlier lists said of them, to hold a new list against."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pydantic import BaseModel

from rules.phrases import Phrase
from tournaments.lists.comparing.outcomes import Known, Roster, key_of
from tournaments.lists.listing import Column, Listed, Meaning, Standing
from tournaments.lists.questions import SignupQuestion
from tournaments.models import Entry, LogEntry, Tournament
from tournaments.text.spelling import name_from_players


class RememberedRow(BaseModel):
    """With no contact, answer or source line, as erasing the contacts leaves the log alone."""

    players: list[str]
    name: str
    club: str
    reserves: list[str]
    seed: int | None
    paid_by: list[int]
    standing: Standing
    asked: str
    category: str = ""

    @classmethod
    def of(cls, said: Listed) -> "RememberedRow":
        fields = {name: getattr(said, name) for name in cls.model_fields if name != "asked"}
        return cls(**fields, asked=said.question.text if said.question else "")

    def as_listed(self) -> Listed:
        question = Phrase(self.asked, {}) if self.asked else None
        return Listed(0, "", **self.model_dump(exclude={"asked"}), question=question)


class ListMemory(BaseModel):
    """What the log keeps of a saved list: only what earlier ones had not said."""

    rows: dict[str, RememberedRow] = {}
    """By `Known.key`."""
    left_out: list[list[str]] = []
    brought_back: list[list[str]] = []
    meanings: dict[str, Meaning] = {}
    columns: dict[str, Column] = {}


@dataclass(slots=True)
class EarlierLists:
    rows: dict[str, Listed] = field(default_factory=dict)
    left_out: set[tuple[str, ...]] = field(default_factory=set)
    marks: dict[str, Meaning] = field(default_factory=dict)
    columns: dict[str, Column] = field(default_factory=dict)


def earlier_lists(tournament: Tournament) -> EarlierLists:
    earlier = EarlierLists()
    for data in tournament.log.filter(kind=LogEntry.Kind.LIST).values_list("data", flat=True):
        memory = ListMemory.model_validate(data)
        earlier.rows |= {key: row.as_listed() for key, row in memory.rows.items()}
        earlier.left_out |= {*map(tuple, memory.left_out)}
        earlier.left_out -= {*map(tuple, memory.brought_back)}
        earlier.marks |= memory.meanings
        earlier.columns |= memory.columns
    return earlier


def roster_of(tournament: Tournament, earlier: EarlierLists) -> Roster:
    entries = tournament.entries.prefetch_related("players").in_bulk()
    questions = tournament.question_list
    now = {entry.id: _as_listed(entry, questions) for entry in entries.values()}
    former = defaultdict(list)
    for data in tournament.log.filter(kind=LogEntry.Kind.ENTRY).values_list("data", flat=True):
        name = "" if data["name"] == name_from_players(data["players"]) else data["name"]
        was = Listed(
            0, "", data["players"], name, data["club"], data["reserves"], seed=data["seed"]
        )
        former[data["entry"]].append(replace(was, category=data.get("category", "")))
    known = [
        Known(
            e.number, None, now[n], e.removed, former[n], earlier.rows.get(key_of(e.number, None))
        )
        for n, e in entries.items()
    ]
    return Roster(
        sorted(known, key=lambda each: each.number),
        earlier.left_out,
        tournament.is_divided,
    )


def one_by_one(roster: Roster, earlier: EarlierLists) -> Roster:
    """Its players, for a list of single players."""

    def alone(listed: Listed, position: int) -> Listed:
        paid_by = [0] if position in listed.paid_by else []
        own = {label: each[position % len(each)] for label, each in listed.answers.items()}
        answers = {label: [answer] for label, answer in own.items() if answer is not None}
        players = [listed.players[position]]
        return replace(listed, players=players, name="", paid_by=paid_by, answers=answers)

    players = [
        replace(
            entry,
            position=position,
            now=replace(alone(entry.now, position), seed=None),
            former=[alone(each, position) for each in entry.former],
            last_listed=earlier.rows.get(key_of(entry.number, position)),
        )
        for entry in roster.known
        for position in range(len(entry.now.players))
    ]
    return replace(roster, known=players)


def _as_listed(entry: Entry, questions: Sequence[SignupQuestion]) -> Listed:
    standing = Standing.WAITING if entry.waiting else Standing.IN
    return Listed(
        0,
        "",
        entry.player_names,
        entry.own_name,
        entry.club,
        entry.reserves,
        entry.contact,
        entry.seed,
        [*range(len(entry.player_names))] if entry.paid else entry.paid_by,
        Standing.GONE if entry.is_withdrawn else standing,
        category=entry.category,
        answers={
            each.label: each.unpacked(entry.answers[each.id], len(entry.player_names))
            for each in questions
            if each.id in entry.answers
        },
    )
