"""The regulation, to print."""

from django.utils.translation import gettext as _
from reportlab.platypus import CondPageBreak, Flowable

from tournaments.documents.flow import HEADING, SOFT, TITLE, build, say, table
from tournaments.documents.order import Order
from tournaments.queries.regulation import regulation_of

_ROOM_FOR_A_HEADING = 70


def regulation(order: Order) -> bytes:
    tournament = order.tournament
    story: list[Flowable] = [
        say(f"{_('Regulation')} · {tournament.name}", TITLE),
        say(" · ".join(filter(None, [_(tournament.ruleset.title), tournament.details]))),
        say(_("An asterisk marks the organization's own choices."), SOFT),
    ]
    for title, paragraphs in regulation_of(tournament):
        rows = [[say(each.label, SOFT), each.text] for each in paragraphs]
        story += [CondPageBreak(_ROOM_FOR_A_HEADING), say(title, HEADING), table([26, 156], rows)]
    return build(order, _("Regulation"), story)
