"""A record as a súmula that people read."""

from dataclasses import dataclass
from datetime import datetime

from rules.events import Void
from rules.game import Breakdown, Score, Topic
from rules.phrases import Phrase, SideName, Voice, phrase
from scoring.record import Record
from scoring.state import Reason


@dataclass(frozen=True, slots=True)
class SheetCount:
    """One side's points for a hand, line by line."""

    name: str
    items: list[tuple[str, int]]
    total: int


@dataclass(frozen=True, slots=True)
class SheetLine:
    index: int
    at: datetime | None
    topic: Topic
    text: str
    consequence: str
    article: str | None
    note: str
    score: Score | None
    """Where the game stood afterwards, on the lines that moved it."""
    game_number: int
    ends_game: bool
    annulled: bool
    stands: bool
    counts: list[SheetCount]


def sheet_lines(record: Record, voice: Voice) -> list[SheetLine]:
    """A `void` gets no line of its own: it shows as the line that it struck out."""
    sheet = []
    for index, line in enumerate(record.lines):
        if isinstance(line.event, Void):
            continue
        before, after, remark = record.state_before(index), line.state, line.remark
        ends_game = line.stands and len(after.games) > len(before.games)
        score = after.games[-1] if ends_game else after.game.score
        sheet.append(
            SheetLine(
                index=index,
                at=line.at,
                topic=remark.topic,
                text=voice.say(remark.text),
                consequence=voice.say(remark.consequence) if remark.consequence else "",
                article=remark.article,
                note=line.event.note or "",
                score=score if line.stands and score != before.game.score else None,
                game_number=len(before.games) + (before.outcome is None or not before.games),
                ends_game=ends_game,
                annulled=line.annulled,
                stands=line.stands,
                counts=[_said(each, voice) for each in before.game.breakdown(line.event)],
            )
        )
    return sheet


def _said(breakdown: Breakdown, voice: Voice) -> SheetCount:
    items = [(voice.say(item.label), item.points) for item in breakdown.items]
    return SheetCount(voice.name_of(breakdown.side), items, breakdown.total)


def outcome_phrase(winner: int | None, reason: Reason) -> Phrase:
    if reason is Reason.DRAW:
        return phrase("A draw")
    if winner is None:
        return phrase("No winner: nobody came")
    side = SideName(winner)
    return {
        Reason.SCORE: phrase("Victory for {side}", side=side),
        Reason.TIME: phrase("Victory for {side}, on time", side=side),
        Reason.WALKOVER: phrase("Victory for {side}, by walkover", side=side),
        Reason.SANCTION: phrase("Victory for {side}, by sanction", side=side),
        Reason.DISQUALIFICATION: phrase("Victory for {side}, by disqualification", side=side),
    }[reason]
