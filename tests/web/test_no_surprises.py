"""Nothing changes unseen: the faults that 1.0.0 had, each with its right value."""

import pytest
from django.test import Client

from tests.events import appeal, event, game, hand, infraction, score, void
from tests.hall import KNOCKOUT, Hall
from tests.money.conftest import Book
from tests.web.conftest import confirm, press, signed_in, text_of
from tests.web.taps import tap
from tests.web.test_organizer import type_in
from tournaments.models import Event
from tournaments.queries.matches.records import record_of
from tournaments.services.confirmation import Consent
from tournaments.services.draws.drawing import draw
from tournaments.services.draws.reentries import reenter
from tournaments.services.entries.attendance import mark
from tournaments.services.entries.substitutions import ask_substitution, decide_substitution
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.hall.controls import close_table
from tournaments.services.matches.conduct import log_conduct
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db
LEAGUE = {"format": "round-robin"}
BEST_OF_THREE = KNOCKOUT | {"options": {"best_of": 3}}


def phone_of(hall, number):
    client = Client()
    client.post(f"/join/{hall.entries[number].links.get().token}/")
    return client


def page_of(hall, number):
    return text_of(phone_of(hall, number).get(f"/p/{hall.slug}/{number}/"))


def correct(client, hall, number, scores):
    """Up to the question about what else changes."""
    return confirm(client, type_in(client, hall, number, scores=scores))


def semifinal_called():
    hall = Hall(8)
    hall.win(1)
    hall.win(2)
    return hall, signed_in(hall)


def test_a_correction_says_which_call_changes_who_goes_through_and_what_to_reprint():
    hall, client = semifinal_called()
    question = correct(client, hall, 1, "3x12")
    for said in (
        "O jogo 5 era D1 × D4 e passa a ser D8 × D4.",
        "A chamada para a mesa 1 deixa de valer: jogo 5, D1 × D4.",
        "A mesa 1 chama o jogo 5: D8 × D4.",
        "A súmula impressa do jogo 5 não serve mais.",
    ):
        assert said in text_of(question)
    assert hall.sides(5) == [1, 4]
    confirm(client, question)
    assert hall.sides(5) == [8, 4]
    assert "A chamada para a mesa 1 foi cancelada" in page_of(hall, 1)
    assert "O seu adversário na mesa 1 mudou" in page_of(hall, 4)
    assert "A mesa 1 mudou: agora é D8 × D4." in client.get(f"/t/{hall.slug}/tv/").text

    written = tap(client, hall, {"type": "written"}, number=5, typed={"score": [12, 3]})
    assert "Era D1 × D4" in written.question
    old_paper = type_in(client, hall, 5, scores="12x0")
    assert ("Era D1 × D4" in old_paper.text, hall.match(5).event_count) == (True, 0)
    confirm(client, old_paper)
    assert hall.match(5).status == "finished"


def test_what_was_agreed_is_what_is_done():
    hall, client = semifinal_called()
    question = correct(client, hall, 1, "3x12")
    hall.post(5, hand(0))
    again = confirm(client, question)
    assert "O jogo 5, D1 × D4, deixa de valer." in text_of(again)
    assert hall.sides(5) == [1, 4]


def test_an_ordinary_result_asks_nothing():
    hall, client = semifinal_called()
    assert type_in(client, hall, 3, scores="12x3").wsgi_request.path == f"/o/{hall.slug}/sheets/"
    assert tap(client, hall, game(12, 1), number=4).outcome == "saved"


@pytest.mark.parametrize(
    ("button", "statuses"),
    [
        ("Trazer de volta daqui", ["finished", "ready", "ready"]),
        ("Desde o começo", ["ready", "ready", "ready"]),
    ],
)
def test_undoing_a_withdrawal_is_a_choice(button, statuses):
    hall = Hall(4, LEAGUE, tables=1)
    withdraw(hall.id, hall.organizer, hall.entries[4].id, Consent())
    client = signed_in(hall)
    answer = press(client.post(f"/o/{hall.slug}/entries/4/return/"), button)
    if button == "Desde o começo":
        confirm(client, answer)
    assert [each.status for each in hall.matches.filter(sides__entry=hall.entries[4])] == statuses
    assert not hall.tournament.entries.get(number=4).is_withdrawn


