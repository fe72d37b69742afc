"""The stored stages, as the formats read them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from math import inf

from rules.game import Json
from rules.length import Length
from tournaments.formats.advancement import BYE, Occupant, Status
from tournaments.formats.fixtures import Phase
from tournaments.formats.graph import Graph
from tournaments.formats.history import History, Meeting
from tournaments.formats.lots import Entrant
from tournaments.formats.stage_histories import StageHistories, chained
from tournaments.models import Draw, Side, Tournament
from tournaments.queries.matches.conduct import expulsions
from tournaments.text.spelling import fold_name


def stage_histories_of(tournament: Tournament, before: Draw | None = None) -> StageHistories:
    """With `before`, as if that draw and the later ones had not been made."""
    published = Draw.objects.published_in(tournament)
    draws = list(published.filter(id__lt=before.id) if before else published)
    columns = "id", "number", "seed", "club", "category", "withdrawn_after"
    entries = [*tournament.entries.signed_up().values_list(*columns, named=True)]
    entrants = [
        Entrant(e.id, e.number, e.seed, fold_name(e.club), category=e.category, club_name=e.club)
        for e in entries
    ]
    withdrawn = [(e.id, e.withdrawn_after) for e in entries if e.withdrawn_after is not None]
    expelled = [*expulsions().filter(tournament=tournament).values_list("entry", "after_draw")]
    meetings, returning, disqualified_in = _meetings(tournament, draws)
    stages = {stage.number: stage for stage in tournament.stages.all()}
    graph = Graph([stage.format for stage in stages.values()])

    histories = []
    for number, stage in stages.items():
        own = [draw for draw in draws if draw.stage_id == stage.id]
        # What an entry had earned when the next stage was drawn stands, though it leaves later.
        closing = (draw.id for draw in draws if draw.stage.number in graph.closing(number))
        closed_at = min(closing, default=before.id if before else inf)
        in_a_match = (disqualified_in[stages[each].id] for each in graph.leading_to(number))
        history = History(
            entrants,
            layouts=[draw.layout for draw in own],
            meetings=meetings[stage.id],
            seed=own[0].seed if own else 0,
            disqualified=_gone_before(closed_at, expelled).union(*in_a_match),
            withdrawn=_gone_before(closed_at, withdrawn),
            reentries=frozenset(returning[stage.id]),
            is_kept=bool(own) and own[0].basis is None and number not in graph.openings,
        )
        histories.append((stage.format, history))
    return chained(histories)


def _gone_before(draw_id: float, departures: Iterable[tuple[int, int]]) -> frozenset[int]:
    """Each departure is an entry's id, and that of the last draw published when it left."""
    return frozenset(entry for entry, after in departures if after < draw_id)


def _meetings(
    tournament: Tournament, draws: list[Draw]
) -> tuple[dict[int, list[Meeting]], dict[int, set[int]], dict[int, set[int]]]:
    """By stage: its meetings, the indexes of those whose loser returns, and the disqualified."""
    occupants: dict[int, list[Occupant]] = defaultdict(list)
    disqualified: dict[int, set[int]] = defaultdict(set)
    sides = Side.objects.filter(match__draw__in=draws)
    for match, stage, entry, bye, is_out in sides.values_list(
        "match", "match__stage", "entry", "bye", "disqualified"
    ):
        occupants[match].append(BYE if bye else entry)
        if is_out:
            disqualified[stage].add(entry)

    meetings: dict[int, list[Meeting]] = defaultdict(list)
    returning: dict[int, set[int]] = defaultdict(set)
    fields = (
        "id",
        "stage_id",
        "number",
        "round",
        "phase",
        "finishers",
        "places",
        "status",
        "state",
        "options",
        "loser_returns",
        "has_begun",
    )
    for row in tournament.matches.filter(draw__in=draws).values_list(*fields, named=True):
        if row.loser_returns:
            returning[row.stage_id].add(len(meetings[row.stage_id]))
        meetings[row.stage_id].append(
            Meeting(
                row.round,
                occupants[row.id],
                row.finishers,
                row.places,
                Status(row.status),
                row.state,
                _length_of(row.options, tournament),
                row.number,
                is_playoff=row.phase == Phase.PLAYOFF,
                has_begun=row.has_begun,
            )
        )
    return meetings, returning, disqualified


def _length_of(options: Json, tournament: Tournament) -> Length:
    """With fixed hands it has no target, but a walkover counts the game's usual one."""
    length = Length.of(options)
    if length.fixed_hands and length.target is None:
        return replace(length, target=tournament.terms.first_game.summary()["target"])
    return length
