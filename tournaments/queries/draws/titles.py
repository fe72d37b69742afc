"""What stages, rounds, lengths and sums are called."""

from collections import Counter
from collections.abc import Iterable, Mapping
from string import ascii_uppercase
from typing import Any

from rules.length import Length
from rules.phrases import Voice
from tournaments.formats.fixtures import Phase, RoundId, Section
from tournaments.formats.format import Format
from tournaments.formats.graph import Graph
from tournaments.formats.leagues.groups import RoundRobin
from tournaments.models import Stage
from tournaments.queries.draws.first_stages import graph_in
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext


def format_title(stage: Format) -> str:
    if isinstance(stage, RoundRobin) and stage.groups == 1 and not stage.teams:
        return _("League by points") if stage.points else _("League")
    return Voice(_).say(stage.title)


def stage_title(stage: Format) -> str:
    return stage.name or format_title(stage)


def plan_title(stages: Iterable[Format]) -> str:
    graph = Graph([*stages])
    if graph.categories:
        return ", ".join(graph.categories)
    return " + ".join(_titles_with_categories(graph).values())


def stage_titles(graph: Graph) -> dict[int, str]:
    """By number. Each has its category and, where another would be called the same, its number."""
    titles = _titles_with_categories(graph)
    uses, numbered = Counter(titles.values()), _("Stage {n}: {title}")
    return {
        number: title if uses[title] == 1 else numbered.format(n=number, title=title)
        for number, title in titles.items()
    }


def full_title(graph: Graph, number: int) -> str:
    """Its category, its name and its format, each said once."""
    label, kind = graph.label_of(number), format_title(graph[number])
    return dotted(label, "" if graph[number].name == kind else kind)


def distinct_title(stage: Stage) -> str:
    return stage_titles(graph_in(stage.tournament)).get(stage.number, stage_title(stage.format))


def _titles_with_categories(graph: Graph) -> dict[int, str]:
    return {
        number: dotted(graph.label_of(number), "" if stage.name else format_title(stage))
        for number, stage in enumerate(graph.stages, 1)
    }


def group_title(number: int) -> str:
    """A to Z, then AA."""
    letters = ""
    while number:
        number, letter = divmod(number - 1, len(ascii_uppercase))
        letters = ascii_uppercase[letter] + letters
    return _("Group {letters}").format(letters=letters)


def section_title(section: str) -> str:
    titles: dict[str, str] = {
        Section.WINNERS: _("Winners' bracket"),
        Section.LOSERS: _("Losers' bracket"),
        Section.REPECHAGE: _("Repescagem"),
    }
    return titles.get(section, "")


def short_round_title(round_id: RoundId) -> str:
    return {
        Phase.ROUND: _("Round {n}").format(n=round_id.number),
        Phase.PLAYOFF: _("Play-off"),
        Phase.ROUND_OF_16: _("Round of 16"),
        Phase.QUARTERFINAL: _("Quarterfinals"),
        Phase.SEMIFINAL: _("Semifinals"),
        Phase.WINNERS_FINAL: _("Winners' final"),
        Phase.LOSERS_FINAL: _("Losers' final"),
        Phase.THIRD_PLACE: _("Third place"),
        Phase.FINAL: _("Final"),
        Phase.SECOND_FINAL: _("Second final"),
    }[round_id.phase]


def round_title(round_id: RoundId) -> str:
    within = section_title(round_id.section) if round_id.phase is Phase.ROUND else ""
    return dotted(within, short_round_title(round_id))


def spell_terms(options: Mapping[str, Any]) -> str:
    length, limit = Length.of(options), options.get("time_limit")
    terms = [
        _spell_games(length),
        _spell_end_of_a_game(length, options.get("target")),
        _("a draw is possible") if length.may_be_drawn else "",
        _("up to {limit}").format(limit=duration(limit)) if limit else _("no time limit"),
    ]
    return dotted(*terms)


def _spell_games(length: Length) -> str:
    if not length.has_games:
        return _("one game")
    if length.has_a_decider:
        return _("{n} games, and one more if level").format(n=length.games)
    return (_("{n} games") if length.fixed_games else _("best of {n}")).format(n=length.games)


def _spell_end_of_a_game(length: Length, target: int | None) -> str:
    if hands := length.fixed_hands:
        return ngettext("{n} hand", "{n} hands", hands).format(n=hands)
    return f"{target} {_('tentos')}" if target else ""


def duration(seconds: int) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return f"{hours}h{minutes:02}" if minutes else f"{hours}\u00a0h"
    return f"{minutes}\u00a0min" if minutes else f"{seconds}\u00a0s"
