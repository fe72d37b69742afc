"""What stages, rounds, lengths and sums are called."""

from decimal import Decimal
from string import ascii_uppercase

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _

from rules.game import Json
from rules.phrases import Voice
from tournaments.formats.fixtures import Phase, RoundId, Section
from tournaments.formats.format import Format
from tournaments.formats.groups import RoundRobin
from tournaments.models import Stage


def stage_title(stage: Format) -> str:
    is_league = isinstance(stage, RoundRobin) and stage.groups == 1
    return _("League") if is_league else Voice(_).say(stage.title)


def distinct_title(stage: Stage) -> str:
    """With its number, where the plan has another stage of the same name."""
    title = stage_title(stage.format)
    others = stage.tournament.stages.exclude(id=stage.id)
    if title not in (stage_title(other.format) for other in others):
        return title
    return _("Stage {n}: {title}").format(n=stage.number, title=title)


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
    return " · ".join(filter(None, [within, short_round_title(round_id)]))


def spell_terms(options: Json) -> str:
    games, target, limit = (
        options.get("best_of", 1),
        options.get("target"),
        options.get("time_limit"),
    )
    terms = [
        _("best of {n}").format(n=games) if games > 1 else _("one game"),
        f"{target} {_('tentos')}" if target else "",
        _("up to {limit}").format(limit=duration(limit)) if limit else _("no time limit"),
    ]
    return " · ".join(filter(None, terms))


def duration(seconds: int) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return f"{hours}h{minutes:02}" if minutes else f"{hours}\u00a0h"
    return f"{minutes}\u00a0min" if minutes else f"{seconds}\u00a0s"


def reais(centavos: int) -> str:
    return "R$\u00a0" + floatformat(Decimal(centavos) / 100, "2g")
