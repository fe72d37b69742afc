"""Following new options in a stage that is drawn: a third place, a second final, return legs."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from tournaments.formats.fixtures import Fixture, Phase, RoundId
from tournaments.formats.stage_histories import basis_of
from tournaments.models import Draw, LogEntry, Match, Publication, Stage
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.services.confirmation import UNASKED
from tournaments.services.draws.fixtures import create_matches
from tournaments.services.draws.redrawing import retract_matches
from tournaments.services.matches.advancement import Advancement
from tournaments.services.matches.consequences import apply_consequences
from tournaments.services.problems import Conflict
from tournaments.services.writing import Write
from tournaments.text.wording import gettext as _

REFITTED = {"third_place", "second_final", "legs"}
"""The options that add matches to a draw, or take some from it."""


def refit(write: Write, stage: Stage) -> None:
    """Its plan has been saved already. No played match changes."""
    if stage.matches.published().begun().filter(phase=Phase.FINAL).exists():
        raise Conflict("already_drawn", _("The final has begun, so that can no longer change."))
    advancement = Advancement(write)
    # Where each round is a draw, those options reach only the semifinals and the final.
    for draw in [*Draw.objects.published_in(write.tournament).filter(stage=stage)][-2:]:
        _refit_draw(advancement, draw)
    advancement.tables_changed = True
    apply_consequences(advancement, UNASKED)


def _refit_draw(advancement: Advancement, draw: Draw) -> None:
    write, histories = advancement.write, stage_histories_of(advancement.write.tournament, draw)
    planned, history = histories[draw.stage.number - 1]
    stage = planned.for_next_draw(history)
    if (layout := stage.relaid(history, draw.layout)) != draw.layout:
        draw.layout, draw.basis = layout, basis_of(histories, draw.stage.number)
        draw.save()
        write.log(LogEntry.Kind.RESEAT, draw=draw.id, layout=layout, changes=[])
    fixtures, matches = stage.fixtures(layout, draw.number - 1), [*draw.matches.with_sides()]
    drawn = dict(zip(_keys((m.round_id, m.entry_ids) for m in matches), matches, strict=True))
    wanted = _keys((fixture.round, fixture.sources) for fixture in fixtures)
    kept = {index: drawn.pop(key) for index, key in enumerate(wanted) if key in drawn}
    _drop(advancement, draw, [*drawn.values()])
    for index, match in kept.items():
        _take_places(write, match, fixtures[index])
    added = create_matches(write, draw, _after_the_rounds_of(kept, fixtures), kept)
    advancement.revisit(draw.matches.filter(id__in=[match.id for match in added]))
    advancement.revised.add((draw.stage_id, draw.id))


def _keys(matches: Iterable[tuple[RoundId, Sequence[object]]]) -> Iterator[Hashable]:
    """In a bracket a match is known by its position, and in a group by who meets."""
    seen: Counter[Hashable] = Counter()
    for round_id, sides in matches:
        key = round_id if round_id.eliminates else frozenset(sides)
        seen[key] += 1
        yield key, seen[key]


def _after_the_rounds_of(kept: Mapping[int, Match], fixtures: Sequence[Fixture]) -> list[Fixture]:
    """A late entry may have made the first leg longer than a fresh draw's."""
    added = [each.round for n, each in enumerate(fixtures) if n not in kept]
    if not added or added[0].eliminates:
        return [*fixtures]
    delay = max(0, max(match.round for match in kept.values()) + 1 - added[0].number)
    return [replace(f, round=replace(f.round, number=f.round.number + delay)) for f in fixtures]


def _take_places(write: Write, match: Match, fixture: Fixture) -> None:
    if match.places != [*fixture.places]:
        match.places = [*fixture.places]
        write.save(match)


def _drop(advancement: Advancement, draw: Draw, matches: Sequence[Match]) -> None:
    """Into a draw of their own that is taken back, since the log may name them."""
    if begun := next((match for match in matches if match.has_begun), None):
        message = _("Match {n} has begun, so that can no longer change.")
        raise Conflict("already_drawn", message.format(n=begun.number))
    if not matches:
        return
    dropped = Match.objects.filter(id__in=[match.id for match in matches])
    retract_matches(advancement, dropped)
    taken_back = Draw.objects.create(
        stage=draw.stage,
        number=draw.number,
        seed=draw.seed,
        layout=[],
        publication=Publication.RETRACTED,
        drawn_at=draw.drawn_at,
    )
    dropped.update(draw=taken_back)
