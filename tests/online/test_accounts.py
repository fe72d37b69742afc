import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.cache import cache
from django.test import Client
from django.utils import timezone

from tests.api.conftest import client_with
from tests.hall import Hall
from tests.online.conftest import PASSWORD, is_signed_in, log_in
from tests.web.conftest import confirm, press, text_of
from tournaments.models import Mail
from tournaments.queries.accounts.organizers import account_named
from tournaments.services.accounts.moderation import make_server_owner
from tournaments.services.accounts.organizers import (
    api_token_for,
    create_first_organizer,
    forget_unconfirmed_accounts,
    needs_first_organizer,
)
from tournaments.services.messages.mail import send_due_mail

ANA = "ana@example.org"


def test_an_account_opens_only_once_its_address_is_confirmed(shared, client):
    assert "Confira o seu e-mail" in shared.sign_up(client, "Ana@Example.org").text
    assert "Confira o seu e-mail" in log_in(client, ANA).text
    assert not is_signed_in(client)
    assert shared.mails()[0].recipients == [ANA]

    greeting = shared.open_last_link(client)
    assert not is_signed_in(client)  # a mail server may have fetched the link
    press(greeting, "Confirmar")
    assert is_signed_in(client)
    assert "já foi usado" in client.post(greeting.request["PATH_INFO"], follow=True).text
    elsewhere = Client()
    log_in(elsewhere, " ANA@example.org")
    assert is_signed_in(elsewhere)
    assert needs_first_organizer()  # no stranger becomes the owner


@pytest.mark.parametrize("setting", [{"OPEN_SIGNUP": False}, {"EMAIL_URL": ""}])
def test_the_sign_up_is_closed_unless_it_is_on_and_has_mail(shared, client, settings, setting):
    for name, value in setting.items():
        setattr(settings, name, value)
    assert shared.sign_up(client, ANA).status_code == 403
    assert "/accounts/signup/" not in client.get("/").text + client.get("/login/").text
    assert not User.objects.exists()


def test_neither_the_sign_up_nor_a_reset_says_who_has_an_account(shared, time_machine):
    shared.organizer(ANA)
    time_machine.move_to(timezone.now() + timedelta(minutes=1))
    known, unknown = (shared.sign_up(Client(), each) for each in (ANA, "bia@example.org"))
    assert (text_of(known), known.redirect_chain) == (text_of(unknown), unknown.redirect_chain)
    assert shared.mails()[1]["Subject"] == "Sua conta no Tento"
    assert User.objects.filter(email=ANA).count() == 1

    known, unknown = (
        Client().post("/accounts/password/reset/", {"email": each}, follow=True)
        for each in (ANA, "ninguem@example.org")
    )
    assert (text_of(known), known.redirect_chain) == (text_of(unknown), unknown.redirect_chain)
    assert [mail.recipients for mail in shared.mails()[3:]] == [[ANA]]


def test_a_password_is_reset_by_mail_once(shared, client):
    elsewhere = shared.organizer(ANA)
    client.post("/accounts/password/reset/", {"email": ANA})
    press(shared.open_last_link(client), "Salvar", password1="zap-e-copas", password2="zap-e-copas")
    assert (is_signed_in(client), is_signed_in(elsewhere)) == (True, False)
    assert "já foi usado" in shared.open_last_link(Client()).text
    assert "não conferem" in log_in(Client(), ANA).text


def test_whoever_holds_an_address_takes_it_from_a_stranger_who_typed_it(shared, client):
    shared.sign_up(Client(), ANA, "Intruso", "senha-do-intruso")
    client.post("/accounts/password/reset/", {"email": ANA})
    press(shared.open_last_link(client), "Salvar", password1=PASSWORD, password2=PASSWORD)
    assert is_signed_in(client)
    assert "não conferem" in log_in(Client(), ANA, "senha-do-intruso").text
    assert "Ana Prado" in press(client.get("/account/name/"), "Salvar", name="Ana Prado").text


def test_a_mail_has_the_public_address_and_nothing_that_a_stranger_typed(shared, client):
    name = "Ana\r\nBcc: bia@example.org <b>prêmio</b>"
    shared.sign_up(client, ANA, name, Host="127.0.0.1:9")
    (mail,) = shared.mails()
    assert (mail.recipients, mail["Bcc"], mail.get_content_type()) == ([ANA], None, "text/plain")
    assert shared.mailbox.last_link().startswith("http://tento.example/accounts/confirm-email/")
    assert not re.search("bia@|prêmio", mail.get_content() + mail["Subject"])
    press(shared.open_last_link(client), "Confirmar")
    assert "Ana Bcc: bia@example.org &lt;b&gt;prêmio" in client.get("/account/").text


def test_a_refused_sign_up_keeps_what_was_typed(shared, client):
    refused = shared.sign_up(client, ANA, "Ana Prado", "12345678")
    assert all(typed in refused.text for typed in (ANA, "Ana Prado", "data-form-error"))
    assert not User.objects.exists()


