import pytest
import wakepy

from tests.hall import Hall
from tests.web.conftest import signed_in, text_of
from tournaments.installation.laptop import may_be_kept_awake
from tournaments.services.installation.staying_awake import sleep_guard

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("networks")]


@pytest.fixture
def look(monkeypatch, time_machine):
    """Gives how many requests to stay awake are held. wakepy keeps them from the real system."""
    time_machine.move_to("2026-03-07T23:00:00-03:00")
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")

    def look():
        sleep_guard.keep_awake_during_play()
        return wakepy.modecount()

    yield look
    time_machine.shift(7 * 24 * 3600)
    assert look() == 0


def test_it_stays_awake_from_the_draw_until_play_has_long_stopped(look, time_machine):
    Hall(4, publish=False)
    assert look() == 0
    hall = Hall(4)
    assert (look(), look()) == (1, 1)
    assert "mantendo este computador acordado" in text_of(
        signed_in(hall).get(f"/o/{hall.slug}/hall/")
    )
    time_machine.shift(2 * 3600)  # past midnight
    assert look() == 1
    time_machine.shift(2 * 3600)
    assert look() == 0
    hall.win(1)
    assert look() == 1
    hall.play_out()
    assert look() == 0


def test_the_page_says_so_if_the_system_refuses(look, monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    hall = Hall(4)
    look()
    assert "não conseguiu manter" in text_of(signed_in(hall).get(f"/o/{hall.slug}/hall/"))


def test_it_stays_awake_between_the_rounds_of_a_swiss(look):
    hall = Hall(4, {"format": "swiss", "rounds": 2})
    hall.win(1)
    hall.win(2)
    assert not hall.matches.that_are_on().exists()
    assert look() == 1
    hall.play_to_the_end()
    assert look() == 0


def test_finished_tournaments_are_not_worked_out_again(look, django_assert_num_queries):
    for _ in range(2):
        Hall(4).play_out()
    look()
    with django_assert_num_queries(1):
        assert look() == 0


@pytest.mark.parametrize("public_url", ["", "https://copa.example"])
def test_a_server_with_redis_does_not_search_its_tournaments_for_play(settings, public_url):
    settings.PUBLIC_URL = public_url
    assert may_be_kept_awake()
    settings.REDIS_URL = "redis://127.0.0.1:1"
    assert not may_be_kept_awake()
