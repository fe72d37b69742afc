"""Where a match would stand after some events, for whoever is about to confirm them."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.phrases import Voice
from scoring import Record, summarise
from scoring.sheet import outcome_phrase
from scoring.summary import StateSummary
from tournaments.queries.matches.summaries import spell_scores


@dataclass(frozen=True, slots=True)
class Preview:
    state: StateSummary
    score_before: Sequence[int]
    score: Sequence[int]
    """Of the game in play or, if the events end it, of that game."""
    ends_game: bool
    outcome: str
    """Empty while the match goes on."""
    order: Sequence[str] = ()
    """At a finished table of more than two: each one's place, name and score, the first first."""

    @property
    def scores(self) -> str:
        return "; ".join(self.order) or spell_scores(self.state)

    @property
    def winners_scores(self) -> str:
        return self.scores if self.order else spell_scores(self.state, winner_first=True)


def preview_of(before: Record, after: Record, voice: Voice) -> Preview:
    outcome = after.state.outcome
    ends_game = len(after.state.games) > len(before.state.games)
    return Preview(
        state=summarise(after),
        score_before=before.state.game.score,
        score=after.state.games[-1] if ends_game else after.state.game.score,
        ends_game=ends_game,
        outcome=voice.say(outcome_phrase(outcome.winner, outcome.reason)) if outcome else "",
        order=_order(after, voice),
    )


def _order(record: Record, voice: Voice) -> list[str]:
    state, lines = record.state, []
    if record.terms.options.sides == 2:
        return []
    for place, side in enumerate(state.placings or (), 1):
        figures = ", ".join(str(score[side]) for score in state.scores)
        note = "W.O." if side in state.absent else figures
        line = f"{place}º{' =' * (side in state.level)} {voice.name_of(side)}"
        lines.append(f"{line} ({note})" if note else line)
    return lines
