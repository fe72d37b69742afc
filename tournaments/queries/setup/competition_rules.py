"""What a regulation says of categories, titles, stages that run at once and level matches."""

from collections.abc import Iterator, Sequence

from rules.game import Ruleset
from rules.length import Length
from scoring.standings import Criterion
from tournaments.formats.fixtures import Phase, RoundId, Section
from tournaments.formats.format import Format
from tournaments.formats.graph import Graph
from tournaments.formats.leagues.ranked import Ranked
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.formats.places import blocks_from
from tournaments.models import Tournament
from tournaments.money.amounts import reais
from tournaments.queries.draws.onward import names_its_stages, where_they_come_from, where_they_go
from tournaments.queries.draws.titles import stage_titles
from tournaments.text.wording import gettext as _


def about_categories(tournament: Tournament) -> Iterator[str]:
    for each in tournament.category_list:
        fee = tournament.fee_for(each.name)
        terms = [
            _("up to {n} duplas").format(n=each.cap) if each.cap else "",
            _("entry fee of {fee}").format(fee=reais(fee)) if fee else "",
            _("no entry fee") if tournament.entry_fee and not fee else "",
            _("for players aged {n} or over").format(n=each.min_age) if each.min_age else "",
        ]
        said = "; ".join(filter(None, terms))
        yield f"{each.name}: {said}." if said else f"{each.name}."
    if tournament.has_several_categories:
        yield _("One person may play in two categories, and is never called to two tables at once.")


def about_titles(graph: Graph) -> Iterator[str]:
    names = stage_titles(graph)
    by_category = [
        [names[each.stages[-1]] for each in blocks_from(graph, opening) if each.is_a_title]
        for opening in graph.openings
    ]
    if sum(map(len, by_category)) < 2:
        return
    said = _("Each of these has its own champion and podium: {titles}.")
    yield said.format(titles="; ".join(title for titles in by_category for title in titles))
    if len(by_category) > 1:
        yield _("Places, and any prizes, are given in each category.")
    for titles in (each for each in by_category if len(each) > 1):
        said = _("The overall places, by which prizes go, follow this order: {titles}.")
        yield said.format(titles="; ".join(titles))


def about_a_stage(graph: Graph, number: int) -> Iterator[str]:
    if names_its_stages(graph):
        yield where_they_come_from(graph, number)
        yield from where_they_go(graph, number)
    if isinstance(graph[number], TeamLeague):
        yield _("The title, and any prizes, go to the clubs.")


def about_level_matches(
    ruleset: Ruleset, stage: Format, rounds: Sequence[RoundId]
) -> Iterator[str]:
    """Of the rounds that need a winner, though their matches could end level."""
    if isinstance(stage, Ranked) and Criterion.PLAYOFF in stage.tiebreaks:
        rounds = [*rounds, RoundId(Section.GROUP, 0, Phase.PLAYOFF)]
    lengths = {Length.of(stage.match_options(ruleset, each)) for each in rounds}
    played_out = [each for each in lengths if each.needs_winner]
    if played_out:
        is_ranked = isinstance(stage, Ranked)
        said = [_("A play-off is never drawn.") if is_ranked else _("No match here is drawn.")]
        if any(each.has_a_decider for each in played_out):
            said.append(_("If the games are level, one more game decides."))
        if any(each.fixed_hands or each.draws for each in played_out):
            said.append(_("A game that would end level goes on, hand by hand, until a side leads."))
        yield " ".join(said)
