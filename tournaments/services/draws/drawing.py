"""Drawing a stage or a round, adjusting the draw, publishing it and taking it back."""

import secrets
from collections.abc import Sequence

from tournaments.formats.fixtures import Layout, entries_in
from tournaments.formats.stage_histories import (
    StageHistories,
    basis_of,
    check_before_drawing,
    next_to_draw,
    obstacle_to_drawing,
)
from tournaments.models import Draw, LogEntry, Publication, Tournament
from tournaments.models.stage import DrawQuerySet
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.draws.first_stages import FirstStages, graph_in
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.effects.kinds import Kind
from tournaments.queries.entries.offers import Offer, offer_in, who_has_no_stage
from tournaments.services.confirmation import UNASKED, Consent, Question, key_for, plain
from tournaments.services.draws.fixtures import create_matches
from tournaments.services.draws.redrawing import (
    discard_drafts,
    draws_from,
    retract_from,
    rewrite_layout,
)
from tournaments.services.effects import Intention
from tournaments.services.entries.attendance import refuse_while_some_are_absent
from tournaments.services.hall.table_assignment import fit_tables
from tournaments.services.matches.advancement import Advancement
from tournaments.services.matches.consequences import apply_consequences
from tournaments.services.problems import Conflict, Malformed, refusals_as
from tournaments.services.writing import Write, require_role, writing
from tournaments.text.wording import gettext as _

MAX_SEED = 2**53 - 1  # what JSON carries exactly


def draw(
    tournament_id: int,
    actor: Actor,
    *,
    stage: int | None = None,
    seed: int | None = None,
    publish: bool = False,
    layout: Sequence[Sequence[int | None]] | None = None,
    with_absent: bool = False,
) -> Draw:
    """Draw what is due in that stage or in the first that is ready, or take `layout` as drawn from
    a hat. Asked only to publish, with a draft waiting, publish that draft."""
    tournament = Tournament.objects.get(id=tournament_id)
    require_role(tournament, actor)
    draft = _of_stage(Draw.objects.drafts_in(tournament), stage).order_by("stage__number").first()
    if publish and seed is None and layout is None and draft:
        return publish_draft(tournament_id, actor, draft.id)

    # Pairing a large field takes a while, so it is done before the lock and checked under it.
    histories = stage_histories_of(tournament)
    if not tournament.published:  # they may be why there are too few to draw
        _refuse_while_some_are_left_out(tournament)
    with refusals_as(Conflict):
        number = next_to_draw(histories, stage)
    if not with_absent:
        refuse_while_some_are_absent(tournament, number)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    laid_out = _lay_out(histories, number, seed, layout)
    with writing(tournament_id, actor) as write:
        if write.tournament.version != tournament.version + 1:
            now = stage_histories_of(write.tournament)
            if _standing_behind(now, number) != _standing_behind(histories, number):
                raise _outdated()
        made = _save_draft(write, histories, number, seed, laid_out, by_hand=layout is not None)
        if publish:
            _publish(write, made)
    return made


def publish_draft(
    tournament_id: int, actor: Actor, draw_id: int, consent: Consent = UNASKED
) -> Draw:
    """Publish the draft that the organizer saw, and no other."""
    with writing(tournament_id, actor) as write:
        seen = Draw.objects.standing_in(write.tournament).filter(id=draw_id).first()
        if seen is None:
            raise _outdated()
        if seen.is_draft:
            is_an_opening = seen.stage.number in FirstStages(write.tournament).undrawn
            if is_an_opening and (offer := offer_in(write.tournament)):
                consent.require(question_about_leaving_out(offer))
            _publish(write, seen)
    return seen


def question_about_leaving_out(offer: Offer) -> Question:
    """A page that shows the offer beside its button sends this key along, and is not asked."""
    advice = _(
        "Go back to give the place and draw again. Once the draw is published, only a free place "
        "in it can be given."
    )
    return Question(
        key=key_for("publish", offer.entry_ids),
        title=_("Someone is waiting, and is not in this draw"),
        confirm_label=_("Publish anyway"),
        passages=plain(offer.sentence, advice),
        is_grave=True,
    )


def drop_draft(tournament_id: int, actor: Actor, draw_id: int) -> None:
    with writing(tournament_id, actor) as write:
        if draft := Draw.objects.drafts_in(write.tournament).filter(id=draw_id).first():
            write.intention = Intention([Kind.DRAFT])
            discard_drafts(write, [draft.stage.number])
            write.change_layout()


