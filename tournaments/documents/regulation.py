"""The regulation, to print."""

from reportlab.platypus import CondPageBreak, Flowable

from tournaments.documents.flow import BODY, HEADING, SOFT, STRONG, TITLE, build, grid, say
from tournaments.documents.request import DocumentRequest
from tournaments.queries.setup.regulation import Paragraph, regulation_of
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

_ROOM_FOR_A_HEADING = 70


def regulation(request: DocumentRequest) -> bytes:
    tournament = request.tournament
    story: list[Flowable] = [
        say(f"{_('Regulation')} · {tournament.name}", TITLE),
        say(dotted(_(tournament.ruleset.title), tournament.details)),
        say(_("An asterisk marks the organization's own choices."), SOFT),
    ]
    for title, paragraphs in regulation_of(tournament):
        rows = [*map(_row, paragraphs)]
        story += [CondPageBreak(_ROOM_FOR_A_HEADING), say(title, HEADING), grid([30, 152], rows)]
    return build(request, _("Regulation"), story)


def _row(paragraph: Paragraph) -> list[object]:
    text = say(paragraph.text, STRONG if paragraph.is_house_rule else BODY)
    return [say(paragraph.label, SOFT), text]
