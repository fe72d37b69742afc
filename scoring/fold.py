"""One event applied to a match: the legality check that everything else asks."""

from dataclasses import replace
from datetime import timedelta

from rules.events import (
    CallTime,
    Event,
    Extend,
    Pause,
    Result,
    Resume,
    Start,
    Substitution,
    Walkover,
)
from rules.game import Remark, Topic
from rules.phrases import SideName, phrase, spell_score
from rules.refusal import Refusal
from rules.sanctions import Sanction
from rules.terms import Terms
from scoring.state import MatchState, Outcome, Reason
from scoring.timekeeping import call_time, end_if_time_is_up, work_clock


def fold(
    terms: Terms, state: MatchState, event: Event, open_time: timedelta
) -> tuple[MatchState, Remark]:
    if state.outcome is not None:
        reason = phrase("The match is over. To change it, undo the entry that ended it.")
        raise Refusal("match_finished", terms.ruleset.articles.victory, reason)
    match event:
        case Start() | Pause() | Resume() | Extend():
            return work_clock(terms, state, event, open_time)
        case CallTime():
            return call_time(terms, state, open_time)
        case Walkover():
            return _walk_over(terms, state, event)
        case Substitution():
            return state, _substitute(terms, state, event)
        case Result():
            return _take_result(terms, state, event)
    return _play(terms, state, event, open_time)


def _play(
    terms: Terms, state: MatchState, event: Event, open_time: timedelta
) -> tuple[MatchState, Remark]:
    step = state.game.apply(event)
    state = replace(state, game=step.after)
    penalty = step.remark.penalty
    if penalty and penalty.sanction.ends_match:
        reason = (
            Reason.DISQUALIFICATION if penalty.sanction is Sanction.DISQUALIFY else Reason.SANCTION
        )
        return _remove(terms, state, [penalty.side], reason), step.remark
    if state.game.winner is not None:
        state = _close_game(terms, state, state.game.winner)
    if step.ends_hand and state.outcome is None:
        state = end_if_time_is_up(terms, state, open_time)
        if state.outcome is not None and step.after.winner is not None:
            state = replace(state, game=step.after)  # no next game began
    return state, step.remark


def _substitute(terms: Terms, state: MatchState, event: Substitution) -> Remark:
    article = terms.ruleset.articles.substitution
    if state.game.has_begun:
        raise Refusal("not_applicable", article, phrase("A player is replaced only between games."))
    text = phrase("Substitution in {side}", side=SideName(event.side))
    change = phrase("{coming} comes in for {leaving}", coming=event.coming, leaving=event.leaving)
    return Remark(Topic.PROCEDURE, text, article, change)


def _close_game(terms: Terms, state: MatchState, winner: int) -> MatchState:
    won = tuple(games + (side == winner) for side, games in enumerate(state.games_won))
    state = replace(state, games=(*state.games, state.game.score), games_won=won)
    if won[winner] == terms.options.games_to_win:
        return state.finished(Outcome(winner, Reason.SCORE))
    return replace(state, game=state.game.next_game())


def _remove(terms: Terms, state: MatchState, sides: list[int], reason: Reason) -> MatchState:
    for side in {*sides} & {*state.removed}:
        said = phrase("{side} is no longer in this game.", side=SideName(side))
        raise Refusal("not_applicable", terms.ruleset.articles.victory, said)
    state = replace(state, removed=(*sorted(sides), *state.removed))
    if reason is Reason.WALKOVER:
        state = replace(state, absent=tuple(sorted([*state.absent, *sides])))
    elif reason is Reason.DISQUALIFICATION:
        state = replace(state, disqualified=tuple(sorted([*state.disqualified, *sides])))
    left = [side for side in state.game.ranking if side not in state.removed]
    if len(left) < 2:
        return state.finished(Outcome(left[0] if left else None, reason))
    state = replace(state, game=state.game.without(sides))
    return state if state.game.winner is None else _close_game(terms, state, state.game.winner)


def _walk_over(terms: Terms, state: MatchState, event: Walkover) -> tuple[MatchState, Remark]:
    state = _remove(terms, state, event.absent, Reason.WALKOVER)
    if state.outcome is None:
        text = phrase("Walkover: {sides}", sides=[*map(SideName, event.absent)])
    elif state.outcome.winner is None:
        text = phrase("Walkover: nobody came")
    else:
        text = phrase("Walkover in favour of {side}", side=SideName(state.outcome.winner))
    articles, cause = terms.ruleset.articles, None
    if event.cause == "withdrawal":
        cause = phrase("the dupla withdrew")
    elif event.cause_match is not None:
        cause = phrase("disqualification in match {n}", n=event.cause_match)
    article = articles.referee if event.cause == "disqualification" else articles.unforeseen
    return state, Remark(Topic.RULING, text, article, cause)


def _take_result(terms: Terms, state: MatchState, event: Result) -> tuple[MatchState, Remark]:
    reason = Reason(event.reason or Reason.SCORE)
    stated = None if event.games_won is None else tuple(event.games_won)
    placings = tuple(event.placings or ())
    if event.winner in state.out_of_play or placings[:1] not in ((), (event.winner,)):
        fault = phrase("The winner must be first in the order, and still in the game.")
        raise Refusal("invalid_score", terms.ruleset.articles.victory, fault)
    if stated is not None:
        _check_games_won(terms, state, event.winner, stated, reason)
    articles = terms.ruleset.articles
    remark = Remark(
        Topic.SCORE,
        phrase("Result written down: {side} won", side=SideName(event.winner)),
        articles.clock if reason is Reason.TIME else articles.victory,
        None if stated is None else phrase("{score} in games", score=spell_score(stated)),
    )
    return state.finished(Outcome(event.winner, reason, stated, placings)), remark


def _check_games_won(
    terms: Terms, state: MatchState, winner: int, stated: tuple[int, ...], reason: Reason
) -> None:
    needed = terms.options.games_to_win
    others = [games for side, games in enumerate(stated) if side != winner]
    fewest = max(others) if reason is Reason.TIME else needed
    if min(stated) < 0 or max(others) >= needed or not fewest <= stated[winner] <= needed:
        fault = phrase(
            "In a best of {best_of}, {side} cannot win with {score} in games.",
            best_of=terms.options.best_of,
            side=SideName(winner),
            score=spell_score(stated),
        )
    elif any(said < kept for said, kept in zip(stated, state.games_won, strict=True)):
        fault = phrase(
            "The record already stands at {score} in games.", score=spell_score(state.games_won)
        )
    else:
        return
    raise Refusal("invalid_score", terms.ruleset.articles.victory, fault)
