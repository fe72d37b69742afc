"""A page's worth of a long list, without counting the whole of it."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest

from tournaments.web.components.basics import Pager, with_query
from tournaments.web.forms import number_in

ROWS = 20
Row = TypeVar("Row", bound=Model)


@dataclass(frozen=True, slots=True)
class Portion(Generic[Row]):
    rows: list[Row]
    pager: Pager | None


def portion_of(request: HttpRequest, rows: QuerySet[Row], parameter: str = "page") -> Portion[Row]:
    number = number_in(request.GET, parameter) or 1
    found = [*rows[(number - 1) * ROWS : number * ROWS + 1]]  # one more tells whether it goes on
    pager = Pager(
        with_query(request, **{parameter: number - 1}) if number > 1 else "",
        with_query(request, **{parameter: number + 1}) if len(found) > ROWS else "",
    )
    return Portion(found[:ROWS], pager if pager.previous_url or pager.next_url else None)
