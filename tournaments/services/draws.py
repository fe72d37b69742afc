"""Drawing a stage, publishing the draw and taking it back."""

import secrets
from collections.abc import Callable
from functools import cache

from django.utils.translation import gettext as _

from rules.game import Json
from rules.terms import Terms
from scoring import Record, summarise
from tournaments.formats.advancement import BYE, Occupant, Status, finishers_of, status_of
from tournaments.formats.fixtures import Feed, Phase
from tournaments.formats.lots import Entrant
from tournaments.models import Draw, LogEntry, Match, Publication, Side, Stage
from tournaments.queries.roles import Actor
from tournaments.services.problems import Conflict, refusals_as
from tournaments.services.tables import fit_tables
from tournaments.services.writing import Write, writing

MAX_SEED = 2**53 - 1  # what JSON carries exactly


def draw(
    tournament_id: int, actor: Actor, *, seed: int | None = None, publish: bool = False
) -> Draw:
    """Draw anew; but asked only to publish, with a draft waiting, publish that draft."""
    with writing(tournament_id, actor) as write:
        if write.tournament.published:
            raise Conflict("nothing_to_draw", _("The draw is already published."))
        made = _draft(write) if publish and seed is None else None
        if made is None:
            made = _make_draft(write, secrets.randbelow(1_000_000) if seed is None else seed)
        if publish:
            _publish(write, made)
    return made


def publish_draft(tournament_id: int, actor: Actor, draw_id: int) -> None:
    """Publish the draft that the organizer saw, and no other."""
    with writing(tournament_id, actor) as write:
        draft = _draft(write)
        if draft is not None and draft.id == draw_id:
            _publish(write, draft)
        elif not write.tournament.matches.published().filter(draw_id=draw_id).exists():
            raise Conflict("stale", _("That draft is out of date. Check the draw again."))


def retract_draw(tournament_id: int, actor: Actor) -> None:
    with writing(tournament_id, actor) as write:
        matches = write.tournament.matches.published()
        if not write.tournament.published:
            raise Conflict("nothing_to_retract", _("No draw is published."))
        if matches.filter(status__in=[Status.PLAYING, Status.FINISHED]).exists():
            raise Conflict("already_begun", _("Play has begun, so the draw cannot be taken back."))
        published = Draw.objects.get(
            stage__tournament=write.tournament, publication=Publication.PUBLISHED
        )
        write.tournament.tables.update(match=None)
        _set_publication(write, published, Publication.RETRACTED)
        write.tournament.published = False
        write.log(LogEntry.Kind.RETRACT, draw=published.id)


def discard_draft(write: Write) -> None:
    """A draft holds nothing that a person entered, and the log keeps its layout."""
    if draft := _draft(write):
        draft.delete()


def refresh_match_options(write: Write, stage: Stage) -> None:
    """A match keeps the options under which it was first written to."""
    opening = _openings(write, stage)
    unplayed = stage.matches.filter(event_count=0).exclude(publication=Publication.RETRACTED)
    for round_number, phase in set(unplayed.values_list("round", "phase")):
        options, state = opening(round_number, Phase(phase))
        unplayed.filter(round=round_number, phase=phase).update(
            options=options, state=state, version=write.tournament.version
        )


def _draft(write: Write) -> Draw | None:
    drafts = Draw.objects.filter(stage__tournament=write.tournament, publication=Publication.DRAFT)
    return drafts.first()


def _make_draft(write: Write, seed: int) -> Draw:
    entrants = [Entrant(e.id, e.number, e.seed) for e in write.tournament.entries.signed_up()]
    if len(entrants) < 2:
        raise Conflict("nothing_to_draw", _("A draw takes at least two duplas."))
    stage = write.tournament.stages.get()
    with refusals_as(Conflict):
        layout = stage.format.draw(entrants, seed)
    discard_draft(write)
    made = stage.draws.create(seed=seed, layout=layout, drawn_at=write.now)
    _create_matches(write, made)
    write.log(LogEntry.Kind.DRAW, draw=made.id, stage=stage.number, seed=seed, layout=layout)
    return made


def _openings(write: Write, stage: Stage) -> Callable[[int, Phase], tuple[Json, Json]]:
    """By round: a match's options, and its state before any event."""
    ruleset = write.tournament.ruleset

    @cache
    def opening(round_number: int, phase: Phase) -> tuple[Json, Json]:
        terms = Terms.of(ruleset, stage.format.match_options(ruleset, round_number, phase))
        return terms.options.model_dump(mode="json"), summarise(Record(terms))

    return opening


def _create_matches(write: Write, made: Draw) -> None:
    opening = _openings(write, made.stage)
    matches: list[Match] = []
    sides: list[Side] = []
    for number, fixture in enumerate(made.stage.format.fixtures(made.layout), 1):
        options, state = opening(fixture.round, fixture.phase)
        match = Match(
            tournament=write.tournament,
            stage=made.stage,
            draw=made,
            number=number,
            round=fixture.round,
            phase=fixture.phase,
            section=fixture.section,
            places=fixture.places,
            options=options,
            state=state,
            version=write.tournament.version,
        )
        occupants: list[Occupant] = []
        for index, source in enumerate(fixture.sources):
            side = Side(match=match, index=index)
            if isinstance(source, Feed):
                side.source, side.source_rank = matches[source.fixture], source.rank
                side.source_number = side.source.number
                side.seat(side.source.finishers[source.rank])
            else:
                side.seat(BYE if source is None else source)
            sides.append(side)
            occupants.append(side.occupant)
        match.status = status = status_of(occupants, state, begun=False, held=False)
        match.finishers = finishers_of(occupants, state, status)
        matches.append(match)
    Match.objects.bulk_create(matches)
    Side.objects.bulk_create(sides)


def _publish(write: Write, draft: Draw) -> None:
    _set_publication(write, draft, Publication.PUBLISHED)
    write.tournament.published = True
    write.log(LogEntry.Kind.PUBLISH, draw=draft.id)
    fit_tables(write)


def _set_publication(write: Write, made: Draw, publication: Publication) -> None:
    made.publication = publication
    made.save()
    made.matches.update(publication=publication, version=write.tournament.version)
    write.change_layout()
