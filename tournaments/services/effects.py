"""Nothing changes unseen: a page's write is compared with what its button said.

`writing` takes a snapshot before and after. If the difference goes beyond the write's `Intention`,
the write is rolled back and its author is asked. No service lists its own effects.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from django.db import transaction

from tournaments.models import Tournament
from tournaments.queries.effects.comparison import effects_between
from tournaments.queries.effects.kinds import EXPECTED, Effect, Kind
from tournaments.queries.effects.snapshots import snapshot_after, snapshot_before
from tournaments.services.confirmation import (
    Alternative,
    Passage,
    Question,
    Sentence,
    Tone,
    key_for,
)
from tournaments.text.wording import gettext as _

MOST_LISTED = 12


@dataclass(frozen=True, slots=True)
class Intention:
    """What a button said, and how to ask if the write does more."""

    says: Collection[Kind] = ()
    match_id: int | None = None
    """It also said what becomes of this match's result and table."""
    title: str = ""
    confirm_label: str = ""
    passages: Sequence[Passage] = ()
    is_always_asked: bool = False
    alternative: Alternative | None = None
    topic: str = "effects"
    """The question's key begins with it, so a service can tell an answer to its own question."""

    def covers(self, effect: Effect) -> bool:
        is_its_own = effect.match == self.match_id and effect.match is not None
        if is_its_own and effect.kind in (Kind.RESULT, Kind.CALL_WITHDRAWN, Kind.DATE):
            return True
        return effect.kind in EXPECTED or effect.kind in self.says


def question_about(effects: Sequence[Effect], intention: Intention) -> Question | None:
    if not intention.is_always_asked and all(map(intention.covers, effects)):
        return None
    return Question(
        # An answer stands for these very effects. If they have changed by then, it is asked again.
        key=key_for(intention.topic, intention.title, [effect.message for effect in effects]),
        title=intention.title or _("This changes more than what you tapped"),
        confirm_label=intention.confirm_label or _("Confirm all of this"),
        passages=[*intention.passages, *_passages(effects)],
        alternative=intention.alternative,
        is_grave=True,
    )


def effects_of(tournament_id: int, write: Callable[[], object]) -> list[Effect]:
    """A preview is the real write, rolled back."""
    tournaments = Tournament.objects.select_for_update(no_key=True)
    with transaction.atomic():
        before = snapshot_before(tournaments.get(id=tournament_id))
        write()
        after = snapshot_after(tournaments.get(id=tournament_id))
        transaction.set_rollback(True)
    return effects_between(before, after)


def _passages(effects: Sequence[Effect]) -> Iterator[Passage]:
    by_heading: dict[str, list[str]] = {}
    for effect in effects:
        by_heading.setdefault(_heading(effect.kind), []).append(effect.message)
    for heading, messages in by_heading.items():
        more = _("And {n} more.").format(n=len(messages) - MOST_LISTED)
        notes = [Sentence(more)] if len(messages) > MOST_LISTED else []
        if heading == _heading(Kind.UNDONE):
            kept = _(
                "Their score sheets stay readable, marked as annulled. Warnings and "
                "disqualifications given in them still count."
            )
            notes.append(Sentence(kept, Tone.SOFT))
        yield Passage(heading, messages[:MOST_LISTED], sentences=notes)


def _heading(kind: Kind) -> str:
    match kind:
        case Kind.DRAFT | Kind.DRAW | Kind.QUALIFICATION:
            return _("Who goes through, and the draw")
        case Kind.UNDONE:
            return _("Matches that stop counting")
        case Kind.RESULT | Kind.SIDES | Kind.ADVANCE | Kind.DATE:
            return _("Matches")
        case Kind.CALL_WITHDRAWN | Kind.CALL:
            return _("Calls to the tables")
        case Kind.PLACE:
            return _("Places")
        case Kind.REPRINT:
            return _("To print again")
    return _("Duplas")
