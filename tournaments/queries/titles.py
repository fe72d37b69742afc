"""What stages, groups and rounds are called."""

from string import ascii_uppercase

from django.utils.translation import gettext as _

from rules.phrases import Voice
from tournaments.formats.fixtures import Phase, RoundId, Section
from tournaments.formats.format import Format
from tournaments.formats.groups import RoundRobin


def stage_title(stage: Format) -> str:
    is_league = isinstance(stage, RoundRobin) and stage.groups == 1
    return _("League") if is_league else Voice(_).say(stage.title)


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
