"""A paper súmula, as someone types it, turned into the events that make a record agree with it."""

import re
from collections.abc import Sequence

from rules.events import Start, Walkover
from rules.game import Json, Score
from rules.length import Length
from rules.phrases import Phrase, phrase, spell_score
from rules.placings import agrees_with_score, check_order
from rules.refusal import Refusal
from rules.terms import Terms
from scoring.record import Record
from scoring.state import MatchState

MAX_TYPED_LENGTH = 200
_FIGURE = re.compile(r"[0-9]+")
_LARGE_FIGURE = re.compile(r"((?<![0-9\s])\s*[-–]\s*|(?<=\s)[-–])?([0-9]+(?:\.[0-9]{3}(?![0-9]))?)")
"""A dash is a minus after a separator, or with a space before it alone: not in `12-7`, `12 - 7`."""
_BETWEEN_FIGURES = re.compile(r"[\sxX×*aAeE:/,;.+()\-–]*")
_HALF_A_SCORE = re.compile(
    r"(?i)(^|[,;/])\s*[x×]|[x×]\s*([,;/]|$)|[x×]\s+[0-9.]+[x×]|[x×][0-9.]+\s+[x×]"
)
"""`12x 9x 12x3` has two blanks, and is not 12x9 and 12x3."""
_EXAMPLE_TARGET = 15


def read_scores(typed: str, sides: int, *, are_large: bool = False) -> list[Score]:
    """`12x7, 9 a 12` and `12 7 9 12` are the same two scores. Large ones may be `3.050 x -200`."""
    if len(typed) > MAX_TYPED_LENGTH:
        reason = phrase("A score has at most {n} characters.", n=MAX_TYPED_LENGTH)
        raise Refusal("invalid_score", None, reason)
    found = _LARGE_FIGURE.findall(typed) if are_large else [("", n) for n in _FIGURE.findall(typed)]
    figures = [int(digits.replace(".", "")) * (-1 if minus else 1) for minus, digits in found]
    legible = _BETWEEN_FIGURES.fullmatch(_FIGURE.sub("", typed))
    if not legible or not figures or len(figures) % sides or _HALF_A_SCORE.search(typed):
        reason = phrase(
            "“{typed}” is no score. Give each side its figure, even a 0, with an x between them.",
            typed=typed[:40],
        )
        raise Refusal("invalid_score", None, reason)
    return [tuple(figures[first : first + sides]) for first in range(0, len(figures), sides)]


