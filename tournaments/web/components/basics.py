"""The smallest pieces of a page."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.core.paginator import Page
from django.http import HttpRequest
from django.utils import timezone

from tournaments.text.wording import ngettext

Attributes = dict[str, object]
"""Of an HTML element, for the `attributes` tag."""


@dataclass(frozen=True, slots=True)
class Link:
    label: str
    url: str
    is_current: bool = False
    icon: str = ""


@dataclass(frozen=True, slots=True)
class Tag:
    text: str
    style: str = ""
    """Its CSS classes."""
    icon: str = ""


@dataclass(frozen=True, slots=True)
class Notice:
    text: str
    kind: str = "warning"
    icon: str = ""
    article: str | None = None
    role: str | None = None
    link: Link | None = None

    @classmethod
    def error(cls, text: str, article: str | None = None, link: Link | None = None) -> "Notice":
        return cls(text, "error", "alert", article, "alert", link)

    @classmethod
    def success(cls, text: str) -> "Notice":
        return cls(text, "success", "check", role="status")


@dataclass(frozen=True, slots=True)
class Button:
    """It sends its form to `url`, with `name` and `value` if it has them."""

    label: str
    url: str
    style: str = ""
    name: str = ""
    value: str = ""


@dataclass(frozen=True, slots=True)
class Pager:
    previous_url: str
    next_url: str


def pager_for(request: HttpRequest, page: Page[Any]) -> Pager | None:
    if not page.has_other_pages():
        return None
    return Pager(
        with_query(request, page=page.number - 1) if page.has_previous() else "",
        with_query(request, page=page.number + 1) if page.has_next() else "",
    )


def with_query(request: HttpRequest, **changes: object) -> str:
    """The page's own address with those parameters changed. None removes one."""
    query = request.GET.copy()
    for name, value in changes.items():
        query.setlist(name, [] if value is None else [str(value)])
    return f"{request.path}?{query.urlencode()}"


def hour(moment: datetime | None) -> str:
    return f"{timezone.localtime(moment):%H:%M}" if moment else ""


def day_and_hour(moment: datetime | None) -> str:
    return f"{timezone.localtime(moment):%d/%m %H:%M}" if moment else ""


def spell_entries(count: int) -> str:
    return ngettext("{n} dupla", "{n} duplas", count).format(n=count)
