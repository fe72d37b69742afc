"""A match's record as people read it, and the rulings that belong to no match."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from rules.game import Json
from rules.phrases import spell_score
from scoring.sheet import SheetCount, SheetLine
from tournaments.models import Staff
from tournaments.queries.matches.conduct import RulingSummary
from tournaments.queries.matches.records import ScoreSheet
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Tag, hour


@dataclass(frozen=True, slots=True)
class RecordLine:
    style: str
    time: str
    text: str
    consequence: str
    tags: list[Tag]
    notes: list[str]
    article: str | None
    shows_score: bool = False
    score: str = ""
    annulment: Json | None = None
    """The event that annuls it, where it has a button for that."""
    counts: Sequence[SheetCount] = ()


def record_line(
    line: SheetLine,
    *,
    author: Staff | None = None,
    with_note: bool = False,
    with_score: bool = False,
    annulment: Json | None = None,
) -> RecordLine:
    """A note is for the staff's eyes only."""
    tags, notes, styles = [], [], [f"log--{line.topic}"]
    if line.annulled:
        tags.append(Tag(_("annulled")))
        styles.append("is-annulled")
    if line.ends_game:
        tags.append(Tag(_("end of game"), "tag--live"))
    if author and not line.annulled:
        notes.append(_("by {name}").format(name=author.name))
    if with_note and line.note:
        notes.append(f"“{line.note}”")
    if annulment:
        styles.append("has-button")
    if line.counts:
        styles.append("has-count")
    return RecordLine(
        style=" ".join(styles),
        time=hour(line.at),
        text=line.text,
        consequence=line.consequence,
        tags=tags,
        notes=notes,
        article=line.article,
        shows_score=with_score,
        score=spell_score(line.score or ()),
        annulment=annulment,
        counts=line.counts,
    )


@dataclass(frozen=True, slots=True)
class GameLines:
    heading: str
    lines: list[RecordLine]


def by_game(lines: Sequence[SheetLine]) -> list[GameLines]:
    games = [(n, [*own]) for n, own in groupby(lines, lambda line: line.game_number)]
    return [
        GameLines(
            _("Game {n}").format(n=number) if len(games) > 1 else "",
            [record_line(line, with_score=True) for line in own],
        )
        for number, own in games
    ]


@dataclass(frozen=True, slots=True)
class AnnulledSheet:
    title: str
    games: list[GameLines]


def annulled_sheet(sheet: ScoreSheet) -> AnnulledSheet:
    said = _("Annulled score sheet of match {n}: {names}")
    title = said.format(n=sheet.match.number, names=" × ".join(sheet.names))
    if sheet.cause:
        title += " " + _("(match {n} was corrected)").format(n=sheet.cause)
    return AnnulledSheet(title, by_game(sheet.lines))


@dataclass(frozen=True, slots=True)
class Ruling:
    is_annulled: bool
    time: str
    text: str
    sanction: str
    note: str
    article: str
    annul_url: str = ""


def ruling(summary: RulingSummary, *, with_note: bool, annul_url: str = "") -> Ruling:
    given = summary.ruling
    return Ruling(
        is_annulled=given.annulled,
        time=hour(given.at),
        text=f"{given.entry.name}: {summary.title}" if given.entry else summary.title,
        sanction=summary.sanction,
        note=dotted(f"“{given.note}”", given.author.name) if with_note else "",
        article=summary.article,
        annul_url="" if given.annulled else annul_url,
    )
