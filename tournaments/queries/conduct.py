"""Rulings away from the tables."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from rules.phrases import Voice
from rules.sanctions import Sanction
from tournaments.models import Conduct, Tournament


def expulsions() -> QuerySet[Conduct]:
    return Conduct.objects.filter(sanction=Sanction.DISQUALIFY, annulled=False)


@dataclass(frozen=True, slots=True)
class ConductCard:
    ruling: Conduct
    title: str
    article: str
    sanction: str


def conduct_cards(tournament: Tournament, rulings: QuerySet[Conduct]) -> list[ConductCard]:
    offences = {
        offence.code: offence
        for offence in (*tournament.terms.offences, *tournament.ruleset.offences)
    }
    return [
        ConductCard(
            each,
            _(offences.get(each.code, offences["other"]).title),
            offences.get(each.code, offences["other"]).article,
            Voice(_).say(Sanction(each.sanction).label),
        )
        for each in rulings.select_related("entry", "author")
    ]
