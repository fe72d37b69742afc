"""Where what is stored differs from what the records give."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from django.db.models import F
from django.utils.translation import gettext as _

from rules.game import Json
from rules.phrases import Voice
from rules.refusal import Refusal
from rules.terms import Terms
from scoring import Record, summarise
from tournaments.formats.advancement import Status, finishers_of
from tournaments.models import Event, Match, Tournament


def disagreements(tournament: Tournament) -> Iterator[tuple[int, str]]:
    """Each with its match's number."""
    matches = tournament.matches.published().with_sides().in_bulk()
    bodies = defaultdict(list)
    events = Event.objects.filter(match__tournament=tournament, sheet=F("match__sheet"))
    for match_id, body in events.values_list("match", "body").iterator():
        bodies[match_id].append(body)
    for match in matches.values():
        for said in _faults(tournament, match, bodies[match.id], matches):
            yield match.number, said


def _faults(
    tournament: Tournament, match: Match, bodies: Sequence[Json], matches: Mapping[int, Match]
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
        if side.source_id:
            fed = matches[side.source_id].finishers[side.source_rank]
            compared[f"entries.{side.index}"] = side.occupant, fed
    for name, (stored, replayed) in compared.items():
        if stored != replayed:
            said = _("{name} is stored as {stored}, and the records give {replayed}")
            yield said.format(name=name, stored=stored, replayed=replayed)