@pytest.mark.parametrize("how", ["withdrawn", "disqualified"])
def test_annulling_the_game_of_a_dupla_that_has_left_is_a_walkover(hall, how):
    hall.win(1)
    if how == "withdrawn":
        withdraw(hall.id, hall.organizer, hall.entries[4].id, Consent())
    else:
        ruling = {"code": "misconduct", "sanction": "disqualify", "note": "No bar"}
        log_conduct(hall.id, hall.referee, Consent(), entry=hall.entries[4].id, **ruling)
    hall.post(1, void(0))
    assert (hall.match(1).state["reason"], hall.sides(4)[0]) == ("walkover", 1)


@pytest.mark.parametrize("tables", [None, 2])
def test_nobody_is_called_while_playing_a_reopened_match(tables):
    hall = Hall(3, LEAGUE, tables=tables)
    hall.post(1, hand(0, 9), hand(0, 3))
    close_table(hall.id, hall.organizer, 1, closed=True)
    hall.post(1, void(1))
    assert [(m.status, m.table is not None) for m in hall.matches] == [
        ("playing", True),
        ("ready", False),
        ("ready", False),
    ]


def test_a_reentry_does_not_pass_to_the_other_dupla():
    hall = Hall(4, KNOCKOUT | {"repechage": "re-entry"})
    hall.play_out()
    reenter(hall.id, hall.organizer, hall.match(1).id)
    client = signed_in(hall)
    question = correct(client, hall, 1, "3x12")
    assert "A reinscrição de D4 é cancelada" in question.text
    confirm(client, question)
    assert hall.numbers_in(hall.draw().layout) == {4, 2}


@pytest.mark.parametrize(
    ("is_drawn", "said"), [(False, "de D4 é cancelada"), (True, "A reinscrição passa para D1")]
)
def test_a_correction_says_what_becomes_of_a_paid_reentry(is_drawn, said):
    hall = Hall(4, KNOCKOUT | {"repechage": "re-entry", "reentry_fee": 2000})
    hall.play_out()
    reenter(hall.id, hall.organizer, hall.match(1).id)
    Book(hall).enter("reentry", 2000, entry=4)
    if is_drawn:
        hall.draw()
    question = text_of(correct(signed_in(hall), hall, 1, "3x12"))
    assert said in question
    assert "D4 pagou R$ 20,00 pela reinscrição" in question


def test_a_late_entry_that_takes_a_match_off_its_table_is_asked_about():
    hall = Hall(5)
    client = signed_in(hall)
    hall.add()
    hall.add()
    question = client.post(f"/o/{hall.slug}/entries/", {"player_0": "Mel", "player_1": "Tom"})
    assert "Mel e Tom entra no sorteio" in question.text
    assert hall.tournament.entries.count() == 7
    confirm(client, question)
    assert hall.tournament.entries.count() == 8


def test_a_page_that_never_asked_for_it_is_held_to_the_rule_too(hall, organizer):
    question = press(organizer.get(f"/o/{hall.slug}/settings/"), "Salvar", tables="1")
    assert "A chamada para a mesa 2 deixa de valer" in question.text
    assert hall.tournament.table_count is None
    confirm(organizer, question)
    assert hall.tournament.table_count == 1


@pytest.mark.parametrize(
    ("button", "scores", "games"),
    [("Salvar", "12x5 12x7", [[12, 5], [12, 7]]), ("Limpar", "", [])],
)
def test_a_substitution_stands_and_does_not_block_correcting_the_game_before(button, scores, games):
    hall = Hall(4, BEST_OF_THREE)
    entry, client = hall.entries[1], signed_in(hall)
    hall.post(1, hand(1, 9), hand(1, 3))
    change = {"leaving": entry.player_names[0], "coming": "Cris", "reason": "Passou mal"}
    asked = ask_substitution(hall.id, hall.referee, entry.id, **change)
    decide_substitution(hall.id, hall.organizer, asked.id, approved=True)
    hall.post(1, game(3, 12))
    answer = type_in(client, hall, 1, button, scores=scores)
    while "confirmed" in answer.text:
        answer = confirm(client, answer)
    assert hall.match(1).state["games"] == games
    assert record_of(hall.tournament, hall.match(1)).lines[2].stands


def test_a_paper_for_a_match_not_yet_called_is_a_question_and_can_be_cleared():
    hall = Hall(8, tables=1)
    client = signed_in(hall)
    question = type_in(client, hall, 3, scores="12x3")
    assert ("O jogo 3 ainda não foi chamado" in question.text, hall.match(3).event_count) == (
        True,
        0,
    )
    confirm(client, question)
    answer = type_in(client, hall, 3, "Limpar")
    for _question in ("the sheet", "the semifinal"):
        answer = confirm(client, answer)
    assert (hall.match(3).status, hall.match(3).has_begun) == ("ready", False)


