"""Turning a draw's fixtures into matches, and keeping their options up to date."""

from collections.abc import Mapping, Sequence
from itertools import count

from django.db.models import Max

from rules.game import Json
from rules.terms import Terms
from scoring import Record, summarise
from tournaments.formats.advancement import BYE, Status, finishers_of, status_of
from tournaments.formats.fixtures import Feed, Fixture, Phase, RoundId, Section, priorities
from tournaments.formats.leagues.calendar import with_homes_shared
from tournaments.models import Draw, Match, Publication, Side, Stage
from tournaments.queries.draws.first_stages import graph_in
from tournaments.services.season.dating import date_matches
from tournaments.services.writing import Write


def blank_record(write: Write, stage: Stage, round_id: RoundId, sides: int) -> Record:
    ruleset = write.tournament.ruleset
    return Record(
        Terms.of(ruleset, stage.format.match_options(ruleset, round_id) | {"sides": sides})
    )


def _blank(write: Write, stage: Stage, round_id: RoundId, sides: int) -> Json:
    record = blank_record(write, stage, round_id, sides)
    return {"options": record.terms.options.as_stored(), "state": summarise(record)}


def create_matches(
    write: Write, draw: Draw, fixtures: Sequence[Fixture], existing: Mapping[int, Match] = {}
) -> list[Match]:
    """`existing` has, by index, the matches of those fixtures that need no new one."""
    if write.tournament.is_a_season:
        fixtures = with_homes_shared(fixtures, _homes_in(draw.stage, existing))
    numbers = count(_first_free_number(write, draw, len(fixtures) - len(existing)))
    blanks = {
        each: _blank(write, draw.stage, *each)
        for each in {(f.round, len(f.sources)) for f in fixtures}
    }
    matches: list[Match] = []
    sides: list[Side] = []
    for fixture, priority in zip(fixtures, priorities(fixtures), strict=True):
        if kept := existing.get(len(matches)):
            matches.append(kept)
            continue
        match = Match(
            tournament=write.tournament,
            stage=draw.stage,
            draw=draw,
            publication=draw.publication,
            number=next(numbers),
            round=fixture.round.number,
            phase=fixture.round.phase,
            section=fixture.round.section,
            group=fixture.group,
            places=fixture.places,
            priority=priority,
            not_before=draw.stage.start_of(fixture.round),
            version=write.tournament.version,
            **blanks[fixture.round, len(fixture.sources)],
        )
        own = [_side(match, index, source, matches) for index, source in enumerate(fixture.sources)]
        occupants = [side.occupant for side in own]
        match.status = status = status_of(occupants, match.state, begun=False, held=False)
        match.finishers = finishers_of(occupants, match.state, status)
        matches.append(match)
        sides += own
    created = Match.objects.bulk_create(each for each in matches if each.id is None)
    Side.objects.bulk_create(sides)
    date_matches(write, draw.stage)
    return created


def _homes_in(stage: Stage, matches: Mapping[int, Match]) -> dict[int, int | None]:
    homes = dict(Side.objects.filter(match__stage=stage, index=0).values_list("match", "entry"))
    return {index: homes.get(match.id) for index, match in matches.items()}


def _first_free_number(write: Write, draw: Draw, needed: int) -> int:
    """After all that its matches depend on. A dropped draft may have left a gap to fill."""
    standing = write.tournament.matches.exclude(publication=Publication.RETRACTED)
    behind = graph_in(write.tournament).leading_to(draw.stage.number)
    last = standing.filter(stage__number__in=behind).aggregate(last=Max("number"))["last"] or 0
    for taken in standing.filter(number__gt=last).values_list("number", flat=True):
        if taken > last + needed:
            break
        last = taken
    return last + 1


def _side(match: Match, index: int, source: int | Feed | None, earlier: Sequence[Match]) -> Side:
    side = Side(match=match, index=index)
    if isinstance(source, Feed):
        feeder = earlier[source.fixture]
        side.source, side.source_number, side.source_rank = feeder, feeder.number, source.rank
        side.seat(feeder.finishers[source.rank])
    else:
        side.seat(BYE if source is None else source)
    return side


def refresh_match_options(write: Write, stage: Stage) -> None:
    """A match keeps the options under which it was first written to."""
    unplayed = stage.matches.filter(event_count=0).exclude(publication=Publication.RETRACTED)
    # A Swiss bye has been scored already, by the options of its day.
    unplayed = unplayed.exclude(
        section=Section.SWISS, status=Status.SKIPPED, publication=Publication.PUBLISHED
    )
    kinds = unplayed.values_list("section", "round", "phase", "options__sides")
    for section, number, phase, sides in set(kinds):
        blank = _blank(write, stage, RoundId(Section(section), number, Phase(phase)), sides)
        in_round = unplayed.filter(section=section, round=number, options__sides=sides)
        in_round.update(**blank, version=write.tournament.version)
