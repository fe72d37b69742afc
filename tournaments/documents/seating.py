"""Who is at which table, from A to Z, for the wall."""

from django.utils.translation import gettext as _
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable

from tournaments.documents.flow import SOFT, STRONG, TITLE, build, say, table
from tournaments.documents.order import Order
from tournaments.queries.journeys import Journey, journeys_of
from tournaments.spelling import fold_name, name_from_players

_TABLE = ParagraphStyle("table", STRONG, fontSize=13, leading=14)
_ROWS_PER_TABLE = 400  # reportlab measures a whole table again for each page


def seating(order: Order) -> bytes:
    """Each entry under its own name if it has one, and under each of its players'."""
    title, entries = _("Who is at which table"), order.tournament.entries.signed_up()
    listed = []
    for journey in journeys_of(order.tournament, [*entries.prefetch_related("players")]):
        entry = journey.entry
        if journey.current or not (journey.place or journey.is_disqualified or entry.is_withdrawn):
            own = {entry.name} - {name_from_players(entry.player_names)}
            listed += [(name, journey) for name in {*own, *entry.player_names}]
    listed.sort(key=lambda each: (fold_name(each[0]), each[1].entry.number))
    heading = [_("Name"), _("Table"), _("Match"), _("Dupla"), _("Against")]
    story: list[Flowable] = [say(title, TITLE), say(order.tournament.name)]
    for first in range(0, len(listed), _ROWS_PER_TABLE):
        rows = [_row(*each) for each in listed[first : first + _ROWS_PER_TABLE]]
        story.append(table([54, 18, 12, 48, 50], rows, heading))
    return build(order, title, story)


def _row(name: str, journey: Journey) -> list[object]:
    leg, entry = journey.current, journey.entry
    number = leg.card.match.table if leg else None
    return [
        say(name, STRONG),
        say(number, _TABLE) if number else say(_("Waiting"), SOFT),
        leg.card.match.number if leg else "",
        say(f"{entry.number} · {entry.name}", SOFT),
        say(leg.opponents if leg else "", SOFT),
    ]
