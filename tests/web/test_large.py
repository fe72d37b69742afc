"""A large stage is cut into pages that together show all of it."""

import re

import pytest

from tests.hall import KNOCKOUT, Hall
from tournaments.queries.draws import bracket_parts, stages


@pytest.fixture(autouse=True)
def _small_pages(db, monkeypatch):
    monkeypatch.setattr(bracket_parts, "MOST_IN_A_ROUND", 4)
    monkeypatch.setattr(stages, "ROWS_PER_PAGE", 8)


def pages_of(client, hall, pattern):
    links = client.get(f"/t/{hall.slug}/").context["page"].stage.parts.links
    texts = (client.get(f"/t/{hall.slug}/?page={n + 1}").text for n in range(len(links)))
    return [[*map(int, re.findall(pattern, text))] for text in texts]


@pytest.mark.parametrize("stage", [KNOCKOUT, {"format": "swiss"}])
def test_each_match_is_on_one_page(client, stage):
    hall = Hall(32, stage)
    pages = pages_of(client, hall, r'id="match-(\d+)"')
    assert len(pages) >= 4
    assert sorted(sum(pages, [])) == sorted(hall.matches.values_list("id", flat=True))  # noqa: RUF017


def test_a_link_to_a_match_opens_its_part(client):
    hall = Hall(32)
    assert f'id="match-{hall.match(16).id}"' in client.get(f"/t/{hall.slug}/?match=16").text


def test_groups_are_paged_whole(client):
    hall = Hall(20, {"format": "round-robin", "groups": 5, "advance": 1}, KNOCKOUT)
    assert pages_of(client, hall, r'class="link"\s+href="[^"]*group=(\d+)') == [[1, 2], [3, 4], [5]]
