"""The clock's events, and who wins when time is up."""

from dataclasses import replace
from datetime import timedelta

from rules.events import Extend, Pause, Resume, Start
from rules.game import Remark, Topic
from rules.phrases import phrase
from rules.refusal import Refusal
from rules.terms import Terms
from scoring.state import MatchState, Outcome, Reason


def work_clock(
    terms: Terms, state: MatchState, event: Start | Pause | Resume | Extend, open_time: timedelta
) -> tuple[MatchState, Remark]:
    clock, article = state.clock, terms.ruleset.articles.clock
    match event:
        case Start():
            if clock.started:
                raise Refusal("not_applicable", article, phrase("The match has already started."))
            state = replace(state, game=state.game.dealt_by(event.dealer))
            clock = clock.start(open_time, timedelta(seconds=event.elapsed or 0))
            text = phrase("The match starts")
        case Pause():
            if not clock.started or clock.is_paused:
                raise Refusal("not_applicable", article, phrase("The clock is not running."))
            clock, text = clock.pause(open_time), phrase("Clock paused")
        case Resume():
            if not clock.is_paused:
                raise Refusal("not_applicable", article, phrase("The clock is not paused."))
            clock, text = clock.resume(open_time), phrase("Clock resumed")
        case Extend():
            extra = timedelta(seconds=event.seconds)
            state = replace(state, time_called=False)
            clock, text = clock.extend(extra), phrase("Extra time: {time}", time=extra)
    remark = Remark(Topic.PROCEDURE, text, None if clock.limit is None else article)
    return replace(state, clock=clock), remark


def call_time(terms: Terms, state: MatchState, open_time: timedelta) -> tuple[MatchState, Remark]:
    article = terms.ruleset.articles.clock
    if state.clock.limit is None:
        raise Refusal("time_not_up", article, phrase("This match has no time limit."))
    if not state.clock.is_up(open_time):
        raise Refusal("time_not_up", article, phrase("The time is not up yet."))
    state = end_if_time_is_up(terms, replace(state, time_called=True), open_time)
    level = phrase("level, so play goes on until a side leads") if state.outcome is None else None
    return state, Remark(Topic.RULING, phrase("Time called"), article, level)


def end_if_time_is_up(terms: Terms, state: MatchState, open_time: timedelta) -> MatchState:
    clock_decides = state.time_called or terms.options.at_time_limit == "finish_hand"
    if not clock_decides or not state.clock.is_up(open_time):
        return state
    if state.leader is not None:
        return state.finished(Outcome(state.leader, Reason.TIME))
    is_a_draw = terms.options.length.has_level_games
    return state.finished(Outcome(None, Reason.DRAW)) if is_a_draw else state
