"""A tournament's stages together: who reaches each one, and what can be drawn next."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rules.phrases import Phrase, phrase
from rules.refusal import Refusal
from tournaments.formats.fixtures import entries_in
from tournaments.formats.format import Format
from tournaments.formats.graph import Graph
from tournaments.formats.history import History, Meeting
from tournaments.formats.knockouts.consolation import losers_of
from tournaments.formats.leagues.playoff import Playoff
from tournaments.formats.lots import Entrant, Pots, with_seeds_closed_up
from tournaments.formats.plans import check_plan
from tournaments.formats.reseating import Basis
from tournaments.formats.sources import Source

StageHistories = Sequence[tuple[Format, History]]
"""Every stage of a tournament, drawn or not, in the plan's order."""
PODIUM = 3
_STILL_TO_PLAY = phrase("There is nothing to draw while matches are still to be played.")
_UNDER_APPEAL = phrase("The next draw waits for an appeal to be judged.")
_TOO_FEW = phrase("A draw takes at least two duplas.")
_ALL_DRAWN = phrase("Everything has been drawn.")


def graph_of(histories: StageHistories) -> Graph:
    return Graph([stage for stage, _history in histories])


def chained(stages: StageHistories) -> StageHistories:
    """Given each history with everyone signed up as its entrants, keep those who reached it."""
    graph, histories = graph_of(stages), list[tuple[Format, History]]()
    for number, (stage, history) in enumerate(stages, 1):
        source = graph.sources[number]
        if source.stage is None:
            history = replace(history, entrants=_admitted(history.entrants, source))
        else:
            history = _fed([*histories, *stages[len(histories) :]], graph, number)
        is_closed = any(stages[later - 1][1].layouts for later in graph.closing(number))
        cuts = frozenset(_cuts(graph, number, history))
        histories.append((stage, replace(history, cuts=cuts, is_closed=is_closed)))
    return histories


def _admitted(everyone: Sequence[Entrant], source: Source) -> Sequence[Entrant]:
    """Seeds are given within a category, or through all of them."""
    categories = {each.category for each in everyone}
    admitted = {name for name in categories if source.admits(name)}
    entrants = [each for each in everyone if each.category in admitted]
    return with_seeds_closed_up(entrants) if len(categories) > 1 else entrants


def _fed(histories: StageHistories, graph: Graph, number: int) -> History:
    source, history = graph.sources[number], histories[number - 1][1]
    is_awaited = not _has_settled(source, *histories[(source.stage or 0) - 1])
    is_known = not is_awaited or not source.waits_for_the_end
    sent = [each for pot in _due_to(histories, graph, number) for each in pot] if is_known else []
    drawn = entries_in(history.layouts[0]) if history.layouts else []
    gone = history.out - {*drawn}
    entrants = with_seeds_closed_up([each for each in sent if each.id not in gone])
    if drawn:
        earned = {entrant.id: entrant for entrant in entrants}
        entrants = [earned.get(e) or replace(history.by_id[e], seed=None) for e in drawn]
    if source.waits_for_the_end and len(graph.closing(source.stage or 0)) > 1:
        # One that left once another division was drawn had earned this one, and is last in it.
        entrants += [replace(each, seed=None) for each in sent if each.id in gone]
    return replace(history, entrants=entrants, is_awaited=is_awaited)


def _has_settled(source: Source, before: Format, earlier: History) -> bool:
    if not earlier.layouts:
        return False
    if source.losers_of_round is None:
        return before.is_over(earlier)
    losers = losers_of(earlier, source.losers_of_round)
    return all(each.is_over for each in losers.meetings) and (
        not losers.may_grow or before.is_over(earlier)
    )


def _earned(histories: StageHistories, source: Source) -> Pots:
    """By the results as they stand."""
    before, earlier = histories[(source.stage or 0) - 1]
    if source.losers_of_round:
        return [losers_of(earlier, source.losers_of_round).entrants]
    return before.placed_at(earlier, source.places) if source.places else before.qualifiers(earlier)


def _due_to(histories: StageHistories, graph: Graph, number: int) -> Pots:
    """A sibling's draw may have been kept through a correction. Whoever it holds is not sent here
    too, and whoever it left out comes instead."""
    source = graph.sources[number]
    pots = _earned(histories, source)
    kept = [n for n in graph.siblings_of(number) if histories[n - 1][1].is_kept]
    held = _drawn_in(histories, kept)
    if all(each.id not in held for pot in pots for each in pot):
        return pots
    theirs = (each for n in kept for pot in _earned(histories, graph.sources[n]) for each in pot)
    left_out = (each for each in theirs if each.id not in held | histories[number - 1][1].out)
    mended = ([next(left_out, None) if e.id in held else e for e in pot] for pot in pots)
    return [[each for each in pot if each] for pot in mended]


def _drawn_in(histories: StageHistories, numbers: Iterable[int]) -> set[int]:
    first_draws = (layout for n in numbers for layout in histories[n - 1][1].layouts[:1])
    return {entry for layout in first_draws for entry in entries_in(layout)}


