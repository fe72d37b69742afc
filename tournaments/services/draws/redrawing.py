"""Changing a draw that exists: dropping its draft, rewriting its layout, taking it back."""

from collections.abc import Iterable

from tournaments.formats.knockouts.consolation import losers_of
from tournaments.formats.reseating import Changes, reseated
from tournaments.models import Draw, LogEntry, Publication, Side, Tournament
from tournaments.models.match import MatchQuerySet
from tournaments.models.stage import DrawQuerySet
from tournaments.queries.draws.first_stages import FirstStages, graph_in
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.services.hall.table_assignment import note_withdrawn_call
from tournaments.services.matches.advancement import Advancement
from tournaments.services.matches.walkovers import keep_disqualifications
from tournaments.services.writing import Write


def discard_drafts(write: Write, stages: Iterable[int] | None = None) -> None:
    """Those of the stages with those numbers, or all.

    A draft holds nothing that a person entered, and the log keeps its layout.
    """
    drafts = Draw.objects.drafts_in(write.tournament)
    for draft in drafts if stages is None else drafts.of_stages(stages):
        draft.delete()


def discard_drafts_for(write: Write, category: str) -> None:
    """Those that an entry of that category bears on."""
    is_divided = write.tournament.is_divided
    discard_drafts(write, FirstStages(write.tournament).line_for(category) if is_divided else None)


def draws_from(tournament: Tournament, first: Draw) -> DrawQuerySet:
    """That published draw, and those that stand on it."""
    graph, number = graph_in(tournament), first.stage.number
    stages = {*graph.starting_at(number)}
    for cup in graph.followers_of(number) if first.number > 1 else ():
        if nth := graph.sources[cup].losers_of_round:
            behind = losers_of(stage_histories_of(tournament)[number - 1][1], nth).meetings
            if all(meeting.round < first.number for meeting in behind):
                stages -= {*graph.starting_at(cup)}
    return Draw.objects.published_in(tournament).of_stages(stages).filter(id__gte=first.id)


def rewrite_layout(write: Write, draw: Draw, changes: Changes, kind: LogEntry.Kind) -> None:
    draw.layout, draw.adjusted = reseated(draw.layout, changes), True
    draw.save()
    write.log(kind, draw=draw.id, layout=draw.layout, changes=[*changes.items()])
    write.change_layout()


def retract_from(advancement: Advancement, first: Draw) -> None:
    """Take back that draw and those that stand on it. Their matches stay, to be read."""
    write, tournament = advancement.write, advancement.write.tournament
    graph = graph_in(tournament)
    discard_drafts(write, graph.starting_at(first.stage.number))
    if source := graph.sources[first.stage.number].stage:
        # Whoever left since it was drawn now frees a place there, which its siblings must follow.
        advancement.revised.add((tournament.stages.get(number=source).id, first.id))
    draws = [*draws_from(tournament, first)]
    for draw in draws:
        retract_matches(advancement, draw.matches.all())
        draw.publication = Publication.RETRACTED
        draw.save()
        write.log(LogEntry.Kind.RETRACT, draw=draw.id)
    tournament.published = Draw.objects.published_in(tournament).exists()
    write.change_layout()
    advancement.retracted += [draw.id for draw in draws]


def retract_matches(advancement: Advancement, matches: MatchQuerySet) -> None:
    write, tournament = advancement.write, advancement.write.tournament
    advancement.undone.update(matches.begun().values_list("id", flat=True))
    for match in matches.occupying().exclude(table=None).with_sides():
        note_withdrawn_call(write, match)
    tournament.tables.filter(match__in=matches).update(match=None)
    for match in matches.filter(sides__disqualified=True).with_sides():
        keep_disqualifications(write, match)
    Side.objects.filter(match__in=matches).update(disqualified=False)
    matches.update(publication=Publication.RETRACTED, version=tournament.version)
    advancement.tables_changed = True
