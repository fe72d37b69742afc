"""Final places, title by title."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

from tournaments.formats.graph import Graph
from tournaments.formats.history import History
from tournaments.formats.stage_histories import StageHistories, graph_of, ready_to_draw


@dataclass(frozen=True, slots=True)
class Block:
    """Stages whose entries are ranked together: a title's last one, and those that lead only to it.

    A stage that feeds several titles makes a block of its own, for those who reach none.
    """

    stages: Sequence[int]
    is_a_title: bool
    top: int = 0
    """Where a title's own stage sends some places on: how many stand above those, and are the
    title. The rest come after whoever went on."""


@dataclass(frozen=True, slots=True)
class Finish:
    """Of one block."""

    block: Block
    places: dict[int, int]
    """Within it, for those decided so far. A disqualified entry has none."""
    places_ahead: int
    """In its category."""
    size: int
    """How many places it takes up."""
    forfeited: set[int]
    """Left by a match to which nobody came: such an entry gets its place but no prize."""
    is_over: bool


def finishes_of(histories: StageHistories, *, move_up: bool) -> list[Finish]:
    """By category, the best first. With `move_up`, nobody leaves a gap by being disqualified."""
    graph, finishes = graph_of(histories), list[Finish]()
    drawn = [(stage, history) for stage, history in histories if history.layouts]
    is_winding_up = bool(drawn) and all(stage.is_over(history) for stage, history in drawn)
    is_winding_up = is_winding_up and not ready_to_draw(histories)
    for opening in graph.openings:
        ahead = 0
        for block in blocks_from(graph, opening):
            finish = _finish(histories, graph, block, move_up, is_winding_up)
            finishes.append(replace(finish, places_ahead=ahead))
            ahead += finish.size
    return finishes


def places_of(finishes: Sequence[Finish]) -> dict[int, int]:
    """Each runs through its category."""
    return {
        entry: each.places_ahead + place
        for each in finishes
        for entry, place in each.places.items()
    }


def disqualified_in(histories: StageHistories) -> frozenset[int]:
    """A disqualification is from the whole event."""
    return frozenset().union(*(history.disqualified for _stage, history in histories))


def blocks_from(graph: Graph, number: int) -> list[Block]:
    """Whoever goes on comes ahead of whoever stops there, and the consoled come last."""
    followers = sorted(graph.followers_of(number), key=lambda n: _order_of(graph, n))
    going_on, consoled = (
        [
            block
            for follower in followers
            if graph.sources[follower].waits_for_the_end == waits
            for block in blocks_from(graph, follower)
        ]
        for waits in (True, False)
    )
    if graph.ends_a_title(number) and going_on:
        top = min(_order_of(graph, each) for each in graph.closing(number)) - 1
        return [Block([number], True, top), *going_on, Block([number], False, top)]
    if graph.ends_a_title(number):
        return [Block([number], is_a_title=True), *consoled]
    if len(going_on) == 1:
        return [replace(going_on[0], stages=[number, *going_on[0].stages]), *consoled]
    return [*going_on, Block([number], is_a_title=False), *consoled]


def _order_of(graph: Graph, number: int) -> int:
    """The best places first, and whoever lost later ahead of whoever lost sooner."""
    lost_in = graph.sources[number].losers_of_round
    return -lost_in if lost_in else min(graph.places_taken_by(number), default=0)


def _finish(
    histories: StageHistories, graph: Graph, block: Block, move_up: bool, is_winding_up: bool
) -> Finish:
    chain = [histories[number - 1] for number in block.stages]
    elsewhere = {*_gone_elsewhere(histories, graph, block)}
    disqualified = disqualified_in(histories)
    members = {each.id for _stage, history in chain for each in history.entrants} - elsewhere
    size = len(members - disqualified if move_up else members)
    drawn = [(stage, history) for stage, history in chain if history.layouts]
    following = chain[len(drawn)][1] if len(drawn) < len(chain) else None
    is_over = all(stage.is_over(history) for stage, history in drawn)
    if following and not drawn:
        is_over = _will_not_be_drawn(histories, graph, block.stages[0], is_winding_up)
    elif following:
        is_over = is_over and len(following.active) < 2
    forfeited = _forfeited(drawn[-1][1]) if drawn else set()

    ranks: dict[int, tuple[int, int, bool]] = {}
    provisional: dict[int, int] = {}
    for depth, (stage, history) in enumerate(drawn, 1):
        is_last = depth == len(chain) and block.is_a_title
        if not is_last and not stage.is_over(history):
            break
        going_on = {each.id for _later, later in chain[depth:][:1] for each in later.entrants}
        within = stage.places(history)
        if stage.is_over(history):
            last = len(history.entrants) + 1  # left before playing a match
            within = {each.id: within.get(each.id, last) for each in history.entrants}
        out_here = _without(within, going_on | elsewhere)
        ranks |= {entry: (-depth, place, entry in forfeited) for entry, place in out_here.items()}
        order = sorted(out_here.values())
        for entry, place in out_here.items():
            after_those_going_on = len(going_on) + bisect_left(order, place) + 1
            provisional[entry] = min(place, len(members)) if is_last else after_those_going_on
    if is_over and following:  # a lone qualifier wins
        for entry in following.by_id:
            ranks[entry] = -len(chain), 2 if entry in following.out else 1, False

    places = provisional
    if is_over and ranks:
        places = _ranked(ranks, disqualified if move_up else frozenset(), block.is_a_title)
    return Finish(block, _without(places, disqualified), 0, size, forfeited, is_over)


def _gone_elsewhere(histories: StageHistories, graph: Graph, block: Block) -> Iterator[int]:
    for number in block.stages:
        for follower in graph.followers_of(number):
            if follower not in block.stages:
                yield from histories[follower - 1][1].by_id
    stage, history = histories[block.stages[-1] - 1]
    if block.top and stage.is_over(history):
        pots = stage.placed_at(history, range(1, block.top + 1))
        at_the_top = {entrant.id for pot in pots for entrant in pot}
        yield from history.by_id.keys() - at_the_top if block.is_a_title else at_the_top


def _will_not_be_drawn(
    histories: StageHistories, graph: Graph, number: int, is_winding_up: bool
) -> bool:
    """Too few have come to it. More may sign up for a category while others are being played."""
    history, before = histories[number - 1][1], graph.sources[number].stage
    if before is None:
        return is_winding_up and len(history.active) < 2
    if not histories[before - 1][1].layouts:
        return _will_not_be_drawn(histories, graph, before, is_winding_up)
    return not history.is_awaited and len(history.active) < 2


def _without(places: dict[int, int], entries: Set[int]) -> dict[int, int]:
    return {entry: place for entry, place in places.items() if entry not in entries}


def _ranked(
    ranks: dict[int, tuple[int, int, bool]], ignored: frozenset[int], is_a_title: bool
) -> dict[int, int]:
    """Ties share a place: 1, 2, 3, 3, 5. If nobody won the final, nobody is first."""
    order = sorted(rank for entry, rank in ranks.items() if entry not in ignored)
    best = 2 if is_a_title and min(ranks.values())[1] > 1 else 1
    return {entry: max(best, bisect_left(order, rank) + 1) for entry, rank in ranks.items()}


def _forfeited(history: History) -> set[int]:
    """In a bracket only, where such a match is the end of the road."""
    return {
        entry
        for meeting in history.meetings
        if meeting.is_over and meeting.places[-1] is not None
        for entry in meeting.entries
        if entry not in meeting.finishers
    }
