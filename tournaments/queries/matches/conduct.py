"""Rulings away from the tables."""

from dataclasses import dataclass

from django.db.models import QuerySet

from rules.phrases import Voice
from rules.sanctions import Sanction
from tournaments.models import Conduct, Tournament
from tournaments.text.wording import gettext as _


def expulsions() -> QuerySet[Conduct]:
    return Conduct.objects.filter(sanction=Sanction.DISQUALIFY, annulled=False)


@dataclass(frozen=True, slots=True)
class RulingSummary:
    ruling: Conduct
    title: str
    article: str
    sanction: str


def ruling_summaries(tournament: Tournament, rulings: QuerySet[Conduct]) -> list[RulingSummary]:
    offences = {
        offence.code: offence
        for offence in (*tournament.terms.offences, *tournament.ruleset.offences)
    }
    return [
        RulingSummary(
            each,
            _(offences.get(each.code, offences["other"]).title),
            offences.get(each.code, offences["other"]).article,
            Voice(_).say(Sanction(each.sanction).label),
        )
        for each in rulings.select_related("entry", "author")
    ]
