"""Drawing a stage or a round, adjusting the draw, publishing it and taking it back."""

import secrets
from collections.abc import Sequence

from django.utils.translation import gettext as _

from tournaments.formats.course import Course, basis_of, next_to_draw
from tournaments.formats.fixtures import Layout, entries_in
from tournaments.formats.plans import check_plan
from tournaments.models import Draw, LogEntry, Publication, Role, Tournament
from tournaments.queries.course import course_of
from tournaments.queries.roles import Actor
from tournaments.services.advancement import Advancement
from tournaments.services.attendance import refuse_while_some_are_absent
from tournaments.services.consequences import Consent, conclude
from tournaments.services.fixtures import create_matches
from tournaments.services.problems import Conflict, Malformed, refusals_as
from tournaments.services.redrawing import discard_draft, retract_from, rewrite_layout
from tournaments.services.tables import fit_tables
from tournaments.services.writing import Write, require_role, writing

MAX_SEED = 2**53 - 1  # what JSON carries exactly


def draw(
    tournament_id: int,
    actor: Actor,
    *,
    seed: int | None = None,
    publish: bool = False,
    layout: Sequence[Sequence[int | None]] | None = None,
    with_absent: bool = False,
) -> Draw:
    """Draw what is due, or take `layout` as drawn from a hat. Asked only to publish, with a draft
    waiting, publish that draft."""
    tournament = Tournament.objects.get(id=tournament_id)
    require_role(tournament, actor, Role.ORGANIZER)
    if publish and seed is None and layout is None and (draft := _draft(tournament)):
        return publish_draft(tournament_id, actor, draft.id)

    if not with_absent:
        refuse_while_some_are_absent(tournament)
    # Pairing a large field takes a while, so it is done before the lock and checked under it.
    course = course_of(tournament)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    index, laid_out = _lay_out(course, seed, layout)
    with writing(tournament_id, actor) as write:
        if (
            write.tournament.version != tournament.version + 1
            and course_of(write.tournament) != course
        ):
            raise _outdated()
        made = _save_draft(write, course, index, seed, laid_out, by_hand=layout is not None)
        if publish:
            _publish(write, made)
    return made


def publish_draft(tournament_id: int, actor: Actor, draw_id: int) -> Draw:
    """Publish the draft that the organizer saw, and no other."""
    with writing(tournament_id, actor) as write:
        seen = Draw.objects.standing_in(write.tournament).filter(id=draw_id).first()
        if seen is None:
            raise _outdated()
        if seen.is_draft:
            _publish(write, seen)
    return seen


def swap(tournament_id: int, actor: Actor, one: int, other: int) -> Draw:
    """In the latest draw: its draft or, once published, while neither entry has begun to play."""
    with writing(tournament_id, actor) as write:
        latest = Draw.objects.standing_in(write.tournament).last()
        if latest is None or one == other or not {one, other} <= {*entries_in(latest.layout)}:
            raise Conflict("not_in_draw", _("Choose two different duplas of this draw."))
        changes = {one: other, other: one}
        rewrite_layout(write, latest, changes, LogEntry.Kind.SWAP)
        stage, history = course_of(write.tournament, before=latest)[latest.stage.number - 1]
        latest.compromises = stage.compromises(history, latest.layout)
        latest.save()
        if latest.is_draft:
            latest.matches.all().delete()
            create_matches(write, latest, stage.fixtures(latest.layout, latest.number - 1))
            return latest
        advancement = Advancement(write)
        advancement.reseat_all(latest, changes)
        advancement.run()
        if advancement.undone:
            raise Conflict(
                "already_begun", _("One of them has begun to play, so they cannot swap.")
            )
        conclude(advancement, Consent())
    return latest


def retract_draw(
    tournament_id: int, actor: Actor, consent: Consent, draw_id: int | None = None
) -> None:
    """Take back the latest published draw; `draw_id` makes sure which one that is."""
    with writing(tournament_id, actor) as write:
        latest = Draw.objects.published_in(write.tournament).last()
        if latest is None or draw_id not in (None, latest.id):
            raise Conflict("nothing_to_retract", _("That draw is not the latest one published."))
        advancement = Advancement(write)
        retract_from(advancement, latest)
        conclude(advancement, consent)


def _draft(tournament: Tournament) -> Draw | None:
    return Draw.objects.standing_in(tournament).filter(publication=Publication.DRAFT).first()


def _outdated() -> Conflict:
    return Conflict("stale", _("That draft is out of date. Check the draw again."))


def _lay_out(
    course: Course, seed: int, typed: Sequence[Sequence[int | None]] | None
) -> tuple[int, Layout]:
    with refusals_as(Conflict):
        index = next_to_draw(course)
        stage, history = course[index]
        if index == 0 and not history.layouts:
            check_plan([each for each, _ in course], len(history.active))
        if typed is None:
            return index, stage.draw(history, seed)
    with refusals_as(Malformed):
        return index, stage.checked_layout(history, [entries_in([[*line]]) for line in typed])


def _save_draft(
    write: Write, course: Course, index: int, seed: int, layout: Layout, *, by_hand: bool
) -> Draw:
    discard_draft(write)
    stage, history = course[index]
    made = Draw.objects.create(
        stage=write.tournament.stages.get(number=index + 1),
        number=len(history.layouts) + 1,
        seed=seed,
        layout=layout,
        by_hand=by_hand,
        compromises=stage.compromises(history, layout),
        parted=[] if by_hand else stage.parted(history, seed, layout),
        basis=basis_of(course, index),
        drawn_at=write.now,
    )
    create_matches(write, made, stage.fixtures(layout, len(history.layouts)))
    write.log(
        LogEntry.Kind.DRAW, draw=made.id, stage=index + 1, seed=seed, layout=layout, by_hand=by_hand
    )
    return made


def _publish(write: Write, draft: Draw) -> None:
    draft.publication = Publication.PUBLISHED
    draft.save()
    draft.matches.update(publication=draft.publication, version=write.tournament.version)
    write.tournament.published = True
    write.log(LogEntry.Kind.PUBLISH, draw=draft.id)
    write.change_layout()
    fit_tables(write)
