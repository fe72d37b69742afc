"""A list against the tournament: who is new, who changed, who left and who is the same."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.phrases import phrase
from tournaments.lists.comparing.corrections import RowEdit, keyed
from tournaments.lists.comparing.likeness import in_the_order_of, is_respelled
from tournaments.lists.comparing.matching import match_rows
from tournaments.lists.comparing.merging import merged
from tournaments.lists.comparing.outcomes import Effect, Known, Outcome, Roster
from tournaments.lists.listing import Lineup, Listed, Standing
from tournaments.text.spelling import fold_name, name_from_players

_UNEDITED = RowEdit()


def difference(
    rows: Sequence[Listed], roster: Roster, edits: Mapping[str, RowEdit], *, by_likeness: bool
) -> list[Outcome]:
    """An outcome for each row, and then for each entry that no row names."""
    outcomes = [_outcome(key, _unnamed(said), edits) for key, said in keyed(rows)]
    _join_repeats(outcomes, roster)
    is_whole = match_rows(outcomes, roster, by_likeness=by_likeness)
    for row in outcomes:
        if row.known and not row.known.is_removed:
            _bring_up_to_date(row, row.known)
        else:
            _take_as_new(row, roster)
    listed = {row.known.key for row in outcomes if row.known}
    in_doubt = {row.lookalike.key for row in outcomes if row.lookalike and row.who_is_it}
    fields = {roster.field_of(row.wanted) for row in outcomes if row.wanted.takes_part}
    for known in (each for each in roster.known if each.takes_part and each.key not in listed):
        outcomes.append(row := _outcome(f"entry-{known.key}", known.now, edits))
        row.known = known
        row.effect = _effect_on(known, row.wanted, unchanged=Effect.UNLISTED)
        is_missed = is_whole and known.last_listed and known.last_listed.takes_part
        is_its_list = "" in fields or roster.field_of(known.now) in fields
        if is_missed and is_its_list and known.key not in in_doubt and row.edit == _UNEDITED:
            row.doubt(phrase("It was on an earlier list, and is not on this one. Has it left?"))
    return outcomes


def _outcome(key: str, said: Listed, edits: Mapping[str, RowEdit]) -> Outcome:
    edit = edits.get(key, _UNEDITED)
    return Outcome(key, said, edit, _as_edited(said, edit))


def _as_edited(listed: Listed, edit: RowEdit) -> Listed:
    return listed if edit is _UNEDITED else edit.with_the_rest(edit.with_its_players(listed))


def _unnamed(said: Listed) -> Listed:
    """Tento's own export fills the name in with the players', and that is no name of its own."""
    return replace(said, name="") if said.name == name_from_players(said.players) else said


def _join_repeats(rows: Sequence[Outcome], roster: Roster) -> None:
    """A list may name a dupla again, as under "Pagos" or "Desistiram". Its last word stands."""
    firsts: dict[Lineup, dict[str, Outcome]] = {}
    for row in rows:
        is_unsettled = row.wanted.question and row.wanted.takes_part
        if row.wanted.standing is Standing.LEFT_OUT or is_unsettled:
            continue
        by_field, field = firsts.setdefault(row.wanted.lineup, {}), roster.field_of(row.wanted)
        is_the_only_one = not field and len(by_field) == 1
        first = (
            next(iter(by_field.values())) if is_the_only_one else by_field.setdefault(field, row)
        )
        names = {fold_name(each.wanted.name) for each in (first, row)} - {""}
        if first is row or len(names) > 1 or row.edit.standing:
            continue
        before, again = first.said, in_the_order_of(row.wanted, first.said.players)
        first.said = replace(
            before,
            name=before.name or again.name,
            contact=before.contact or again.contact,
            category=before.category or again.category,
            answers={**again.answers, **before.answers},
            paid_by=sorted({*before.paid_by, *again.paid_by}),
            standing=again.standing,
        )
        first.wanted, row.repeats = _as_edited(first.said, first.edit), first
        row.leave_out(phrase("It counts with line {n}, which has the same names.", n=before.line))
        if first.said == before:
            row.doubt(phrase("Listed twice. If they are other people, bring the line back."))


def _bring_up_to_date(row: Outcome, known: Known) -> None:
    wanted = merged(known, row.edit.with_its_players(row.said))
    if row.edit.players is not None:
        typed = in_the_order_of(row.wanted, known.now.players)
        wanted = replace(wanted, players=typed.players)
    row.wanted = row.edit.with_the_rest(wanted)
    if row.wanted.standing is Standing.LEFT_OUT:
        row.leave_out(phrase("The line is ignored, and “{name}” stays.", name=known.now.title))
        return
    if not known.now.takes_part:
        if row.wanted.takes_part and row.wanted.standing is not known.now.standing:
            row.doubt(phrase("It has withdrawn. To bring it back, undo that on its page."))
        row.wanted = replace(row.wanted, standing=Standing.GONE)
    if not row.wanted.takes_part:
        row.wanted = replace(row.wanted, question=None)
    row.effect = _effect_on(known, row.wanted, unchanged=Effect.SAME)
    was_replaced = not any(map(is_respelled, *_side_by_side(row.said, known.now)))
    if row.effect is Effect.LEAVES and was_replaced and not row.edit.standing:
        question = phrase("“{name}” plays in their place now. Has it left?", name=known.now.title)
        row.ask(question)


def _side_by_side(said: Listed, now: Listed) -> tuple[list[str], list[str]]:
    return in_the_order_of(said, now.players).players, now.players


def _effect_on(known: Known, wanted: Listed, *, unchanged: Effect) -> Effect:
    if known.now.takes_part and wanted.standing is Standing.GONE:
        return Effect.LEAVES
    return unchanged if wanted.details == known.now.details else Effect.CHANGED


def _take_as_new(row: Outcome, roster: Roster) -> None:
    removed, row.known = row.known, None
    if row.wanted.standing is Standing.GONE:
        row.leave_out(phrase("The list says that it has left."))
    elif not row.wanted.takes_part:
        row.leave_out(row.wanted.explanation or phrase("You left it out."))
    elif removed and not row.edit.standing:
        row.leave_out(phrase("It was removed from the tournament."))
        if removed.last_listed and not removed.last_listed.takes_part:
            row.doubt(phrase("It had left, and is on the list again. Is it back?"))
    elif row.wanted.lineup in roster.left_out and not row.edit.standing:
        row.leave_out(phrase("You left it out of an earlier list."))
        row.who_is_it = None
    else:
        row.effect = Effect.NEW
