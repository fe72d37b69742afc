"""The súmulas as recorded, line by line."""

from django.utils import timezone
from django.utils.translation import gettext as _
from reportlab.platypus import Flowable, KeepTogether, Spacer

from rules.phrases import spell_score
from scoring.sheet import SheetLine
from tournaments.documents.flow import BODY, HEADING, SOFT, STRONG, TITLE, build, say, table
from tournaments.documents.order import Order
from tournaments.models.match import MatchQuerySet
from tournaments.queries.cards import MatchCard
from tournaments.queries.records import sheets_of
from tournaments.queries.titles import spell_terms


def matches_written(order: Order) -> MatchQuerySet:
    matches = order.tournament.matches.published().filter(event_count__gt=0)
    return matches if order.number is None else matches.filter(number=order.number)


def filled_sheets(order: Order) -> bytes:
    title = _("Filled score sheets")
    story: list[Flowable] = [say(title, TITLE), say(order.tournament.name)]
    for match in order.counting([*matches_written(order).with_sides()]):
        card = MatchCard(match)
        where = _("Table {n}").format(n=match.table) if match.table else ""
        about = [card.title, where, spell_terms(match.options)]
        block: list[Flowable] = [
            say(f"{_('Match {n}').format(n=match.number)}: {card.names}", HEADING),
            say(" · ".join(filter(None, about)), SOFT),
            say(" · ".join(filter(None, [card.outcome or _("In play"), card.scores])), STRONG),
        ]
        for sheet in reversed(sheets_of(order.tournament, match)):
            if not sheet.counts:
                block.append(say(f"{_('Annulled')}: {' × '.join(sheet.names)}", STRONG))
            if sheet.lines:
                block.append(table([14, 122, 22, 24], [*map(_row, sheet.lines)]))
        story += [KeepTogether(block), Spacer(0, 6)]
    return build(order, title, story)


def _row(line: SheetLine) -> list[object]:
    text = " · ".join(filter(None, [line.text, line.consequence, line.note and f"“{line.note}”"]))
    return [
        say(f"{timezone.localtime(line.at):%H:%M}", SOFT),
        say(text, BODY, struck=line.annulled),
        say(f"Art. {line.article}" if line.article else "", SOFT),
        say(spell_score(line.score or ()), STRONG),
    ]
