"""A tap on a console. It is the same whether it was sent at once or waited on the phone."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from rules.counted.events import typed_number
from rules.game import Json
from rules.refusal import Refusal
from scoring import Record
from tournaments.models import Match
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.matches.records import record_from, stored_events, voice_of
from tournaments.services.confirmation import Consent
from tournaments.services.matches import doubts
from tournaments.services.matches.events import MAX_KEY_LENGTH, Submission, submit
from tournaments.services.matches.reports import report
from tournaments.services.problems import AgainstTheRules

_REFEREES_DOUBTS = (
    doubts.about_a_paper_for_other_sides,
    doubts.about_a_walkover,
    doubts.about_a_disqualification,
    doubts.about_an_uncalled_match,
    doubts.about_an_echo,
    doubts.about_a_tap_that_was_overtaken,
    doubts.about_the_time,
)


class Seen(BaseModel):
    """The match as the author of a tap saw it."""

    events: Annotated[int, Field(ge=0)]
    entries: list[int | None]


class Tap(BaseModel):
    """docs/hall.md describes the protocol."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    key: Annotated[str, Field(min_length=1, max_length=MAX_KEY_LENGTH, pattern=r"^[\w:-]+$")]
    seen: Seen
    events: Annotated[list[Json], Field(min_length=1, max_length=2)]
    typed: dict[str, list[str]] = {}
    """The other fields of the button's form, which complete its event."""
    is_play: bool = False
    """It also starts a clock that nobody has started."""
    at: Annotated[int, Field(ge=0, le=10**13)] | None = None
    """When it was tapped, in milliseconds by the server's clock."""
    confirmed: frozenset[str] = frozenset()


def save_referees_tap(match: Match, actor: Actor, tap: Tap) -> int:
    """Gives the length of the record just after it, even if it is a repeat."""
    submission = _submission(match, tap, _REFEREES_DOUBTS)
    submit(match.tournament_id, actor, match.id, submission)
    return tap.seen.events + len(submission.events)


def save_players_tap(match: Match, actor: Actor, tap: Tap) -> int:
    """A hand that would end the match is not written: it waits for the other side to agree."""
    submission = _submission(match, tap, (doubts.about_an_echo,))
    waiting = report(match.tournament_id, actor, match.id, submission)
    return tap.seen.events + (0 if waiting else len(submission.events))


def _submission(match: Match, tap: Tap, to_ask: tuple[doubts.Doubt, ...]) -> Submission:
    # From what its author saw, so that a repeat comes to the very same events.
    seen = record_from(match.tournament, match.options, stored_events(match)[: tap.seen.events])
    try:
        events = [_completed(event, tap.typed, seen) for event in tap.events]
    except Refusal as refusal:
        raise AgainstTheRules.of(refusal, voice_of(match.entry_ids)) from refusal
    if tap.is_play and not seen.state.clock.started:
        events.insert(0, {"type": "start"})
    return Submission(
        events,
        key=tap.key,
        expected=tap.seen.events,
        entries=tap.seen.entries,
        consent=Consent(answers=tap.confirmed),
        doubts=to_ask,
        tapped_at=datetime.fromtimestamp(tap.at / 1000, UTC) if tap.at else None,
    )


def _completed(event: Json, typed: dict[str, list[str]], seen: Record) -> Json:
    """ "undo" and "written" are no events: a phone with no connection cannot work those out."""
    game, kind = seen.state.game, event.get("type")
    if kind == "undo":
        return {"type": "void", "event": seen.last_standing or 0}
    if kind == "written":
        written = game.written_score([*map(typed_number, typed.get("score", ()))] or [0])
        dealer = "".join(typed.get("dealer", ()))
        return written | ({"dealer": typed_number(dealer)} if dealer else {})
    if kind == "infraction" and (note := "".join(typed.get("note", ())).strip()):
        return event | {"note": note}
    return game.with_typed(event, typed)
