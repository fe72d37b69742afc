"""A tournament's stages in a row: who reaches each one, and what is to be drawn next."""

from collections.abc import Sequence
from dataclasses import replace

from rules.phrases import Phrase, phrase
from rules.refusal import Refusal
from tournaments.formats.fixtures import entries_in
from tournaments.formats.format import Format
from tournaments.formats.history import History
from tournaments.formats.lots import Entrant, Pots
from tournaments.formats.reseating import Basis

Course = Sequence[tuple[Format, History]]
"""Every stage of a tournament, drawn or not."""


def chained(stages: Course) -> Course:
    """Given each history with everyone signed up as its entrants, keep those who reached it."""
    course = [stages[0]]
    for stage, history in stages[1:]:
        before, earlier = course[-1]
        pots = before.qualifiers(earlier) if before.is_over(earlier) else []
        qualified = {entrant.id: entrant for pot in pots for entrant in pot}
        entrants: Sequence[Entrant] = [*qualified.values()]
        if history.layouts:
            drawn = entries_in(history.layouts[0])
            entrants = [
                qualified.get(entry) or replace(history.by_id[entry], seed=None) for entry in drawn
            ]
        course.append((stage, replace(history, entrants=entrants)))
    return course


def next_to_draw(course: Course) -> int:
    """The index of the stage whose draw is due, or a refusal that says why none is."""
    for index, (stage, history) in enumerate(course):
        if not history.is_played:
            raise _nothing(phrase("There is nothing to draw while matches are still to be played."))
        if history.has_open_appeal:
            raise _nothing(phrase("The next draw waits for an appeal to be judged."))
        if len(stage.to_draw(history)) >= 2:
            return index
        if not history.layouts:
            raise _nothing(phrase("A draw takes at least two duplas."))
    raise _nothing(phrase("Everything has been drawn."))


def basis_of(course: Course, index: int) -> Basis | None:
    """What that stage's next draw stands on."""
    stage, history = course[index]
    pots: Pots | None = None
    if history.layouts:
        pots = stage.basis(history)
    elif index:
        pots = course[index - 1][0].qualifiers(course[index - 1][1])
    return None if pots is None else [sorted(entrant.id for entrant in pot) for pot in pots]


def _nothing(reason: Phrase) -> Refusal:
    return Refusal("nothing_to_draw", None, reason)
