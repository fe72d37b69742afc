"""The súmulas as recorded, line by line."""

from django.utils import timezone
from reportlab.platypus import Flowable, KeepTogether, Spacer

from rules.phrases import spell_score
from scoring.sheet import SheetLine
from tournaments.documents.flow import BODY, HEADING, SOFT, STRONG, TITLE, build, grid, say
from tournaments.documents.request import DocumentRequest
from tournaments.models.match import MatchQuerySet
from tournaments.queries.draws.titles import spell_terms
from tournaments.queries.matches.records import sheets_of
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _


def matches_written(request: DocumentRequest) -> MatchQuerySet:
    matches = request.tournament.matches.published().filter(event_count__gt=0)
    return matches if request.number is None else matches.filter(number=request.number)


def filled_sheets(request: DocumentRequest) -> bytes:
    title = _("Filled score sheets")
    story: list[Flowable] = [say(title, TITLE), say(request.tournament.name)]
    for match in request.counting([*matches_written(request).with_sides()]):
        summary = MatchSummary(match)
        where = _("Table {n}").format(n=match.table) if match.table else ""
        has_clubs = any(side.club for side in summary.sides)
        clubs = " × ".join(side.club or "–" for side in summary.sides) if has_clubs else ""
        about = [clubs, summary.title, where, spell_terms(match.options)]
        result = [summary.outcome or _("In play"), summary.winners_scores]
        block: list[Flowable] = [
            say(f"{_('Match {n}').format(n=match.number)}: {summary.names}", HEADING),
            say(dotted(*about), SOFT),
            say(dotted(*result), STRONG),
            say(summary.places),
        ]
        for sheet in reversed(sheets_of(request.tournament, match)):
            if not sheet.counts:
                block.append(say(f"{_('Annulled')}: {' × '.join(sheet.names)}", STRONG))
            if sheet.lines:
                block.append(grid([14, 122, 22, 24], [*map(_row, sheet.lines)]))
        story += [KeepTogether(block), Spacer(0, 6)]
    return build(request, title, story)


def _row(line: SheetLine) -> list[object]:
    text = dotted(line.text, line.consequence, line.note and f"“{line.note}”")
    return [
        say(f"{timezone.localtime(line.at):%H:%M}", SOFT),
        say(text, BODY, struck=line.annulled),
        say(f"Art. {line.article}" if line.article else "", SOFT),
        say(spell_score(line.score or ()), STRONG),
    ]
