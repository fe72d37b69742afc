"""What a dupla can do with its own link."""

import pytest

from tests.api.conftest import client_with
from tests.events import NOON, event, game, hand, infraction, score, void
from tests.hall import KNOCKOUT, Hall
from tests.web.conftest import guards
from tournaments.queries.accounts.roles import Actor
from tournaments.services.accounts.entry_links import renew_link
from tournaments.services.accounts.staff import invite_official
from tournaments.services.entries.editing import edit_entry
from tournaments.services.entries.substitutions import ask_substitution, decide_substitution
from tournaments.services.hall.referee_calls import answer_call, call_referee
from tournaments.services.matches.events import Submission
from tournaments.services.matches.reports import answer_report, report
from tournaments.services.problems import AgainstTheRules, Conflict, NotAllowed
from tournaments.services.setup.tournaments import change_settings


@pytest.fixture
def hall(db):
    hall = Hall(4)
    change_settings(hall.id, hall.organizer, table_scoring="hands")
    hall.players = {n: Actor(link_ids=(entry.links.get().id,)) for n, entry in hall.entries.items()}
    return hall


def says(hall, player, *events, number=1):
    return report(hall.id, hall.players[player], hall.match(number).id, Submission(events))


def test_a_result_is_confirmed_through_a_private_link_and_saved_with_who_did_it(hall):
    def post(player, path, body):
        return client_with(hall.entries[player].links.get().token).post(f"/api/v1/{path}", body)

    waiting = post(1, f"matches/{hall.match(1).id}/reports/", game(12, 3)).json()["report"]
    answer = f"tournaments/{hall.slug}/reports/{waiting}/"
    assert [post(n, answer, {"agrees": True}).status_code for n in (1, 2)] == [403, 403]
    assert (hall.match(1).status, hall.sides(4)) == ("ready", [None, None])
    assert post(4, answer, {"agrees": True}).status_code == 204
    stored = [(each.body["type"], each.author.entry.number) for each in hall.match(1).events.all()]
    assert (stored, hall.sides(4)) == ([("game", 1), ("confirm", 4)], [1, None])


def test_hands_are_saved_at_once_but_the_last_one_waits(hall):
    assert says(hall, 4, hand(0, 9)) is None
    last = says(hall, 1, hand(0, 3))
    assert hall.match(1).state["score"] == [9, 0]
    answer_report(hall.id, hall.players[4], last.id, agrees=False)
    assert (hall.match(1).status, hall.tournament.calls.get().reason) == ("playing", "dispute")
    with pytest.raises(Conflict):
        answer_report(hall.id, hall.players[4], last.id, agrees=True)


def test_a_report_lapses_when_the_record_moves_on(hall):
    waiting = says(hall, 1, game(12, 0))
    hall.post(1, hand(1))
    with pytest.raises(Conflict, match="no longer stands"):
        answer_report(hall.id, hall.players[4], waiting.id, agrees=True)


@pytest.mark.parametrize(
    "tried",
    [
        infraction("saw_deck", 1),
        event("walkover", absent=[1]),
        void(0),
        event("start", elapsed=3599),
        event("pause"),
    ],
    ids=str,
)
def test_a_player_neither_rules_nor_undoes_a_referee(hall, tried):
    hall.post(1, hand(1))
    with pytest.raises(NotAllowed):
        says(hall, 1, tried)


def test_a_player_undoes_only_the_last_hand_and_cannot_backdate_it(hall):
    taps = Submission([event("start"), hand(0, 6), hand(1)], tapped_at=NOON)
    report(hall.id, hall.players[1], hall.match(1).id, taps)
    assert hall.match(1).events.first().body["at"] != NOON.isoformat()
    for index in (0, 1):
        with pytest.raises(NotAllowed):
            says(hall, 4, void(index))
    says(hall, 4, void(2))
    assert hall.match(1).state["score"] == [6, 0]


def test_a_player_touches_no_other_match_and_nothing_unless_allowed(hall):
    with pytest.raises(NotAllowed, match="not your match"):
        says(hall, 1, hand(0), number=2)
    with pytest.raises(Conflict, match="whole result"):
        says(hall, 1, score(11, 0))
    change_settings(hall.id, hall.organizer, table_scoring="off")
    with pytest.raises(NotAllowed):
        says(hall, 1, game(12, 0))


def test_a_player_reads_no_notes_and_a_renewed_link_ends_the_old(hall):
    hall.post(1, infraction("other", 1, note="private"))
    token = hall.entries[1].links.get().token
    assert "private" not in client_with(token).get(f"/api/v1/matches/{hall.match(1).id}/").text
    renew_link(hall.id, hall.organizer, hall.entries[1].id)
    with pytest.raises(NotAllowed):
        says(hall, 1, hand(0))


def test_a_players_page_shows_the_hands_but_no_note_and_names_a_contradiction(hall, client):
    change_settings(hall.id, hall.organizer, stages=[KNOCKOUT | {"options": {"best_of": 3}}])
    hall.post(1, game(12, 4), infraction("saw_deck", 1, note="private"))
    client.post(f"/join/{hall.entries[1].links.get().token}/")
    typed = {"game0side0": 12, "game0side1": 3, "game1side0": 12, "game1side1": 9}
    text = client.post(f"/p/{hall.slug}/1/result/", guards(hall, 1) | typed).text
    assert ("já tem 12 × 4" in text, "Art. 21" in text, "private" in text) == (True, True, False)


def test_a_call_is_queued_once_and_claimed_by_one_referee(hall):
    calls = {call_referee(hall.id, hall.players[1], hall.match(1).id, "doubt").id for _ in range(2)}
    (call,) = calls
    other = Actor(link_ids=(invite_official(hall.id, hall.organizer, "Rita").id,))
    answer_call(hall.id, hall.referee, call, resolved=False)
    with pytest.raises(Conflict, match="Juca has taken"):
        answer_call(hall.id, other, call, resolved=False)
    assert answer_call(hall.id, hall.referee, call, resolved=True).answered_at


def test_19_a_substitute_is_a_reserve_or_force_majeure_and_comes_in_between_games(hall):
    entry = edit_entry(
        hall.id, hall.organizer, hall.entries[1].id, players=["Ana", "Bia"], reserves=["Cris"]
    )

    def ask(coming, reason=""):
        return ask_substitution(
            hall.id, hall.players[1], entry.id, leaving="bia", coming=coming, reason=reason
        )

    for coming, reason in (("Duda", ""), (hall.entries[2].player_names[0], "Passou mal")):
        with pytest.raises(AgainstTheRules) as raised:
            ask(coming, reason)
        assert raised.value.details["article"] == "19"
    asked = ask("Cris")
    hall.post(1, event("start"), hand(0))
    with pytest.raises(AgainstTheRules, match="between games"):
        decide_substitution(hall.id, hall.organizer, asked.id, approved=True)
    hall.post(1, void(1))
    decide_substitution(hall.id, hall.organizer, asked.id, approved=True)
    assert (entry.player_names, hall.match(1).events.last().body["coming"]) == (
        ["Ana", "Cris"],
        "Cris",
    )
    with pytest.raises(NotAllowed):
        hall.post(1, void(3))