def test_mail_waits_for_its_server_and_goes_once(db, settings, mailbox, client, time_machine):
    settings.OPEN_SIGNUP = True
    time_machine.move_to("2026-03-07T16:00:00Z", tick=False)
    client.post("/accounts/signup/", {"first_name": "Ana", "email": ANA, "password1": PASSWORD})
    send_due_mail()
    with mailbox:
        for mailbox.refusal in ("451 Try later", None, None):
            time_machine.shift(10)
            send_due_mail()
    assert (len(mailbox.messages), Mail.objects.count()) == (1, 0)


@pytest.mark.parametrize(
    ("refusal", "kept"), [("550 5.1.1 No such user", 0), ("550 5.7.1 Relay not permitted", 1)]
)
def test_mail_is_dropped_only_if_its_address_does_not_exist(shared, client, refusal, kept):
    shared.mailbox.refusal = refusal
    shared.sign_up(client, ANA)
    assert (shared.mails(), Mail.objects.count()) == ([], kept)


def test_a_strangers_sign_up_does_not_hide_an_account_that_is_named_like_an_address(shared, client):
    old = User.objects.create_user(ANA, password=PASSWORD)
    shared.sign_up(Client(), ANA, password="de um estranho")
    log_in(client, ANA)
    assert (is_signed_in(client), account_named(ANA)) == (True, old)


def test_an_address_that_another_account_mistyped_can_still_sign_up(shared):
    shared.organizer("bia@example.org").post(
        "/accounts/email/", {"email": ANA, "password": PASSWORD}
    )
    assert shared.mails()[-1]["To"] == ANA
    cache.clear()  # an address gets one such mail in 30 seconds
    assert is_signed_in(shared.organizer(ANA))


def test_the_setup_link_is_dead_while_any_owner_can_sign_in(shared):
    assert needs_first_organizer()
    make_server_owner(shared.organizer(ANA).user)
    assert not needs_first_organizer()


def test_one_address_cannot_be_flooded(shared):
    shared.organizer(ANA)
    asked = [Client().post("/accounts/password/reset/", {"email": ANA}) for _ in range(6)]
    assert [each.status_code for each in asked] == [302] * 5 + [429]


def test_an_account_with_no_address_goes_on_and_can_add_one(shared, client):
    create_first_organizer("Zé", PASSWORD)
    log_in(client, "ze")
    form = client.get("/accounts/email/")
    assert "não é a sua senha" in press(form, "Enviar", email=ANA, password="outra").text
    press(form, "Enviar", email=ANA, password=PASSWORD)
    again = Client()
    log_in(again, "Zé")
    assert is_signed_in(again)
    Client().post("/accounts/password/reset/", {"email": ANA})
    assert len(shared.mails()) == 1  # until it is confirmed, the address resets nothing

    press(shared.open_last_link(client), "Confirmar")
    by_address = Client()
    log_in(by_address, ANA)
    assert is_signed_in(by_address)


def test_changing_the_password_signs_other_devices_out(shared):
    here, there = shared.organizer(ANA), Client()
    log_in(there, ANA)
    new = {"new_password1": "zap-e-copas", "new_password2": "zap-e-copas"}
    press(here.get("/accounts/password/change/"), "Salvar", old_password=PASSWORD, **new)
    assert (is_signed_in(here), is_signed_in(there)) == (True, False)


def test_an_account_that_was_never_confirmed_is_forgotten(shared, time_machine):
    shared.organizer(ANA)
    shared.sign_up(Client(), "bia@example.org")
    forget_unconfirmed_accounts()
    assert User.objects.count() == 2
    time_machine.move_to(timezone.now() + timedelta(days=8))
    forget_unconfirmed_accounts()
    assert [user.email for user in User.objects.all()] == [ANA]


def test_a_link_does_not_make_an_account_with_no_address(shared, client):
    hall = Hall(2)
    link = hall.tournament.staff.create(role="organizer", name="Bia", token="b" * 32)
    client.post(f"/join/{link.token}/")
    typed = {"name": "Bia", "password": PASSWORD, "password_again": PASSWORD}
    assert client.post("/account/", typed).url == "/accounts/signup/"
    shared.sign_up(client, ANA)
    press(shared.open_last_link(client), "Confirmar")
    link.refresh_from_db()
    assert link.user.email == ANA


def test_tokens_are_made_and_revoked_on_the_accounts_page(shared):
    ana, bia = shared.organizer(ANA), shared.organizer("bia@example.org")
    made = press(ana.get("/account/"), "Criar token", name="Planilha")
    tokens = [re.search(r"tento[0-9a-f]{40}", made.text)[0], api_token_for(ANA)]

    def statuses():
        sent = {"name": "Copa"}
        return [client_with(each).post("/api/v1/tournaments/", sent).status_code for each in tokens]

    assert statuses() == [201, 201]
    assert tokens[0] not in ana.get("/account/").text
    assert "já tem um token" in press(made, "Criar token", name="Planilha").text
    bia.post(f"/account/tokens/{ana.user.api_tokens.get().id}/revocation/")
    question = press(ana.get("/account/"), "Revogar", nth=1)
    assert statuses() == [201, 201]
    confirm(ana, question)
    assert statuses() == [401, 201]
    confirm(ana, press(ana.get("/account/"), "Revogar"))
    assert statuses() == [401, 401]
