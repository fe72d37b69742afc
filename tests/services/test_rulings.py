"""Referees' tables, the committee, the time to appeal, and rulings away from a table."""

from datetime import timedelta

import pytest

from tests.events import NOON, appeal, event, hand, infraction, verdict, void
from tests.hall import Hall
from tests.services.test_tables import seated
from tests.web.conftest import confirm, guards, signed_in
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.matches.warnings import warnings_of
from tournaments.services.accounts.staff import invite_official, limit_referee
from tournaments.services.confirmation import Consent
from tournaments.services.hall.deadlines import handle_deadlines
from tournaments.services.matches.conduct import annul_conduct, log_conduct
from tournaments.services.matches.events import Submission, submit
from tournaments.services.problems import NotAllowed

pytestmark = pytest.mark.django_db


def post_as(hall, actor, number, *events):
    return submit(hall.id, actor, hall.match(number).id, Submission(events))


def committee(hall, name):
    return Actor(link_ids=(invite_official(hall.id, hall.organizer, name, "committee").id,))


def test_a_referee_limited_to_table_1_does_not_score_table_2(hall):
    limit_referee(hall.id, hall.organizer, hall.link.id, [1])
    post_as(hall, hall.referee, 1, hand(0))
    with pytest.raises(NotAllowed, match="only these tables: 1"):
        post_as(hall, hall.referee, 2, hand(0))
    with pytest.raises(NotAllowed, match="head referee"):
        log_conduct(
            hall.id,
            hall.referee,
            Consent(),
            entry=hall.entries[2].id,
            code="other",
            sanction="disqualify",
            note="x",
        )


def test_the_committee_only_judges_and_never_its_own_ruling(hall):
    post_as(hall, hall.referee, 1, infraction("saw_deck", 0), appeal(0))
    judge = committee(hall, "Osmar")
    for actor, events in (
        (committee(hall, "JUCA"), [verdict(1, "keep")]),
        (judge, [hand(0)]),
        (judge, [void(0)]),
        (judge, [verdict(1, "keep"), void(0)]),
    ):
        with pytest.raises(NotAllowed):
            post_as(hall, actor, 1, *events)
    assert post_as(hall, judge, 1, verdict(1, "annul")).state["score"] == [0, 0]


def test_after_a_disqualification_the_table_and_the_next_match_wait_five_minutes(time_machine):
    time_machine.move_to(NOON, tick=False)
    hall = Hall(4, {"format": "single-elimination"}, tables=2)
    hall.post(1, infraction("marked_cards", 1))
    hall.win(2)
    assert seated(hall) == {}
    time_machine.move_to(NOON + timedelta(minutes=5), tick=False)
    handle_deadlines()
    assert seated(hall) == {1: 3}


def test_an_appeal_keeps_the_table_until_the_verdict_puts_everything_back(time_machine):
    time_machine.move_to(NOON, tick=False)
    hall = Hall(8, tables=1)
    hall.post(1, hand(0, 3), infraction("marked_cards", 1), appeal(1))
    time_machine.move_to(NOON + timedelta(minutes=20), tick=False)
    handle_deadlines()
    assert seated(hall) == {}
    hall.post(1, verdict(2, "annul"))
    assert (seated(hall), hall.match(1).state["score"]) == ({1: 1}, [3, 0])


def test_the_organizer_writes_down_a_verdict_that_later_play_is_in_the_way_of(hall):
    later = event("deal", vira="4o"), event("play", seat=1, card="3o")
    hall.post(1, event("start", dealer=3), infraction("forbidden_speech", 0), *later, appeal(1))
    client, address = signed_in(hall), f"/c/{hall.slug}/1/"
    typed = guards(hall, 1) | {"decision": "annul", "note": "Só conversa", "side_0": 1, "side_1": 0}
    assert "decided_by" in client.post(address, typed).context["page"].form.errors
    preview = client.post(address, typed | {"decided_by": "Osmar e Rita"})
    assert [line.index for line in preview.context["page"].question.passages[1].lines] == [3]
    confirm(client, preview)
    assert (hall.match(1).state["score"], hall.match(1).state["open_appeals"]) == ([1, 0], [])
    assert "(Osmar e Rita)" in client.get(f"/t/{hall.slug}/matches/1/").text


def test_conduct_away_from_a_match_warns_or_disqualifies_and_can_be_annulled(hall):
    def rule(sanction):
        details = {"entry": hall.entries[1].id, "code": "misconduct", "note": "No bar"}
        return log_conduct(hall.id, hall.referee, Consent(), sanction=sanction, **details)

    rule("warning")
    assert warnings_of(hall.tournament, hall.entries[1].id).items == [
        "Away from the tables · No bar"
    ]
    expulsion = rule("disqualify")
    assert hall.sides(4) == [4, None]
    with pytest.raises(NotAllowed):
        annul_conduct(hall.id, hall.referee, expulsion.id, Consent())
    annul_conduct(hall.id, hall.organizer, expulsion.id, Consent())
    assert (hall.match(1).status, hall.sides(4)) == ("ready", [None, None])
