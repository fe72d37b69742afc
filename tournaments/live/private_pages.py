"""Reading many private pages at once, for their streams."""

import logging
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace

from django.db import Error, connection
from django.template.loader import render_to_string

from tournaments.models import Tournament
from tournaments.models.entry import read_player_names
from tournaments.queries.entries.journeys import Journeys
from tournaments.queries.setup.local_speech import speak_as_in
from tournaments.text.wording import speaking
from tournaments.web.following import Follower, Kind
from tournaments.web.matches.console import console_fingerprint
from tournaments.web.player.parts import OwnPage, Parts, own_pages
from tournaments.web.player.play import after_play

_PART_NAMES = [each.name for each in fields(Parts)]

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class PageState:
    """What one page shows, and what that depends on."""

    fingerprint: str
    match_ids: frozenset[int] = frozenset()
    seated_at: int | None = None
    """The id of the match at its table."""
    own: OwnPage | None = None
    """A console has none: nothing of it is sent, and it asks for itself."""

    @classmethod
    def of(cls, page: OwnPage) -> "PageState":
        return cls(page.fingerprint, page.match_ids, page.seat and page.seat.match_id, page)


GONE = PageState("gone")
"""The page asks again, and learns that its link or its match is no more."""


@dataclass(frozen=True, slots=True)
class PageUpdate:
    state: PageState
    html_by_id: dict[str, str]
    """The HTML of each part that changed, by the id of its element."""


@dataclass(frozen=True)
class Batch:
    """Some pages of one tournament, read in a fixed number of queries."""

    slug: str
    language: str
    shown: Mapping[Follower, PageState | None]
    only_played: Collection[Follower] = ()
    give_way: Callable[[], None] = lambda: None
    _rendered: dict[str, str] = field(default_factory=dict)

    def read_what_it_can(self) -> tuple[int, dict[Follower, PageUpdate]]:
        """A page that cannot be read is told to ask for itself, and holds up no other."""
        try:
            return self.read()
        except Error:
            raise  # the database's fault is every page's, and they are all tried again
        except Exception:
            if len(self.shown) == 1:
                logger.exception("A private page could not be read")
                return version_of(self.slug), dict.fromkeys(self.shown, PageUpdate(GONE, {}))
        singly = [replace(self, shown={each: None}, only_played=()) for each in self.shown]
        news = [batch.read_what_it_can()[1] for batch in singly]
        return version_of(self.slug), {key: value for each in news for key, value in each.items()}

    def read(self) -> tuple[int, dict[Follower, PageUpdate]]:
        tournament = Tournament.with_binned.get(slug=self.slug)
        news = {follower: PageUpdate(GONE, {}) for follower in self.shown}
        if tournament.binned_at:
            return tournament.version, news
        with speaking(self.language), connection.execute_wrapper(self._after_giving_way):
            speak_as_in(tournament)
            for follower, reading in self._readings(tournament):
                news[follower] = PageUpdate(
                    reading, self._changed_parts(self.shown[follower], reading)
                )
                self.give_way()
        # Read last, so that no page at this version can be older than what is sent with it.
        return version_of(self.slug), news

    def _after_giving_way(self, execute: Callable[..., object], *query: object) -> object:
        self.give_way()
        return execute(*query)

    def _readings(self, tournament: Tournament) -> Iterator[tuple[Follower, PageState]]:
        journeys = Journeys(tournament)
        ids = {kind: {each.id for each in self.shown if each.kind is kind} for kind in Kind}
        if ids[Kind.CONSOLE]:
            yield from _consoles(tournament, ids[Kind.CONSOLE])
        shown = ((follower, self.shown[follower]) for follower in self.only_played)
        played = {follower: reading.own for follower, reading in shown if reading and reading.own}
        for follower, page in after_play(journeys, played) if played else ():
            ids[Kind.PLAYER].remove(follower.id)
            yield follower, PageState.of(page)
        if ids[Kind.PLAYER]:
            yield from _players(journeys, ids[Kind.PLAYER])

    def _changed_parts(self, before: PageState | None, now: PageState) -> dict[str, str]:
        if now.own is None:
            return {}
        changed = {}
        for name in _PART_NAMES:
            part = getattr(now.own.parts, name)
            if before is None or before.own is None or part != getattr(before.own.parts, name):
                changed[f"part-{name}"] = self._render(name, part)
        return changed

    def _render(self, name: str, part: object) -> str:
        """Opponents share a scoreboard, and everyone the announcements."""
        key = f"{name} {part!r}"
        if key not in self._rendered:
            self._rendered[key] = render_to_string(f"player/parts/{name}.html", {name: part})
        return self._rendered[key]


def _consoles(tournament: Tournament, ids: set[int]) -> Iterator[tuple[Follower, PageState]]:
    for match in tournament.matches.filter(id__in=ids).read_with_players():
        reading = PageState(console_fingerprint(tournament, match), frozenset([match.id]), match.id)
        yield Follower(Kind.CONSOLE, match.id), reading


def _players(journeys: Journeys, ids: set[int]) -> Iterator[tuple[Follower, PageState]]:
    valid = journeys.tournament.staff.filter(id__in=ids, revoked=False).select_related("entry")
    entries = {link: link.entry for link in valid if link.entry}
    read_player_names([*entries.values()])
    of_links = dict(zip(entries, journeys.of([*entries.values()]), strict=True))
    for link, page in zip(of_links, own_pages(journeys, of_links), strict=True):
        yield Follower(Kind.PLAYER, link.id), PageState.of(page)


def version_of(slug: str) -> int:
    return Tournament.with_binned.values_list("version", flat=True).get(slug=slug)