def _cuts(graph: Graph, number: int, history: History) -> Iterator[int]:
    taken: set[int] = set()
    for follower in graph.followers_of(number):
        places = {*graph.places_taken_by(follower)}
        taken |= places
        yield from (place for place in places if place + 1 not in places)
        yield from (place - 1 for place in places if place - 1 not in places)
        if graph.sources[follower].takes_qualifiers:
            yield graph[number].advance or 0  # past it, only the best go on
    has_groups = bool(history.layouts) and graph[number].table_count(history) > 1
    podium = range(1, (1 if has_groups else PODIUM) + 1)
    yield from (place for place in podium if place not in taken)


def meetings_behind(histories: StageHistories, number: int) -> list[Meeting]:
    """All on whose results that stage's next draw stands."""
    graph = graph_of(histories)
    found = [*histories[number - 1][1].meetings]
    for each in graph.leading_to(number)[1:]:
        source = graph.sources[each]
        earlier = histories[(source.stage or 0) - 1][1]
        nth = source.losers_of_round
        found += losers_of(earlier, nth).meetings if nth else earlier.meetings
    return found


def obstacle_to_drawing(histories: StageHistories, number: int) -> Phrase | None:
    (stage, history), behind = histories[number - 1], meetings_behind(histories, number)
    if not all(meeting.is_over for meeting in behind):
        return _STILL_TO_PLAY
    if any(meeting.state["open_appeals"] for meeting in behind):
        return _UNDER_APPEAL
    if history.is_awaited and not history.layouts:
        return _why_it_is_awaited(histories, number)
    elsewhere = () if history.layouts else graph_of(histories).siblings_of(number)
    if _drawn_in(histories, elsewhere).intersection(history.by_id):
        return _STILL_TO_PLAY  # that draw is held, and has yet to follow a correction
    if len(stage.for_next_draw(history).to_draw(history)) >= 2:
        return None
    return _ALL_DRAWN if history.layouts else _TOO_FEW


def _why_it_is_awaited(histories: StageHistories, number: int) -> Phrase:
    source = graph_of(histories).sources[number]
    before, earlier = histories[(source.stage or 0) - 1]
    if source.losers_of_round and earlier.layouts:
        return phrase("That stage waits until those who had a bye have played too.")
    if isinstance(before.for_next_draw(earlier), Playoff):
        return phrase("That stage waits for a play-off in stage {n}.", n=source.stage)
    return phrase("That stage waits for an earlier one.")


def ready_to_draw(histories: StageHistories) -> list[int]:
    numbers = range(1, len(histories) + 1)
    return [number for number in numbers if obstacle_to_drawing(histories, number) is None]


def next_to_draw(histories: StageHistories, asked: int | None = None) -> int:
    """The number of that stage or of the first that is ready, or a refusal that says why not."""
    if asked is not None and not 1 <= asked <= len(histories):
        raise Refusal("nothing_to_draw", None, phrase("There is no stage {n}.", n=asked))
    obstacles = []
    for number in [asked] if asked else range(1, len(histories) + 1):
        if (obstacle := obstacle_to_drawing(histories, number)) is None:
            return number
        obstacles.append(obstacle)
    most_telling = (each for each in (_STILL_TO_PLAY, _UNDER_APPEAL, _TOO_FEW) if each in obstacles)
    raise Refusal("nothing_to_draw", None, next(most_telling, obstacles[0]))


def check_before_drawing(histories: StageHistories, number: int) -> None:
    """Until a category's first draw nobody knew how many would play. Later ones make do."""
    (stage, history), graph = histories[number - 1], graph_of(histories)
    if history.layouts:
        return
    if number in graph.openings:
        check_plan(graph.stages, {number: len(history.active)})
    stage.check_entrants(history)


def basis_of(histories: StageHistories, number: int) -> Basis | None:
    """What that stage's next draw stands on."""
    (stage, history), source = histories[number - 1], graph_of(histories).sources[number]
    pots: Pots | None = None
    if history.layouts:
        pots = stage.for_next_draw(history).basis(history)
    elif source.stage and histories[source.stage - 1][1].layouts:
        due = _due_to(histories, graph_of(histories), number)
        pots = [[each for each in pot if each.id not in history.out] for pot in due]
    return None if pots is None else [sorted(entrant.id for entrant in pot) for pot in pots]


def destinations_from(histories: StageHistories, number: int) -> dict[int, int]:
    """The stage to which each entry would go from that one, if it ended now."""
    graph = graph_of(histories)
    return {
        entrant.id: follower
        for follower in graph.followers_of(number)
        for pot in _earned(histories, graph.sources[follower])
        for entrant in pot
    }


def members_of(history: History) -> frozenset[int]:
    """Those in a stage's first draw or, before it, those who would be."""
    drawn = entries_in(history.layouts[0]) if history.layouts else None
    return frozenset(drawn or (each.id for each in history.active))
