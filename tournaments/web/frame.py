"""What surrounds every page: its menus, its messages, and how it stays current."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar
from urllib.parse import urlencode

from django.conf import settings
from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import HttpRequest, HttpResponse
from django.template import Engine, RequestContext
from django.urls import reverse
from django.utils.translation import get_language

from tournaments.installation.release import release
from tournaments.models import Staff, Tournament
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Attributes, Link, Notice
from tournaments.web.mirror.whereabouts import Whereabouts, on_every_page
from tournaments.web.offline.manifest import manifest_url
from tournaments.web.sharing.branding import Branding, branding_of, open_graph_of

REFRESH_HEADER = "X-Refresh"
"""Sent by a page that brings itself up to date. It says "background" when nobody is waiting."""
_MIRRORS_POLL = 60
"""In seconds. No write announces when the hall was last heard from."""


@dataclass(frozen=True)
class Page:
    """The base of every page's presenter."""

    template: ClassVar[str]


@dataclass(frozen=True, slots=True)
class Live:
    """How a page stays current. static/tento/js/live/stream.js reads it."""

    poll_seconds: int | None = None
    """For what no write announces, such as the time."""
    match_id: int | None = None
    """Changes to other matches do not concern it."""
    patches_matches: bool = False
    """A changed match's box is swapped in, and the page is not fetched again."""
    follower: str = ""
    """A private page's token, with which it gets a stream of its own."""
    fingerprint: str = ""
    """Of what that stream cannot send. The page is fetched again when it differs."""


@dataclass(frozen=True, slots=True)
class Language:
    code: str
    name: str
    url: str


@dataclass(frozen=True)
class Frame:
    request: HttpRequest
    tournament: Tournament | None = None
    staff: Staff | None = None
    live: Live | None = None
    template: str = ""
    """A page that is fetched again and comes in another template is loaded afresh."""

    @property
    def site_name(self) -> str:
        return self.tournament.name if self.tournament else "Tento"

    @property
    def staff_name(self) -> str:
        return self.staff.name if self.staff else ""

    @property
    def page_attributes(self) -> Attributes:
        """static/tento/js/server.js reads them."""
        return {"data-release": release(), "data-answers-a-form": self.request.method == "POST"}

    @property
    def manifest_url(self) -> str:
        return manifest_url(self.request.path)

    @cached_property
    def branding(self) -> Branding | None:
        return branding_of(self.tournament) if self.tournament and self._is_public else None

    @property
    def open_graph(self) -> list[tuple[str, object]]:
        if self.tournament and self._is_public and self.tournament.is_announced:
            return open_graph_of(self.tournament, self.request.path)
        return []

    @cached_property
    def whereabouts(self) -> Whereabouts | None:
        return on_every_page(self.tournament, self.staff) if self.tournament else None

    @property
    def is_refresh(self) -> bool:
        """Its script takes only the element #screen, so what is outside that can be left out."""
        return REFRESH_HEADER in self.request.headers

    @property
    def notices(self) -> list[Notice]:
        """A refresh leaves them for the page that someone is about to open."""
        if self.is_refresh:
            return []
        return [*map(_notice, messages.get_messages(self.request))]

    @property
    def other_languages(self) -> list[Language]:
        back = urlencode({"next": self.request.get_full_path()})
        return [
            Language(code, name, f"{reverse('language', args=[code])}?{back}")
            for code, name in settings.LANGUAGES
            if code != get_language()
        ]

    @property
    def live_attributes(self) -> Attributes:
        if self.live is None:
            return {}
        query = {"follower": self.live.follower} if self.live.follower else {}
        return {
            "data-stream": reverse("live", args=[self._slug], query=query),
            "data-template": self.template,
            "data-version": self.tournament.version if self.tournament else 0,
            "data-unpublished": not self._has_a_stream,
            "data-poll": self.live.poll_seconds or (_MIRRORS_POLL if self.whereabouts else None),
            "data-match": self.live.match_id,
            "data-patches": self.live.patches_matches,
            "data-fingerprint": self.live.fingerprint or None,
        }

    @property
    def organizer_tabs(self) -> list[Link]:
        is_a_season = bool(self.tournament and self.tournament.is_a_season)
        return self._tabs(
            ("dashboard", _("Dashboard")),
            ("organizer-entries", _("Duplas")),
            ("organizer-draw", _("Bracket")),
            ("organizer-season", _("Rounds")) if is_a_season else ("organizer-tables", _("Tables")),
            ("organizer-staff", _("Staff")),
            ("organizer-sheets", _("Score sheets")),
            ("organizer-venue", _("Hall")),
            ("organizer-print", _("Print")),
            ("organizer-sharing", _("Spread the word")),
            ("organizer-podium", _("Podium")),
            ("organizer-settings", _("Settings")),
        )

    @property
    def entries_tabs(self) -> list[Link]:
        return self._tabs(
            ("organizer-entries", _("The list")),
            ("organizer-import", _("Paste or import")),
            ("organizer-signup", _("Form and Pix")),
            ("organizer-desk", _("Check-in and payments")),
        )

    @property
    def public_tabs(self) -> list[Link]:
        is_a_season = bool(self.tournament and self.tournament.is_a_season)
        ranks_clubs = bool(self.tournament and self.tournament.club_ranking)
        return self._tabs(
            ("public", _("Bracket")),
            ("public-tables", _("Matches") if is_a_season else _("Tables")),
            ("public-entries", _("Duplas")),
            ("public-places", _("Places")),
            *[("public-clubs", _("Clubs"))] * ranks_clubs,
            ("public-regulation", _("Rules")),
        )

    @property
    def _is_public(self) -> bool:
        """One of the tournament's public pages, or its sign-up."""
        return self.request.path_info.startswith(("/t/", "/s/"))

    @property
    def _has_a_stream(self) -> bool:
        is_private = self.live is not None and bool(self.live.follower)
        return is_private or (self.tournament is not None and self.tournament.published)

    @property
    def _slug(self) -> str:
        assert self.request.resolver_match is not None
        return str(self.request.resolver_match.kwargs["slug"])

    def _tabs(self, *routes: tuple[str, str]) -> list[Link]:
        """A tab is current on the pages under it too. All are under the first, so not that one."""
        first, *others = [Link(label, reverse(name, args=[self._slug])) for name, label in routes]
        path = self.request.path
        return [
            Link(first.label, first.url, is_current=path == first.url),
            *(Link(tab.label, tab.url, is_current=path.startswith(tab.url)) for tab in others),
        ]


def _notice(message: Message) -> Notice:
    if message.level == messages.ERROR:
        return Notice.error(str(message), article=message.extra_tags)
    if message.level == messages.WARNING:
        return Notice(str(message), icon="alert", role="status")
    return Notice.success(str(message))


def show(
    request: HttpRequest,
    page: Page,
    tournament: Tournament | None = None,
    *,
    staff: Staff | None = None,
    live: Live | None = None,
    status: int = 200,
) -> HttpResponse:
    frame = Frame(request, tournament, staff, live, page.template)
    context = RequestContext(request)
    # A context refers to itself, so a page left in it would wait for the garbage collector.
    with context.push(page=page, frame=frame, tournament=tournament):
        html = Engine.get_default().get_template(page.template).render(context)
    return HttpResponse(html, status=status)


def plain_frame(request: HttpRequest) -> dict[str, Frame]:
    """A context processor, for the few pages that Django's own views render."""
    return {"frame": Frame(request)}
