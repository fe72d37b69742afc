"""Who would come from each qualifier, and why the others would not."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from tournaments.models import Tournament
from tournaments.queries.entries.qualifiers import Candidate, Delegation, Fate, Selection, Tie
from tournaments.services.entries.qualifiers import Qualifying, key_of, namesakes_of
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext
from tournaments.web.components.basics import Notice, Tag


@dataclass(frozen=True, slots=True)
class CandidateRow:
    place: int
    name: str
    detail: str
    remark: str
    tag: Tag
    pick: int | None
    """The value of its checkbox, if it has one."""
    is_picked: bool


@dataclass(frozen=True, slots=True)
class Block:
    title: str
    tie: Notice | None
    rows: list[CandidateRow]


@dataclass(frozen=True, slots=True)
class Preview:
    notices: list[Notice]
    blocks: list[Block]
    has_picks: bool
    save_label: str
    """Empty while there is nothing to save."""
    seen: str


def preview_of(final: Tournament, qualifying: Qualifying) -> Preview:
    selection = qualifying.selection_for(final)
    count = 0 if selection.open_ties else len(selection.newcomers)
    blocks = [_block(each, qualifying.picks) for each in selection.delegations]
    label = ngettext("Sign up {n} dupla", "Sign up {n} duplas", count).format(n=count)
    return Preview(
        notices=[*_notices(qualifying, selection)],
        blocks=blocks,
        has_picks=any(row.pick for block in blocks for row in block.rows),
        save_label=label if count else "",
        seen=key_of(selection),
    )


def _notices(qualifying: Qualifying, selection: Selection) -> Iterator[Notice]:
    if names := ", ".join(each.name for each in qualifying.unfinished):
        said = _("Left for later, as they are not over or have an open appeal: {names}.")
        yield Notice(said.format(names=names), icon="alert")
    if names := ", ".join(dict.fromkeys(tie.qualifier.name for tie in selection.open_ties)):
        yield Notice(_("Settle the ties first, in: {names}.").format(names=names), icon="alert")
    elif not selection.newcomers:
        yield Notice.success(_("There is nobody new to sign up."))
    if names := ", ".join(each.name for each in selection.newcomers if each.namesakes):
        said = _(
            "These have a player with the name of someone else in the tournament: {names}. They "
            "enter as different people. If it is one person, change or remove one entry afterwards."
        )
        yield Notice(said.format(names=names), icon="alert")


def _block(delegation: Delegation, picks: Collection[int]) -> Block:
    return Block(
        title=dotted(delegation.qualifier.name, delegation.category),
        tie=_about(delegation.tie) if delegation.tie else None,
        rows=[_row(each, picks) for each in delegation.candidates],
    )


def _about(tie: Tie) -> Notice:
    said = _("{tied} share place {place}. Tick {n} to go on.").format(
        tied=len(tie.entries), place=tie.place, n=tie.places_left
    )
    return Notice(said, "success", "check") if tie.is_settled else Notice(said, icon="alert")


def _row(candidate: Candidate, picks: Collection[int]) -> CandidateRow:
    entry = candidate.entry
    return CandidateRow(
        place=candidate.placing.place,
        name=candidate.name,
        detail=dotted(entry.lineup if entry.own_name else "", entry.club),
        remark=dotted(*_remarks(candidate)),
        tag=_tag(candidate.fate),
        pick=entry.id if candidate.is_optional else None,
        is_picked=entry.id in picks,
    )


def _remarks(candidate: Candidate) -> Iterator[str]:
    if candidate.name != candidate.entry.name:
        yield _("The name “{name}” was taken.").format(name=candidate.entry.name)
    if candidate.fate is Fate.PASSES_DOWN:
        yield _("Its place passes down.")
    if candidate.fate is Fate.REMOVED:
        yield _("Tick it to sign it up again.")
    if candidate.fate is Fate.PAST_THE_LINE:
        yield _("It came in earlier, and would not now. It stays unless you remove it.")
    yield namesakes_of(candidate)
    yield candidate.placing.remark


def _tag(fate: Fate) -> Tag:
    match fate:
        case Fate.ENTERS:
            return Tag(_("Enters"), "tag--live", "check")
        case Fate.TIED:
            return Tag(_("In a tie"), "tag--call")
        case Fate.REMOVED:
            return Tag(_("Was removed"), "tag--out")
    return Tag(_("Already in"))
