"""Who is at which table, from A to Z, for the wall."""

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable

from tournaments.documents.flow import SOFT, STRONG, TITLE, build, grids, say
from tournaments.documents.request import DocumentRequest
from tournaments.queries.entries.journeys import Journey, Journeys
from tournaments.text.joining import dotted
from tournaments.text.spelling import fold_name, name_from_players
from tournaments.text.wording import gettext as _

_TABLE = ParagraphStyle("table", STRONG, fontSize=13, leading=14)


def seating(request: DocumentRequest) -> bytes:
    """Each entry under its own name if it has one, and under each of its players'."""
    title, entries = _("Who is at which table"), request.tournament.entries.signed_up()
    listed = []
    for journey in Journeys(request.tournament).of([*entries.prefetch_related("players")]):
        entry = journey.entry
        if journey.current or not (journey.place or journey.is_disqualified or entry.is_withdrawn):
            own = {entry.name} - {name_from_players(entry.player_names)}
            listed += [(name, journey) for name in {*own, *entry.player_names}]
    listed.sort(key=lambda each: (fold_name(each[0]), each[1].entry.number))
    heading = [_("Name"), _("Table"), _("Match"), _("Dupla"), _("Against")]
    story: list[Flowable] = [say(title, TITLE), say(request.tournament.name)]
    story += grids([54, 18, 12, 48, 50], [_row(*each) for each in listed], heading)
    return build(request, title, story)


def _row(name: str, journey: Journey) -> list[object]:
    own_match, entry = journey.current, journey.entry
    number = own_match.match.table if own_match else None
    return [
        say(name, STRONG),
        say(number, _TABLE) if number else say(_("Waiting"), SOFT),
        own_match.match.number if own_match else "",
        say(
            dotted(str(entry.number), entry.name, entry.category, entry.club),
            SOFT,
        ),
        say(own_match.opponents if own_match else "", SOFT),
    ]
