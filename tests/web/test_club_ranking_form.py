"""The ranking of clubs, as its page in the settings sets it."""

import pytest

from tests.hall import Hall
from tests.web.conftest import press, signed_in

pytestmark = pytest.mark.django_db


def save(page, **typed):
    return press(page, "Salvar a classificação", **{f"clubs-{k}": v for k, v in typed.items()})


def test_clubs_are_ranked_by_places_or_wins_and_an_old_tab_undoes_nothing():
    hall = Hall(0, publish=False)
    old_tab = signed_in(hall).get(f"/o/{hall.slug}/settings/clubs/")
    for points in ("", "dez", "100000"):
        assert "data-form-error" in save(old_tab, by="places", points=points).text
    save(old_tab, by="places", points="9, 5")
    save(old_tab, best=2)
    assert hall.tournament.club_ranking == {"points": [9, 5], "best": 2}
    page = signed_in(hall).get(f"/o/{hall.slug}/settings/clubs/")
    save(page, by="wins")
    assert hall.tournament.club_ranking == {"by": "wins", "best": 2}
    save(page, by="off")
    assert hall.tournament.club_ranking is None