def swap(tournament_id: int, actor: Actor, one: int, other: int) -> Draw:
    """In their latest draw: a draft or, once published, while neither has begun to play."""
    with writing(tournament_id, actor) as write:
        latest = _latest_draw_of(write.tournament, one)
        if latest is None or one == other or not {one, other} <= {*entries_in(latest.layout)}:
            raise Conflict("not_in_draw", _("Choose two different duplas of this draw."))
        histories = stage_histories_of(write.tournament, before=latest)
        planned, history = histories[latest.stage.number - 1]
        stage, changes = planned.for_next_draw(history), {one: other, other: one}
        if not stage.may_swap(latest.layout, one, other):
            raise Conflict("not_in_draw", _("Their places in this draw are not a matter of lot."))
        rewrite_layout(write, latest, changes, LogEntry.Kind.SWAP)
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
        apply_consequences(advancement, UNASKED)
    return latest


def retract_draw(
    tournament_id: int,
    actor: Actor,
    consent: Consent,
    draw_id: int | None = None,
    *,
    stage: int | None = None,
) -> None:
    """Take back that draw, or the latest published. No other may stand on it."""
    with writing(tournament_id, actor) as write:
        published = _of_stage(Draw.objects.published_in(write.tournament), stage)
        latest = (published.filter(id=draw_id) if draw_id else published).last()
        if latest is None or draws_from(write.tournament, latest).count() > 1:
            raise Conflict("nothing_to_retract", _("That draw is not the latest one published."))
        write.intention = Intention(
            title=_("This is what will be undone"), confirm_label=_("Confirm and undo")
        )
        advancement = Advancement(write)
        retract_from(advancement, latest)
        apply_consequences(advancement, consent)


def _of_stage(draws: DrawQuerySet, number: int | None) -> DrawQuerySet:
    return draws if number is None else draws.of_stages([number])


def _latest_draw_of(tournament: Tournament, entry: int) -> Draw | None:
    """None once another has been drawn from its end."""
    draws = [*Draw.objects.standing_in(tournament)]
    own = next((each for each in reversed(draws) if entry in entries_in(each.layout)), None)
    if own is None:
        return None
    number = own.stage.number
    closing = [number, *graph_in(tournament).closing(number)]
    return None if any(d.id > own.id and d.stage.number in closing for d in draws) else own


def _standing_behind(histories: StageHistories, number: int) -> object:
    """What a stage's next draw is made from. Other stages play on while it is worked out."""
    if number > len(histories):
        return None
    return (
        histories[number - 1],
        obstacle_to_drawing(histories, number),
        basis_of(histories, number),
    )


def _refuse_while_some_are_left_out(tournament: Tournament) -> None:
    if said := who_has_no_stage(tournament):
        raise Conflict("no_category", said)


def _outdated() -> Conflict:
    return Conflict("stale", _("That draft is out of date. Check the draw again."))


def _lay_out(
    histories: StageHistories, number: int, seed: int, typed: Sequence[Sequence[int | None]] | None
) -> Layout:
    planned, history = histories[number - 1]
    stage = planned.for_next_draw(history)
    with refusals_as(Conflict):
        check_before_drawing(histories, number)
        if typed is None:
            return stage.draw(history, seed)
    with refusals_as(Malformed):
        return stage.checked_layout(history, [entries_in([[*line]]) for line in typed])


def _save_draft(
    write: Write,
    histories: StageHistories,
    number: int,
    seed: int,
    layout: Layout,
    *,
    by_hand: bool,
) -> Draw:
    discard_drafts(write, [number])
    planned, history = histories[number - 1]
    stage = planned.for_next_draw(history)
    made = Draw.objects.create(
        stage=write.tournament.stages.get(number=number),
        number=len(history.layouts) + 1,
        seed=seed,
        layout=layout,
        by_hand=by_hand,
        compromises=stage.compromises(history, layout),
        parted=[] if by_hand else stage.parted(history, seed, layout),
        basis=basis_of(histories, number),
        drawn_at=write.now,
    )
    create_matches(write, made, stage.fixtures(layout, len(history.layouts)))
    write.log(
        LogEntry.Kind.DRAW, draw=made.id, stage=number, seed=seed, layout=layout, by_hand=by_hand
    )
    return made


def _publish(write: Write, draft: Draw) -> None:
    if draft.stage.number in FirstStages(write.tournament).undrawn:
        _refuse_while_some_are_left_out(write.tournament)
    draft.publication = Publication.PUBLISHED
    draft.save()
    draft.matches.update(publication=draft.publication, version=write.tournament.version)
    write.tournament.published = True
    write.log(LogEntry.Kind.PUBLISH, draw=draft.id)
    write.change_layout()
    fit_tables(write)
