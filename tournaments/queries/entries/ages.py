"""Players' ages, against their category's minimum."""

from datetime import date

from tournaments.models import Entry
from tournaments.text.wording import gettext as _


def age_on(day: date, born: date) -> int:
    return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


def too_young_in(entry: Entry) -> dict[int, str]:
    """A sentence for each such player, by position. An unknown date counts against nobody."""
    category, day = entry.tournament.category_named(entry.category), entry.tournament.date
    if category is None or category.min_age is None:
        return {}
    said = _("{category} is for ages {least} and over, and on {day} {player} is {age}.")
    limit = {"category": category.name, "least": category.min_age, "day": f"{day:%d/%m/%Y}"}
    return {
        position: said.format(player=entry.player_names[position], age=age, **limit)
        for position, born in enumerate(entry.born_on)
        if born and (age := age_on(day, born)) < category.min_age
    }
