"""Prizes as the public reads them, which never says how much was taken."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple

from django.template.defaultfilters import floatformat

from tournaments.models import Tournament
from tournaments.money.shares import percentages_for
from tournaments.text.wording import gettext as _


class Award(NamedTuple):
    """It is put into words when it is shown, since results are kept for every language."""

    text: str = ""
    percent: Fraction | int | None = None
    is_of_a_category: bool = False

    @property
    def in_words(self) -> str:
        """As "Troféu + 50% do pote"."""
        if not self.percent:
            return self.text
        of_all, of_one = _("{percent} of the pot"), _("{percent} of the category's pot")
        percent = f"{floatformat(float(self.percent), -1)}%"
        share = (of_one if self.is_of_a_category else of_all).format(percent=percent)
        return " + ".join(filter(None, [self.text, share]))


def awards_of(tournament: Tournament) -> list[Award]:
    """From first place down."""
    both = zip_longest(tournament.prizes, tournament.prize_shares)
    by_category = bool(tournament.prize_shares) and tournament.is_divided
    return [Award(text or "", percent, by_category) for text, percent in both]


def awards_by_place(
    tournament: Tournament, places: Sequence[int], *, is_over: bool
) -> dict[int, Award]:
    """Those who share a place divide its part of the pot, so it is known only at the end."""
    percents = dict(zip(places, percentages_for(places, tournament.prize_shares), strict=True))
    return {
        place: award._replace(percent=percents.get(place) if is_over else None)
        for place, award in enumerate(awards_of(tournament), 1)
    }


def prizes_in_words(tournament: Tournament) -> list[str]:
    return [each.in_words for each in awards_of(tournament)]
