"""What a stream tells its watchers."""

import json

from django.template.loader import render_to_string
from django.utils import translation

from rules.game import Json
from tournaments.models import Tournament
from tournaments.queries.cards import MatchCard
from tournaments.vocabulary import speak_of

MOST_MATCHES_PATCHED = 64


def message(version: int, since: int, matches: list[Json] | None) -> bytes:
    """With no `matches`, the page has to be fetched again."""
    data = json.dumps({"version": version, "since": since, "matches": matches})
    return f"id: {version}\ndata: {data}\n\n".encode()


def changes_since(slug: str, since: int, language: str) -> tuple[int, bytes]:
    # The version is read first: a match saved in between is sent twice rather than never.
    tournament = Tournament.objects.get(slug=slug)
    changed = tournament.matches.published().filter(version__gt=since).with_sides()
    matches = list(changed[: MOST_MATCHES_PATCHED + 1])
    if tournament.layout_version > since or len(matches) > MOST_MATCHES_PATCHED:
        return tournament.version, message(tournament.version, since, None)
    with translation.override(language):
        speak_of(tournament.ruleset)
        patches = [
            {
                "id": match.id,
                "version": match.version,
                "html": render_to_string(
                    "parts/match.html", {"card": MatchCard(match), "tournament": tournament}
                ),
            }
            for match in matches
        ]
    return tournament.version, message(tournament.version, since, patches)
