"""A hand belongs to its queda: what to do when an annulment reopens one, and the next has begun."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from rules.phrases import spell_score
from scoring import Record
from scoring.reopening import Reopening, reopening_by
from scoring.sheet import sheet_lines
from tournaments.models import Match
from tournaments.queries.matches.records import voice_of
from tournaments.services.confirmation import Alternative, Consent, Passage, Question, plain
from tournaments.text.wording import gettext as _

GO_BACK, KEEP_SINCE = "go_back", "keep_since"


class Settled(NamedTuple):
    events: Sequence[object]
    entered_again: Sequence[int] = ()
    """The indexes of the earlier lines that its last events copy."""


def with_the_games_settled(
    match: Match, record: Record, events: Sequence[object], consent: Consent, now: datetime
) -> Settled:
    """The API is asked nothing: it is refused, and says itself what else to annul."""
    review = events[0] if len(events) == 1 and consent.can_be_asked else None
    if not isinstance(review, dict):
        return Settled(events)
    reopening = reopening_by(record, review, match.time_on_record(now))
    if reopening is None:
        return Settled(events)
    if reopening.keeping and consent.has(KEEP_SINCE):
        return Settled(reopening.keeping, reopening.entered_again)
    consent.require(_question(match, record, reopening))
    return Settled(reopening.going_back)


def _question(match: Match, record: Record, reopening: Reopening) -> Question:
    words = {
        "n": reopening.game_number,
        "was": spell_score(record.state.games[reopening.game_number - 1]),
        "score": spell_score(reopening.score),
    }
    go_back = _(
        "If you go back, game {n} goes on from {score}, and what was played since is annulled."
    )
    keep = _("If you keep what was played since, game {n} stays as it ended, {was}.")
    lines = sheet_lines(record, voice_of(match.entry_ids))
    return Question(
        key=GO_BACK,
        title=_("This reopens game {n}, and the next has begun").format(**words),
        confirm_label=_("Go back and finish game {n}").format(**words),
        alternative=Alternative(KEEP_SINCE, _("Keep what was played since"))
        if reopening.keeping
        else None,
        passages=[
            Passage(_("Played since"), lines=[lines[index] for index in reopening.played_since]),
            *plain(go_back.format(**words)),
            *(plain(keep.format(**words)) if reopening.keeping else ()),
        ],
        match_id=match.id,
        is_grave=True,
    )
