"""Settling the places of those who finished level, once the match is over."""

from dataclasses import replace

from rules.game import Remark, Topic
from rules.phrases import SideName, phrase
from rules.placings import Order
from rules.refusal import Refusal
from rules.terms import Terms
from scoring.state import MatchState


def settle_order(terms: Terms, state: MatchState, event: Order) -> tuple[MatchState, Remark]:
    """Each place goes to its holder or to someone level with them, so no score changes."""
    assert state.outcome is not None
    article, fixed = terms.ruleset.articles.victory, (state.outcome.winner, *state.removed)

    def standing(side: int) -> object:
        return side if side in fixed else (state.games_won[side], state.game.merit(side))

    if [*map(standing, event.placings)] != [*map(standing, state.placings or ())]:
        reason = phrase("Only those who finished level can change places.")
        raise Refusal("invalid_score", article, reason)
    outcome = replace(state.outcome, placings=tuple(event.placings))
    text = phrase("Tie settled. The order is: {sides}", sides=[*map(SideName, event.placings)])
    return replace(state, outcome=outcome), Remark(Topic.PROCEDURE, text, article)
