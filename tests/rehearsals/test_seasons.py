"""The events of docs/events.md that are played over weeks."""

from datetime import datetime

import pytest

from tests.rehearsals.conftest import Event, duplas, result_of

pytestmark = pytest.mark.thorough


@pytest.fixture(autouse=True)
def _before_the_first_round(time_machine):
    time_machine.move_to("2027-03-01T12:00:00-03:00")


def nights_of(event):
    dated = (each["scheduled_at"] for each in event.listed("matches/") if each["scheduled_at"])
    return [f"{night:%d/%m}" for night in sorted({*map(datetime.fromisoformat, dated)})]


def test_sacramento_with_two_nights_a_week_and_two_champions(organizer):
    knockout = {"format": "single-elimination"}
    event = Event(
        organizer,
        "Sacramento",
        {"format": "swiss", "rounds": 8, "advance": 16},
        knockout | {"name": "Principal"},
        knockout | {"name": "Repescagem", "from": {"stage": 1, "places": [*range(17, 33)]}},
        mode="season",
    )
    event.paste(duplas(58))
    thursdays_too = {"also_on": [4], "skip": ["2027-03-25"]}
    assert (
        event.refusal("calendar/", first="2027-03-02T20:00", every_days=3, **thursdays_too)["field"]
        == "every_days"
    )
    event.post("calendar/", stage=1, first="2027-03-02T20:00", **thursdays_too)
    for _round in range(8):
        event.draw()
        event.play_out()
    for stage in (2, 3):
        event.post("calendar/", stage=stage, first="2027-04-01T20:00", also_on=[2])
        event.draw(stage=stage)
    event.play_out()

    assert " ".join(nights_of(event)) == (
        "02/03 04/03 09/03 11/03 16/03 18/03 23/03 30/03 01/04 06/04 08/04 13/04"
    )
    champions = [row for row in event.listed("placings/") if row["title_place"] == 1]
    assert [(row["title"], row["place"]) for row in champions] == [
        ("Principal", 1),
        ("Repescagem", 17),
    ]


def test_a_weekly_league_with_a_postponed_match(organizer, time_machine):
    plan = {"format": "round-robin", "points": {"win": 3, "draw": 1, "loss": 0}}
    event = Event(organizer, "Quintas", plan, mode="season")
    phones = {each["id"]: event.dupla(each["id"]) for each in event.paste(duplas(10))}
    event.post("calendar/", first="2027-03-04T20:00", skip=["2027-03-25"])
    event.draw()
    postponed, *others = event.ready()
    home, away = map(phones.get, postponed["entries"])
    proposal = home.post(f"/matches/{postponed['id']}/proposals/", scheduled_at="2027-05-15T15:00")
    assert home.refusal(f"proposals/{proposal['id']}/", agrees=True)["code"] == "not_allowed"
    away.post(f"proposals/{proposal['id']}/", agrees=True)
    assert nights_of(event)[-3:] == ["29/04", "06/05", "15/05"]

    for match in (*others, postponed):
        assert event.listed("placings/") == []
        home, away = map(phones.get, match["entries"])
        home.post(f"/matches/{match['id']}/reports/", events=result_of(match))
        (report,) = away.listed("reports/")
        away.post(f"reports/{report['id']}/", agrees=True)
    assert [row["points"] for row in event.listed("standings/")] == [*range(27, -1, -3)]