def test_a_correction_may_keep_the_draw():
    hall = Hall(3, LEAGUE | {"advance": 2}, {"format": "single-elimination"})
    hall.play_out()
    hall.draw()
    client, number = signed_in(hall), hall.between(2, 3)
    question = correct(client, hall, number, "0x12" if hall.sides(number) == [2, 3] else "12x0")
    assert "D2 deixa de se classificar" in question.text
    confirm(client, press(question, "Corrigir só o placar"))
    assert (hall.standings(), hall.sides(4)) == ([[1, 3, 2]], [1, 2])
    assert "manteve a fase seguinte" in client.get(f"/o/{hall.slug}/staff/activity/").text
    assert "mantido como foi sorteado" in client.get(f"/t/{hall.slug}/?stage=1").text
    hall.play_out()
    assert hall.places() == {1: 1, 2: 2, 3: 3}


def penalty_ends_the_first_game():
    hall = Hall(4, BEST_OF_THREE)
    hall.post(1, score(11, 5), infraction("forbidden_speech", 1), hand(1, 3), hand(0))
    return hall, signed_in(hall)


@pytest.mark.parametrize(
    ("answer", "scores"), [("go_back", [[11, 5]]), ("keep_since", [[12, 5], [1, 3]])]
)
def test_annulling_what_ended_a_game_offers_the_real_choices(answer, scores):
    hall, client = penalty_ends_the_first_game()
    assert "&quot;event&quot;: 1}" in client.get(f"/r/{hall.slug}/1/adjust/").text
    tapped = tap(client, hall, void(1))
    assert "Isto reabre a 1ª queda" in tapped.question
    tapped.request["confirmed"].append(answer)
    assert (tapped.send().outcome, hall.match(1).state["scores"]) == ("saved", scores)


def test_a_verdict_offers_them_too():
    hall, client = penalty_ends_the_first_game()
    hall.post(1, appeal(1))
    typed = {"decision": "annul", "note": "Só conversa", "decided_by": "Osmar"}
    answer = press(press(client.get(f"/c/{hall.slug}/1/"), "Ver como fica", **typed), "Manter")
    while hall.match(1).state["open_appeals"]:
        answer = confirm(client, answer)
    assert hall.match(1).state["scores"] == [[12, 5], [1, 3]]


def test_both_duplas_tap_the_same_hand_and_it_counts_once(hall):
    change_settings(hall.id, hall.organizer, table_scoring="hands")
    outcomes = [
        tap(phone_of(hall, n), hall, hand(0), address=f"/p/{hall.slug}/{n}/matches/1/taps/").outcome
        for n in (1, 4)
    ]
    assert (outcomes, hall.match(1).state["score"]) == (["saved", "question"], [1, 0])


def test_a_penalty_sent_again_at_another_score_shows_what_it_now_does(hall, organizer):
    hall.post(1, event("start"), score(3, 11))
    penalty = infraction("forbidden_speech", 0)
    tapped = tap(organizer, hall, penalty, confirmed=["echo", "after_another"])
    assert ("+3 para D4" in tapped.question, hall.match(1).status) == (True, "playing")


def test_an_old_tab_saves_only_its_changes(hall, organizer):
    settings = organizer.get(f"/o/{hall.slug}/settings/")
    entry = organizer.get(f"/o/{hall.slug}/entries/1/")
    rules = organizer.get(f"/o/{hall.slug}/settings/stages/1/")
    change_settings(hall.id, hall.organizer, tables=8, move_up=not hall.tournament.move_up)
    moved_up = hall.tournament.move_up
    press(settings, "Salvar", rest_minutes="5")
    saved = hall.tournament
    assert (saved.table_count, saved.move_up, saved.rest_minutes) == (8, moved_up, 5)
    press(entry, "Salvar", club="Vila")
    press(entry, "Salvar", contact="11 5555")
    assert hall.tournament.entries.values_list("club", "contact").first() == ("Vila", "11 5555")
    press(rules, "Salvar", **{"final:target": 15})
    press(rules, "Salvar", **{"final:best_of": 3})
    assert (hall.match(4).state["target"], hall.match(4).options["best_of"]) == (15, 3)


def test_removing_a_dupla_asks_and_says_that_it_has_paid():
    hall = Hall(2, publish=False)
    mark(hall.id, hall.organizer, hall.entries[1].id, paid=True)
    client = signed_in(hall)
    question = press(client.get(f"/o/{hall.slug}/entries/1/"), "Retirar")
    assert ("D1 já pagou" in question.text, hall.tournament.entries.listed().count()) == (True, 2)
    confirm(client, question)
    assert hall.tournament.entries.listed().count() == 1


