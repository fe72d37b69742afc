"""What a stream tells its watchers."""

import json
from typing import TypedDict

from django.template.loader import render_to_string

from tournaments.models import Tournament
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.queries.setup.local_speech import speak_as_in
from tournaments.text.wording import speaking
from tournaments.web.components.match_boxes import match_box

MOST_MATCHES_PATCHED = 64


class Patch(TypedDict):
    id: int
    version: int
    html: str


def message(version: int, since: int, matches: list[Patch] | None) -> bytes:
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
    with speaking(language):
        speak_as_in(tournament)
        patches: list[Patch] = [
            {
                "id": match.id,
                "version": match.version,
                "html": render_to_string(
                    "components/matches/match_box.html",
                    {"box": match_box(tournament, MatchSummary(match))},
                ),
            }
            for match in matches
        ]
    return tournament.version, message(tournament.version, since, patches)
