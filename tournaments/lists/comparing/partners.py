"""Single players, drawn into entries by lot."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rules.phrases import phrase
from tournaments.lists.comparing.corrections import RowEdit
from tournaments.lists.comparing.outcomes import Effect, Known, Outcome
from tournaments.lists.listing import Listed, Standing
from tournaments.text.joining import dotted


@dataclass(frozen=True, slots=True)
class Partners:
    entry: Outcome
    players: list[Outcome]
    """Their rows, in the order of the entry's players."""


def draw_partners(
    rows: Sequence[Outcome],
    entries: Sequence[Known],
    size: int,
    lot: Callable[[int], int],
    is_drawn: Callable[[str], bool],
) -> list[Partners]:
    """What the rows of single players do to entries. `lot` orders the nth player to be drawn."""
    by_number = defaultdict(list)
    for row in rows:
        if row.known:
            by_number[row.known.number].append(row)
        elif row.wanted.waiting:
            row.leave_out(phrase("Whoever waits is not drawn."))
        elif row.repeats and row.wanted.doubt:
            name = row.wanted.title
            row.ask(phrase("{name} is listed twice. Add a surname, or delete one.", name=name))
    signed_up = [
        _with_news(entry, by_number[entry.number], is_drawn=is_drawn(entry.now.category))
        for entry in entries
        if by_number[entry.number]
    ]
    by_category = defaultdict(list)
    for row in (row for row in rows if row.effect is Effect.NEW):
        by_category[row.wanted.category].append(row)
    return signed_up + [each for free in by_category.values() for each in _drawn(free, size, lot)]


def _drawn(free: Sequence[Outcome], size: int, lot: Callable[[int], int]) -> list[Partners]:
    if spare := len(free) % size:
        free[-1].ask(
            phrase("1 is left over, with no partner. Add someone, or take one out for now.")
            if spare == 1
            else phrase("2 are left over, with no partner. Add someone, or take two out for now.")
        )
    drawn = [free[n] for n in sorted(range(len(free)), key=lambda n: lot(n + 1))]
    return [_together(drawn[n : n + size]) for n in range(0, len(drawn) - spare, size)]


def _with_news(entry: Known, rows: Sequence[Outcome], *, is_drawn: bool) -> Partners:
    players, paid_by = [*entry.now.players], {*entry.now.paid_by}
    answers = {label: [*own] for label, own in entry.now.answers.items()}
    for row in rows:
        if row.effect is Effect.CHANGED and row.known and (at := row.known.position) is not None:
            players[at] = row.wanted.players[0]
            paid_by = paid_by | {at} if row.wanted.paid else paid_by - {at}
            for label in {**answers, **row.wanted.answers}:
                own = answers.setdefault(label, [None] * len(players))
                own[at if len(own) > 1 else 0] = row.wanted.answers.get(label, [None])[0]
    wanted = replace(
        entry.now, line=rows[0].said.line, players=players, paid_by=sorted(paid_by), answers=answers
    )
    effect = Effect.SAME if wanted.details == entry.now.details else Effect.CHANGED
    leavers = [row for row in rows if row.effect is Effect.LEAVES]
    if leavers and is_drawn and len(leavers) < len(players):
        question = phrase(
            "After the draw, one player of “{name}” leaves by a substitution. Ignore this line.",
            name=entry.now.title,
        )
        leavers[0].ask(question)
    elif leavers:
        effect = Effect.LEAVES
        for row in (row for row in rows if row.wanted.takes_part):
            row.effect = Effect.NEW
            row.doubt(
                phrase("{name} left, so the lot gives a new partner.", name=leavers[0].wanted.title)
            )
    return Partners(
        Outcome(f"entry-{entry.key}", wanted, RowEdit(), wanted, effect, entry), [*rows]
    )


def _together(rows: Sequence[Outcome]) -> Partners:
    players = [row.wanted for row in rows]
    wanted = Listed(
        players[0].line,
        "",
        [each.players[0] for each in players],
        club=players[0].club if len({each.club for each in players}) == 1 else "",
        contact=dotted(*dict.fromkeys(each.contact for each in players if each.contact)),
        paid_by=[position for position, each in enumerate(players) if each.paid],
        standing=Standing.IN,
        category=players[0].category,
        answers={
            label: [each.answers.get(label, [None])[0] for each in players]
            for label in dict.fromkeys(label for each in players for label in each.answers)
        },
    )
    key = "+".join(row.key for row in rows)
    return Partners(Outcome(key, wanted, RowEdit(namesakes=True), wanted, Effect.NEW), [*rows])
