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
from rules.length import Length
from rules.phrases import SideName, phrase
from rules.placings import Order
from rules.refusal import Refusal
from rules.sanctions import Sanction
from rules.terms import Terms
from scoring.results import take_result
from scoring.state import MatchState, Outcome, Reason
from scoring.ties import settle_order
from scoring.timekeeping import call_time, end_if_time_is_up, work_clock


def fold(
    terms: Terms, state: MatchState, event: Event, open_time: timedelta
) -> tuple[MatchState, Remark]:
    if state.outcome is not None and isinstance(event, Order):
        return settle_order(terms, state, event)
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
            return take_result(terms, state, event)
    return _play(terms, state, event, open_time)


def _play(
    terms: Terms, state: MatchState, event: Event, open_time: timedelta
) -> tuple[MatchState, Remark]:
    if event.game not in (None, state.game_number):
        said = phrase("That belongs to game {n}, which is not the one in play.", n=event.game)
        raise Refusal("not_applicable", terms.ruleset.articles.victory, said)
    step = state.game.apply(event)
    state = replace(state, game=step.after)
    penalty = step.remark.penalty
    if penalty and penalty.sanction.ends_match:
        reason = (
            Reason.DISQUALIFICATION if penalty.sanction is Sanction.DISQUALIFY else Reason.SANCTION
        )
        return _remove(terms, state, [penalty.side], reason), step.remark
    if state.game.is_over:
        state = _close_game(terms, state)
    # Nobody runs out the clock by fouling.
    fouler_leads = penalty is not None and penalty.side == state.leader
    is_played_again = fouler_leads and terms.ruleset.replays_the_leaders_foul
    if step.ends_hand and state.outcome is None and not is_played_again:
        state = end_if_time_is_up(terms, state, open_time)
        if state.outcome is not None and step.after.is_over:
            state = replace(state, game=step.after)  # no next game began
    return state, step.remark


def _substitute(terms: Terms, state: MatchState, event: Substitution) -> Remark:
    article = terms.ruleset.articles.substitution
    if state.game.has_begun:
        raise Refusal("not_applicable", article, phrase("A player is replaced only between games."))
    text = phrase("Substitution in {side}", side=SideName(event.side))
    change = phrase("{coming} comes in for {leaving}", coming=event.coming, leaving=event.leaving)
    return Remark(Topic.PROCEDURE, text, article, change)


def _close_game(terms: Terms, state: MatchState) -> MatchState:
    won = tuple(games + (side == state.game.winner) for side, games in enumerate(state.games_won))
    state = replace(state, games=(*state.games, state.game.score), games_won=won)
    outcome = _outcome_by_games(terms.options.length, state)
    return state.finished(outcome) if outcome else replace(state, game=state.game.next_game())


def _outcome_by_games(length: Length, state: MatchState) -> Outcome | None:
    won = {side: n for side, n in enumerate(state.games_won) if side not in state.removed}
    most, next_most = sorted(won.values(), reverse=True)[:2]
    all_were_played = len(state.games) >= length.games
    if length.fixed_games or length.has_level_games:
        is_over = all_were_played or (not length.fixed_games and most == length.games_to_win)
    else:
        is_over = most == length.games_to_win  # among many sides, that may take more games
    if is_over and most > next_most:
        return Outcome(max(won, key=won.__getitem__), Reason.SCORE)
    return Outcome(None, Reason.DRAW) if is_over and length.may_be_drawn else None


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
    return _close_game(terms, state) if state.game.is_over else state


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
