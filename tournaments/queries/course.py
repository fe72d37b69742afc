"""The stored stages, as the formats read them."""

from collections import defaultdict

from tournaments.formats.advancement import BYE, Occupant, Status
from tournaments.formats.course import Course, chained
from tournaments.formats.history import History, Meeting
from tournaments.formats.lots import Entrant
from tournaments.models import Draw, Side, Tournament
from tournaments.queries.conduct import expulsions
from tournaments.spelling import fold_name


def course_of(tournament: Tournament, before: Draw | None = None) -> Course:
    """With `before`, as if that draw and the later ones had not been made."""
    published = Draw.objects.published_in(tournament)
    draws = list(published.filter(id__lt=before.id) if before else published)
    entries = list(tournament.entries.signed_up())
    entrants = [Entrant(e.id, e.number, e.seed, fold_name(e.club)) for e in entries]
    meetings, returning, disqualified_in = _meetings(tournament, draws)

    expelled = list(expulsions().filter(tournament=tournament).values_list("entry", "after_draw"))

    stages = []
    disqualified: frozenset[int] = frozenset()
    last_draw = 0
    for stage in tournament.stages.all():
        own = [draw for draw in draws if draw.stage_id == stage.id]
        last_draw = own[-1].id if own else last_draw
        disqualified |= disqualified_in[stage.id] | {
            e for e, after in expelled if after <= last_draw
        }
        history = History(
            entrants,
            layouts=[draw.layout for draw in own],
            meetings=meetings[stage.id],
            seed=own[0].seed if own else 0,
            disqualified=disqualified,
            withdrawn=frozenset(
                e.id
                for e in entries
                if e.withdrawn_after is not None and e.withdrawn_after <= last_draw
            ),
            reentries=frozenset(returning[stage.id]),
        )
        stages.append((stage.format, history))
    return chained(stages)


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
        "round",
        "finishers",
        "places",
        "status",
        "state",
        "options",
        "loser_returns",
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
                row.options["best_of"],
            )
        )
    return meetings, returning, disqualified
