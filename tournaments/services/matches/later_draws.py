"""Carrying a corrected result into the draws that were made from it."""

from django.db.models import Q

from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import entries_in
from tournaments.formats.knockouts.consolation import reversed_results
from tournaments.formats.reseating import Basis, Changes, changes_between
from tournaments.formats.stage_histories import StageHistories, basis_of, graph_of, meetings_behind
from tournaments.models import Draw, LogEntry, Publication
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.services.draws.redrawing import (
    discard_drafts,
    draws_from,
    retract_from,
    rewrite_layout,
)
from tournaments.services.matches.advancement import Advancement


def reach_later_draws(advancement: Advancement, *, keeps_them: bool) -> None:
    write = advancement.write
    for draw in _draws_to_follow(advancement):
        may_be_kept = _may_be_kept(draw)
        if draw.id in advancement.retracted:
            continue
        if draw.is_draft:
            discard_drafts(write, [draw.stage.number])
        elif draw.basis is not None and may_be_kept and (keeps_them or _has_a_kept_sibling(draw)):
            _keep_as_drawn(advancement, draw)
        elif draw.basis is not None:
            draw.refresh_from_db()
            fits = _bring_up_to_date(advancement, draw)
            advancement.redrawn |= may_be_kept and (not fits or bool(advancement.requalified))
            if not fits:
                retract_from(advancement, draw)
            advancement.run()
    if advancement.requalified:
        _keep_siblings_apart(advancement)


def _keep_siblings_apart(advancement: Advancement) -> None:
    """A held draw may still show someone whom a cup has just taken. The one who gave up that
    place stands in, until the matches behind it are played again."""
    tournament = advancement.write.tournament
    graph, draws = graph_in(tournament), Draw.objects.published_in(tournament)
    first = {draw: {*entries_in(draw.layout)} for draw in draws.filter(number=1)}
    displaced = {new: old for old, new in advancement.requalified}
    for held in (d for d in first if d.held and graph.sources[d.stage.number].waits_for_the_end):
        siblings = (d for d in first if d.stage.number in graph.siblings_of(held.stage.number))
        twice = first[held] & {entry for draw in siblings for entry in first[draw]}
        changes = {e: displaced[e] for e in twice if displaced.get(e, e) not in first[held]}
        if changes:
            held.basis = _with_changes(held.basis, changes)
            _reseat(advancement, [held], changes)
            advancement.run()


def _draws_to_follow(advancement: Advancement) -> list[Draw]:
    """A draw is made once all behind it is over, so a match's first result bears only on one that
    is held. That spares a consolation cup every later result of its bracket."""
    tournament = advancement.write.tournament
    standing = Draw.objects.standing_in(tournament)
    if not advancement.revised:
        return [*standing.filter(held=True)] if advancement.changed_draws else []
    graph, numbers = graph_in(tournament), dict(tournament.stages.values_list("id", "number"))
    affected = Q(held=True)
    for stage_id, after_draw in advancement.revised:
        is_later = Q(id__gt=after_draw) | Q(publication=Publication.DRAFT)
        affected |= is_later & Q(stage__number__in=graph.starting_at(numbers[stage_id]))
    return [*standing.filter(affected)]


def _may_be_kept(draw: Draw) -> bool:
    """Not if it stands on a bracket that feeds a cup: a dupla could end up playing in both."""
    graph, number = graph_in(draw.stage.tournament), draw.stage.number
    behind = number if draw.number > 1 else graph.sources[number].stage or 0
    return graph.followers_of(behind) == graph.closing(behind) or not behind


def _has_a_kept_sibling(draw: Draw) -> bool:
    """Divisions drawn from one table are kept together, or one could take a dupla of the other."""
    tournament = draw.stage.tournament
    siblings = graph_in(tournament).siblings_of(draw.stage.number)
    kept = (
        Draw.objects.published_in(tournament)
        .of_stages(siblings)
        .filter(number=1, basis__isnull=True)
    )
    return draw.number == 1 and kept.exists()