def test_a_walkover_asks_at_a_table_whose_clock_runs_or_that_has_reported(hall, organizer):
    change_settings(hall.id, hall.organizer, table_scoring="result")
    hall.post(2, event("start"))
    assert "já começou" in tap(organizer, hall, event("walkover", absent=[0]), number=2).question
    assert "já começou" in type_in(organizer, hall, 2, "Não veio").text
    press(phone_of(hall, 1).get(f"/p/{hall.slug}/1/"), "Enviar", game0side0=12, game0side1=3)
    assert "Informado" in organizer.get(f"/r/{hall.slug}/").text
    assert "Não veio" not in text_of(
        organizer.get(f"/r/{hall.slug}/1/", headers={"X-Refresh": "1"})
    )
    assert "já informou" in tap(organizer, hall, event("walkover", absent=[0])).question


def test_a_report_outlasts_the_clocks_but_not_a_hand(hall, organizer):
    change_settings(hall.id, hall.organizer, table_scoring="result")
    for number in (1, 2):
        page = phone_of(hall, number).get(f"/p/{hall.slug}/{number}/")
        press(page, "Enviar", game0side0=12, game0side1=3)
    for action in ("start", "pause"):
        organizer.post(f"/o/{hall.slug}/tables/clocks/{action}/")
    hall.post(1, event("resume"))
    hall.post(2, event("resume"), hand(0))
    assert "falta a confirmação" in text_of(organizer.get(f"/r/{hall.slug}/1/"))
    assert "falta a confirmação" not in text_of(organizer.get(f"/r/{hall.slug}/2/"))
    press(phone_of(hall, 4).get(f"/p/{hall.slug}/4/"), "Está certo")
    assert hall.match(1).state["games"] == [[12, 3]]


def test_the_referee_sees_what_was_disputed_even_after_the_clocks_start(hall, organizer):
    change_settings(hall.id, hall.organizer, table_scoring="result")
    press(phone_of(hall, 1).get(f"/p/{hall.slug}/1/"), "Enviar", game0side0=12, game0side1=3)
    press(phone_of(hall, 4).get(f"/p/{hall.slug}/4/"), "Discordamos")
    assert "Não veio" not in text_of(
        organizer.get(f"/r/{hall.slug}/1/", headers={"X-Refresh": "1"})
    )
    started = organizer.post(f"/o/{hall.slug}/tables/clocks/start/", {"table": 1}, follow=True)
    assert "Relógio acertado na mesa 1." in text_of(started)
    console = text_of(organizer.get(f"/r/{hall.slug}/1/"))
    assert "D1 informou, e o outro lado discorda: Vitória de D1 (12 × 3)" in console


def test_a_refresh_brings_the_screen_alone(hall, organizer):
    address, outside = f"/r/{hall.slug}/1/", ("stylesheet", "<symbol", 'id="pad"', 'id="stale"')
    whole = organizer.get(address).text
    refresh = organizer.get(address, headers={"X-Refresh": "1"}).text
    assert [each for each in outside if each in whole and each not in refresh] == [*outside]
    assert 'id="taps"' in refresh


def test_a_disqualified_dupla_is_told_why_and_how_to_appeal(hall):
    hall.post(1, infraction("marked_cards", 1, note="private"))
    page = page_of(hall, 4)
    assert "Motivo: D4: Marcou as cartas Art. 16" in page
    assert ("Cabe recurso" in page, "private" in page) == (True, False)


def test_an_expired_grace_period_and_a_no_show_need_attention(time_machine):
    time_machine.move_to("2026-03-07T16:00:00Z", tick=False)
    hall = Hall(4, LEAGUE)
    client = signed_in(hall)
    assert "Precisa de atenção" not in client.get(f"/o/{hall.slug}/").text
    time_machine.shift(3600)
    assert "Nada indica que começou" in client.get(f"/o/{hall.slug}/").text
    absent = hall.sides(1)[1]
    hall.walkover(1, 1)
    confirm(client, press(client.get(f"/o/{hall.slug}/"), "Registrar desistência"))
    assert hall.tournament.entries.get(number=absent).is_withdrawn
    assert "Registrar desistência" not in client.get(f"/o/{hall.slug}/").text


