"""Where what is stored differs from what the records give."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from django.db.models import F

from rules.game import Json
from rules.phrases import Voice
from rules.refusal import Refusal
from rules.terms import Terms
from scoring import Record, summarise
from tournaments.formats.advancement import Occupant, Status, finishers_of
from tournaments.models import Event, Match, Side, Tournament
from tournaments.text.wording import gettext as _

_MATCHES_AT_ONCE = 500


def disagreements(
    tournament: Tournament, among: Collection[int] | None = None
) -> Iterator[tuple[int, str]]:
    """Each with its match's number. `among` limits it to a few matches, by id."""
    published = tournament.matches.published()
    chosen = published if among is None else published.filter(id__in=among)
    sources = Side.objects.filter(match__in=chosen).values("source")
    finishers = dict(tournament.matches.filter(id__in=sources).values_list("id", "finishers"))
    bodies = defaultdict(list)
    events = Event.objects.filter(match__in=chosen, sheet=F("match__sheet"))
    for match_id, body in events.values_list("match", "body").iterator():
        bodies[match_id].append(body)
    for match in chosen.with_sides().iterator(_MATCHES_AT_ONCE):
        for said in _faults(tournament, match, bodies[match.id], finishers):
            yield match.number, said


def _faults(
    tournament: Tournament,
    match: Match,
    bodies: Sequence[Json],
    finishers: Mapping[int, list[Occupant]],
) -> Iterator[str]:
    try:
        state = summarise(Record(Terms.of(tournament.ruleset, match.options)).extend(bodies))
    except Refusal as refusal:
        yield _("its record is refused: {reason}").format(reason=Voice(_).say(refusal.reason))
        return
    # A later release may add fields to the state, which an older match need not have.
    compared = {name: (value, state.get(name)) for name, value in match.state.items()}
    compared["event_count"] = match.event_count, len(bodies)
    is_over = state["status"] == "finished"
    if match.status != Status.SKIPPED:
        compared["finished"] = match.status == Status.FINISHED, is_over
    status = Status.FINISHED if is_over else Status(match.status)
    compared["finishers"] = match.finishers, finishers_of(match.occupants, state, status)
    for side in match.side_rows:
        if side.source_id and side.source_rank is not None:
            fed = finishers[side.source_id][side.source_rank]
            compared[f"entries.{side.index}"] = side.occupant, fed
    for name, (stored, replayed) in compared.items():
        if stored != replayed:
            said = _("{name} is stored as {stored}, and the records give {replayed}")
            yield said.format(name=name, stored=stored, replayed=replayed)
