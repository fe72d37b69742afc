"""A category in a few words: its age, its fee and its places."""

from collections.abc import Iterator

from tournaments.formats.categories import Category
from tournaments.models import Tournament
from tournaments.money.amounts import reais
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext


def has_own_fees(tournament: Tournament) -> bool:
    return any(each.fee is not None for each in tournament.category_list)


def age_limit_of(category: Category) -> str:
    return _("ages {n} and over").format(n=category.min_age) if category.min_age else ""


def terms_of(tournament: Tournament, category: Category) -> Iterator[str]:
    if category.min_age:
        yield age_limit_of(category)
    if has_own_fees(tournament):
        fee = tournament.fee_for(category.name)
        yield reais(fee) if fee else _("no fee")


def places_left(free: int | None) -> str:
    return ngettext("{n} place left.", "{n} places left.", free).format(n=free) if free else ""
