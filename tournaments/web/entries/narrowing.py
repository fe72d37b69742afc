"""Narrowing an organizer's list of entries to one category."""

from collections import Counter

from tournaments.models.entry import EntryQuerySet
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Link, with_query
from tournaments.web.visit import Visit


class Narrowing:
    """By `?category=`, which is empty for the entries that have none."""

    def __init__(self, visit: Visit) -> None:
        self._request, self._tournament = visit.request, visit.tournament
        self._names = [each.name for each in visit.tournament.category_list]
        asked = visit.request.GET.get("category")
        self.category = asked if self._names and asked in ["", *self._names] else None

    def of(self, entries: EntryQuerySet) -> EntryQuerySet:
        if self.category is None:
            return entries
        if self.category:
            return entries.filter(category=self.category)
        return entries.exclude(category__in=self._names)

    def links(self) -> list[Link]:
        if not self._names:
            return []
        held = Counter(self._tournament.entries.holding_places().values_list("category", flat=True))
        caps = {each.name: f"/{each.cap}" for each in self._tournament.category_list if each.cap}
        labels: dict[str | None, str] = {None: f"{_('All categories')} ({held.total()})"}
        labels |= {
            name: f"{name} ({held.pop(name, 0)}{caps.get(name, '')})" for name in self._names
        }
        if held or self.category == "":
            labels[""] = f"{_('No category')} ({held.total()})"
        return [
            Link(
                label,
                with_query(self._request, category=name, page=None, marked=None),
                is_current=name == self.category,
            )
            for name, label in labels.items()
        ]