def test_card_mode_outlasts_a_visit_to_another_page(hall, organizer):
    organizer.get(f"/r/{hall.slug}/1/?depth=card")
    modes = ["data-picker" in organizer.get(f"/r/{hall.slug}/{n}/").text for n in (1, 2)]
    assert modes == [True, False]


def test_a_record_that_no_longer_replays_shows_its_stored_result(hall, organizer):
    hall.post(1, game(12, 5))
    Event.objects.update(body={"type": "game", "score": [13, 13]})
    for page in (f"/r/{hall.slug}/1/", f"/o/{hall.slug}/sheets/1/"):
        answer = organizer.get(page)
        assert (answer.status_code, "Vitória de D1 12 × 5" in answer.text) == (409, True)
    public = organizer.get(f"/t/{hall.slug}/matches/1/").text
    assert ("Vitória de D1" in public, "não consegue ler" in public) == (True, True)
    assert organizer.get(f"/o/{hall.slug}/staff/activity/").status_code == 200
    assert "Semifinais" in page_of(hall, 1)


def test_an_old_tab_of_the_plan_asks_before_it_replaces_a_newer_one():
    hall = Hall(0, publish=False)
    client = signed_in(hall)
    old_tab = client.get(f"/o/{hall.slug}/settings/plan/")
    change_settings(hall.id, hall.organizer, stages=[LEAGUE])
    question = press(old_tab, "Salvar o formato")
    assert hall.tournament.stages.get().plan["format"] == "round-robin"
    confirm(client, question)
    assert hall.tournament.stages.get().plan["format"] == "single-elimination"


@pytest.mark.parametrize(
    ("typed", "is_warned"),
    [({"scores": "1x0"}, True), ({"button": "Venceu"}, True), ({"scores": "12x0"}, False)],
)
def test_a_groups_result_with_no_tentos_is_warned_about(typed, is_warned):
    hall = Hall(4, LEAGUE)
    assert ("salvo sem os tentos" in type_in(signed_in(hall), hall, 1, **typed).text) == is_warned


def test_a_view_that_explains_refusals_lets_a_question_through():
    hall = Hall(8, publish=False)
    draw(hall.id, hall.organizer)
    client = signed_in(hall)
    question = press(
        client.get(f"/o/{hall.slug}/settings/plan/"), "Salvar o formato", **{"1-third_place": ""}
    )
    confirm(client, question)
    assert not hall.tournament.stages.get().plan["third_place"]


def test_what_was_played_since_can_be_kept_after_the_hour(time_machine):
    time_machine.move_to("2026-03-07T16:00:00Z", tick=False)
    hall = Hall(8, BEST_OF_THREE)
    hall.post(1, event("start"), score(11, 5), infraction("forbidden_speech", 1), hand(1), hand(1))
    time_machine.shift(3720)
    tapped = tap(signed_in(hall), hall, void(2), confirmed=["keep_since"])
    assert (tapped.outcome, hall.match(1).state["scores"]) == ("saved", [[12, 5], [0, 2]])


def test_a_repeated_hand_that_would_end_the_match_is_questioned_too(hall):
    change_settings(hall.id, hall.organizer, table_scoring="hands")
    hall.post(1, event("start"), hand(0, 6))
    outcomes = [
        tap(
            phone_of(hall, n), hall, hand(0, 3), address=f"/p/{hall.slug}/{n}/matches/1/taps/"
        ).outcome
        for n in (1, 4)
    ]
    assert (outcomes, hall.tournament.reports.count()) == (["saved", "question"], 0)


def test_a_knockout_match_that_was_never_called_is_still_to_play():
    hall = Hall(8, tables=1)
    withdraw(hall.id, hall.organizer, hall.entries[6].id, Consent())
    withdraw(hall.id, hall.organizer, hall.entries[6].id, Consent(), withdrawn=False, from_now=True)
    assert hall.match(4).status == "ready"


def test_an_annulment_that_ends_in_a_walkover_disturbs_no_table():
    hall = Hall(8, tables=1)
    hall.win(1)
    withdraw(hall.id, hall.organizer, hall.entries[8].id, Consent())
    called_at = hall.match(2).called_at
    hall.post(1, void(0))
    assert (hall.match(1).state["reason"], hall.match(2).called_at) == ("walkover", called_at)


def test_a_walkover_on_a_paper_has_its_undo_right_there(hall, organizer):
    confirm(organizer, press(type_in(organizer, hall, 1, "Ninguém veio"), "Desfazer o W.O."))
    assert (hall.match(1).status, hall.sides(4)) == ("ready", [None, None])
