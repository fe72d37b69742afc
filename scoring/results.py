"""A match's result, written down without its play."""

from rules.events import Result
from rules.game import Remark, Score, Topic
from rules.length import Length
from rules.phrases import Phrase, SideName, phrase, spell_score
from rules.refusal import Refusal, missing_field
from rules.terms import Terms
from scoring.state import MatchState, Outcome, Reason


def take_result(terms: Terms, state: MatchState, event: Result) -> tuple[MatchState, Remark]:
    stated = None if event.games_won is None else tuple(event.games_won)
    if event.winner is None:
        outcome, text = _draw(terms, event, stated), phrase("Result written down: a draw")
    else:
        outcome = _win(terms, state, event, event.winner, stated)
        text = phrase("Result written down: {side} won", side=SideName(event.winner))
    won = outcome.games_won or state.games_won
    if any(said < kept for said, kept in zip(won, state.games_won, strict=True)):
        kept = spell_score(state.games_won)
        raise _invalid(terms, phrase("The record already stands at {score} in games.", score=kept))
    if outcome.reason is Reason.DRAW and won[0] != won[1]:
        raise missing_field("games_won")
    articles = terms.ruleset.articles
    remark = Remark(
        Topic.SCORE,
        text,
        articles.clock if outcome.reason is Reason.TIME else articles.victory,
        None if stated is None else phrase("{score} in games", score=spell_score(stated)),
    )
    return state.finished(outcome), remark


def _draw(terms: Terms, event: Result, stated: Score | None) -> Outcome:
    length = terms.options.length
    says_so = "winner" in event.model_fields_set or event.reason == "draw"
    if not says_so and (stated is None or len({*stated}) > 1):
        raise missing_field("winner")
    if not length.may_be_drawn:
        raise _invalid(terms, phrase("This match cannot end in a draw."))
    half = length.games // 2
    if stated is None:
        return Outcome(None, Reason.DRAW, None if length.has_level_games else (half, half))
    fewest = 0 if length.has_level_games else half
    if stated[0] != stated[1] or not fewest <= stated[0] <= half:
        said = phrase("This match cannot be drawn at {score} in games.", score=spell_score(stated))
        raise _invalid(terms, said)
    return Outcome(None, Reason.DRAW, stated)


def _win(
    terms: Terms, state: MatchState, event: Result, winner: int, stated: Score | None
) -> Outcome:
    reason, placings = Reason(event.reason or Reason.SCORE), tuple(event.placings or ())
    length = terms.options.length
    if reason is Reason.DRAW:
        raise _invalid(terms, phrase("A draw has no winner."))
    if winner in state.out_of_play or placings[:1] not in ((), (winner,)):
        fault = phrase("The winner must be first in the order, and still in the game.")
        raise _invalid(terms, fault)
    if stated is not None and not _can_win_with(length, stated, winner, reason):
        raise _invalid(terms, _no_win(length, stated, winner))
    others = [games for side, games in enumerate(state.games_won) if side != winner]
    if stated is None and max(others) >= length.games_to_win:
        kept = spell_score(state.games_won)
        raise _invalid(terms, phrase("The record already stands at {score} in games.", score=kept))
    return Outcome(winner, reason, stated, placings)


def _can_win_with(length: Length, won: Score, winner: int, reason: Reason) -> bool:
    own, rivals = won[winner], max(games for side, games in enumerate(won) if side != winner)
    if min(won) < 0 or own > length.largest_win or rivals >= length.games_to_win:
        return False
    if not (length.fixed_games or length.has_level_games):
        return own >= rivals if reason is Reason.TIME else own == length.games_to_win
    is_by_a_decider = length.has_a_decider and own == rivals + 1
    if sum(won) > length.games + is_by_a_decider:
        return False
    if reason is Reason.TIME:
        return own >= rivals
    return own > rivals and (length.has_level_games or sum(won) >= length.games)


def _no_win(length: Length, won: Score, winner: int) -> Phrase:
    named = {"side": SideName(winner), "score": spell_score(won)}
    if length.fixed_games:
        return phrase(
            "In a match of {n} games, {side} cannot win with {score}.", n=length.games, **named
        )
    return phrase(
        "In a best of {best_of}, {side} cannot win with {score} in games.",
        best_of=length.best_of,
        **named,
    )


def _invalid(terms: Terms, fault: Phrase) -> Refusal:
    return Refusal("invalid_score", terms.ruleset.articles.victory, fault)