def example_score(terms: Terms) -> str:
    """A finished game under these terms, as it would be typed."""
    blank, target = Record(terms), terms.first_game.summary()["target"] or _EXAMPLE_TARGET
    target = terms.options.fixed_hands or target
    behind = target * 7 // 12
    for score in ((target, lost) for lost in (behind, behind - 1, behind // 10 * 10, 0)):
        if blank.accepts({"type": "game", "score": [*score]}):
            return "x".join(map(str, score))
    return "1x0"


def events_for_scores(record: Record, scores: Sequence[Score], *, on_time: bool) -> list[Json]:
    """One small score is the games won, unless the match ended on time: then it is tentos."""
    if not scores:
        raise Refusal("invalid_score", None, phrase("Fill in the score."))
    if len(scores) == 1 and not on_time and _is_in_games(record.terms.options.length, scores[0]):
        return _events_for_games_won(record, scores[0])
    paper = _read_alone(record, scores, on_time=on_time)
    games = paper.state.games
    record, events = _rewound(record, games, keep_at_most=len(scores) - 1)
    for number in range(len(record.state.games) + 1, len(scores) + 1):
        is_cut_short = on_time and number == len(scores)
        events.append(_written(record, scores[number - 1], is_cut_short=is_cut_short))
    if paper.state.outcome is None:
        events.append({"type": "result", "winner": paper.state.leader, "reason": "time"})
    return events


def _is_in_games(length: Length, score: Score) -> bool:
    """A single game of a few hands can really end 1 x 0, or 1 x 1."""
    if length.has_level_games and not length.has_games:
        return False
    return all(0 <= figure <= length.largest_win for figure in score)


def events_for_ending(record: Record, ending: Json) -> list[Json]:
    """A `result` or a `walkover`, in place of whatever contradicts it."""
    Record(record.terms).append(ending)
    voids: list[Json] = []
    while not record.accepts(ending):
        record = _undo_last_score(record, voids)
    return [*voids, ending]


def events_for_order(
    record: Record, order: Sequence[int], score: Sequence[int] | None
) -> list[Json]:
    """A table of more than two: `order` has its sides from first to last, without the absent."""
    left_out = [side for side in range(record.terms.options.sides) if side not in order]
    placings, state = [*order, *left_out], record.state
    if state.outcome and {*left_out} == {*state.absent}:
        settled = {"type": "order", "placings": placings}
        is_news = state.level or placings != state.placings
        if is_news and (score is None or (*score,) == state.game.score) and record.accepts(settled):
            return [settled]
        if score is None and state.games and _is_by_score(order, state):
            score = state.game.score
    events: list[Json] = []

    def write(event: Json) -> Record:
        events.append(event)
        return record.append(event)

    while (void := _void_of_absence(record, order)) or record.state.outcome is not None:
        record = write(void) if void and record.accepts(void) else _undo_last_score(record, events)
    stayed = [side for side in order if side not in record.state.removed]
    article = record.terms.ruleset.articles.victory
    if stayed != [*order[: len(stayed)]] or not stayed:
        raise Refusal("invalid_score", article, phrase("Whoever a ruling took out comes last."))
    if score is not None:
        check_order(stayed, score, article)
    if absent := [side for side in left_out if side not in record.state.removed]:
        record = write({"type": "walkover", "absent": absent})
    if score is not None and record.state.outcome is None:
        written = record.state.game.final_score(score)
        record = write(written | ({"placings": placings} if written["type"] == "game" else {}))
    if record.state.outcome is None:
        write({"type": "result", "winner": order[0], "placings": placings})
    return events


def _is_by_score(order: Sequence[int], state: MatchState) -> bool:
    stayed = [side for side in order if side not in state.removed]
    return agrees_with_score(stayed, state.game.score)


def _written(record: Record, score: Score, *, is_cut_short: bool) -> Json:
    game = record.state.game
    return game.written_score(score) if is_cut_short else game.final_score(score)


def _void_of_absence(record: Record, present: Sequence[int]) -> Json | None:
    for index, line in enumerate(record.lines):
        if line.stands and isinstance(line.event, Walkover) and {*line.event.absent} & {*present}:
            return {"type": "void", "event": index}
    return None


def _events_for_games_won(record: Record, won: Score) -> list[Json]:
    is_a_draw = len({*won}) == 1 and record.terms.options.length.may_be_drawn
    winner = None if is_a_draw else won.index(max(won))
    return events_for_ending(record, {"type": "result", "winner": winner, "games_won": [*won]})


def _read_alone(record: Record, scores: Sequence[Score], *, on_time: bool) -> Record:
    """The paper as a record of its own, refused unless it gives a winner."""
    terms, paper = record.terms, Record(record.terms)
    for number, score in enumerate(scores, 1):
        if paper.state.outcome is not None:
            fault = phrase("The match was decided before {score}.", score=spell_score(score))
            raise Refusal("invalid_score", terms.ruleset.articles.victory, fault)
        is_cut_short = on_time and number == len(scores)
        paper = paper.append(_written(paper, score, is_cut_short=is_cut_short))
        if len(paper.state.games) < number and not is_cut_short:
            fault = phrase(
                "{score} is no finished game. Only the last one may be, if time ran out.",
                score=spell_score(score),
            )
            raise Refusal("invalid_score", terms.ruleset.articles.victory, fault)
    if paper.state.outcome is None and not on_time:
        fault = _undecided(terms.options.length, paper.state)
        raise Refusal("invalid_score", terms.ruleset.articles.victory, fault)
    may_end_level = terms.options.length.has_level_games
    if paper.state.outcome is None and paper.state.leader is None and not may_end_level:
        fault = phrase("The score is level, so play goes on until a side leads.")
        raise Refusal("invalid_score", terms.ruleset.articles.clock, fault)
    return paper


def _undecided(length: Length, state: MatchState) -> Phrase:
    if length.fixed_games and len(state.games) < length.games:
        return phrase("This match has {n} games. Is one missing?", n=length.games)
    if length.fixed_games:
        return phrase("This match needs a winner, so one more game decides it.")
    return phrase(
        "In a best of {best_of}, {score} in games decides nothing. Is a game missing?",
        best_of=length.best_of,
        score=spell_score(state.games_won),
    )


def _rewound(
    record: Record, games: Sequence[Score], keep_at_most: int
) -> tuple[Record, list[Json]]:
    """Undo as little as leaves the match open, with no game that the paper contradicts."""
    voids: list[Json] = []
    while True:
        kept = record.state.games
        agrees = len(kept) <= keep_at_most and kept == tuple(games[: len(kept)])
        if agrees and record.state.outcome is None:
            return record, voids
        record = _undo_last_score(record, voids)


def _undo_last_score(record: Record, voids: list[Json]) -> Record:
    """Warnings and the clock's events are passed over: correcting a score leaves them standing."""
    for index in reversed(range(len(record.lines))):
        before, line = record.state_before(index), record.lines[index]
        moved = (before.game, before.games, before.outcome) != (
            line.state.game,
            line.state.games,
            line.state.outcome,
        )
        if line.stands and moved and not isinstance(line.event, Start):
            voids.append({"type": "void", "event": index})
            return record.append(voids[-1])
    raise AssertionError("an empty record agrees with any legal paper")