def _keep_as_drawn(advancement: Advancement, draw: Draw) -> None:
    """With no basis, it no longer follows the results that it was drawn from."""
    write, number = advancement.write, draw.stage.number
    histories = stage_histories_of(write.tournament, before=draw)
    is_played = all(meeting.is_over for meeting in meetings_behind(histories, number))
    is_settled = is_played and not _has_lost_its_footing(histories, draw)
    if is_settled and not draw.held and basis_of(histories, number) == draw.basis:
        return
    _set_held(advancement, draw, held=False)
    Draw.objects.filter(id=draw.id).update(basis=None)
    write.log(LogEntry.Kind.DRAW_KEPT, advancement.cause, draw=draw.id)
    write.change_layout()
    advancement.run()


def _bring_up_to_date(advancement: Advancement, draw: Draw) -> bool:
    """False if the qualifiers no longer fit it."""
    write, number = advancement.write, draw.stage.number
    histories = stage_histories_of(write.tournament, before=draw)
    behind = meetings_behind(histories, number)
    is_played = all(meeting.is_over for meeting in behind)
    held = not is_played or any(meeting.state["open_appeals"] for meeting in behind)
    affected = _set_held(advancement, draw, held=held)
    if not is_played:
        _follow_reversed_results(advancement, histories, affected)
        return True
    if _has_lost_its_footing(histories, draw):
        return False

    (stage, history), basis = histories[number - 1], basis_of(histories, number) or []
    changes = changes_between(draw.basis or [], basis)
    if changes and not stage.for_next_draw(history).takes(changes):
        return False
    if changes:
        draw.basis = basis
        _reseat(advancement, affected, changes)
    return changes is not None


def _follow_reversed_results(
    advancement: Advancement, histories: StageHistories, affected: list[Draw]
) -> None:
    """A cup may have to wait for other matches, but a dupla that won after all leaves it now."""
    draw = affected[0]
    source = graph_of(histories).sources[draw.stage.number]
    if draw.number == 1 and source.stage and source.losers_of_round:
        bracket, in_the_cup = histories[source.stage - 1][1], {*entries_in(draw.layout)}
        if changes := reversed_results(bracket, source.losers_of_round, in_the_cup):
            draw.basis = _with_changes(draw.basis, changes)
            _reseat(advancement, affected, changes)


def _reseat(advancement: Advancement, draws: list[Draw], changes: Changes) -> None:
    advancement.requalified += changes.items()
    for each in [*draws, *_standing_on(advancement, draws, changes)]:
        rewrite_layout(advancement.write, each, changes, LogEntry.Kind.RESEAT)
        advancement.reseat_all(each, changes)


def _with_changes(basis: Basis | None, changes: Changes) -> Basis | None:
    return basis and [sorted(changes.get(entry) or entry for entry in pot) for pot in basis]


def _standing_on(advancement: Advancement, reseated: list[Draw], changes: Changes) -> list[Draw]:
    """The later draws that hold someone who has just left that stage, with their bases mended.

    Its successor stands in until the matches behind them are played again. Otherwise a dupla that
    moved to the Série Prata would go on showing in the Série Ouro's final.
    """
    if None in changes.values():
        return []
    gone = changes.keys() - changes.values()
    later = [d for d in draws_from(advancement.write.tournament, reseated[0]) if d not in reseated]
    if not any(gone.intersection(entries_in(draw.layout)) for draw in later):
        return []
    found = [draw for draw in later if changes.keys() & entries_in(draw.layout)]
    for draw in found:
        draw.basis = _with_changes(draw.basis, changes)
    return found


def _has_lost_its_footing(histories: StageHistories, draw: Draw) -> bool:
    """All behind it is played, yet who comes is not settled: a play-off is now due first."""
    return draw.number == 1 and histories[draw.stage.number - 1][1].is_awaited


def _set_held(advancement: Advancement, draw: Draw, *, held: bool) -> list[Draw]:
    """Gives that draw, and those that go with it."""
    # A Swiss stage's later rounds were paired from this one, and have no basis of their own.
    followers = draw.stage.draws.filter(id__gt=draw.id, basis__isnull=True)
    affected = [draw, *followers.filter(publication=Publication.PUBLISHED)]
    for each in affected:
        if each.held != held:
            each.held = held
            each.save()
            advancement.write.change_layout()
            advancement.held += [each.id] if held else []
            advancement.revisit(each.matches.filter(Q(status=Status.READY) | Q(held=True)))
    return affected
