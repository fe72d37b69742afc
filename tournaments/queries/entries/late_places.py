"""Where a late entry went, in a sentence."""

from tournaments.models import Entry
from tournaments.queries.draws.titles import group_title
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.text.wording import gettext as _


def place_given_to(late: Entry) -> str:
    matches = late.tournament.matches.published().filter(sides__entry=late)
    first = matches.with_sides().first()
    if first is None:
        return ""
    count = matches.count() if first.group else 1
    if count > 1 and first.named_group:
        said = _("It goes into {group}, with {n} matches to play.")
        said = said.format(group=group_title(first.named_group), n=count)
    elif count > 1:
        said = _("It has {n} matches to play.").format(n=count)
    else:
        said = _("Its first match is number {n}: {names}.")
        said = said.format(n=first.number, names=MatchSummary(first).names)
    return f"{said} {_('Print the bracket and score sheets again.')}"
