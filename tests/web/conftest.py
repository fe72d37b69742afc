import json
import secrets

import pytest
from bs4 import BeautifulSoup
from django.test import Client


def signed_in(hall):
    client = Client()
    client.force_login(hall.user)
    return client


def guards(hall, number):
    match = hall.match(number)
    return {
        "key": secrets.token_hex(),
        "expected": match.event_count,
        "entries": json.dumps(match.entry_ids),
    }


def text_of(answer):
    """As it reads on screen."""
    return " ".join(BeautifulSoup(answer.text, "html.parser").get_text().split())


def fields_of(form):
    """What a browser sends for a form left as it is."""
    sent = {}
    for field in form.select("input[name], select, textarea"):
        if field.name == "select":
            value = (field.select_one("[selected]") or field.option).get("value", "")
        elif field.name == "textarea":
            value = field.text.removeprefix("\n")
        elif field.get("type") in ("radio", "checkbox"):
            value = field.get("value", "on") if field.has_attr("checked") else None
        else:
            value = field.get("value", "")
        if value is not None:
            sent.setdefault(field["name"], []).append(value)
    return sent


def press(answer, label, nth=0, **typed):
    """Sends the form of the button whose text begins so, with those fields typed in."""
    page = BeautifulSoup(answer.text, "html.parser")
    buttons = [b for b in page.select("button") if b.get_text(" ", strip=True).startswith(label)]
    assert buttons, f"no “{label}” among {[b.get_text(strip=True) for b in page.select('button')]}"
    return _send(answer, page, buttons[nth], typed)


def confirm(client, question):
    page = BeautifulSoup(question.text, "html.parser")
    return _send(question, page, page.select_one("button[name=confirmed]"), {})


def _send(answer, page, button, typed):
    form = page.find(id=button["form"]) if button.has_attr("form") else button.find_parent("form")
    sent = fields_of(form)
    for field in page.select(f"input[form={form['id']}]") if form.has_attr("id") else ():
        sent[field["name"]] = [field["value"]]
    assert [name for name in typed if not form.find(attrs={"name": name})] == []
    if button.has_attr("name"):
        sent.setdefault(button["name"], []).append(button.get("value", ""))
    address = button.get("formaction") or form.get("action") or answer.wsgi_request.get_full_path()
    return answer.client.post(address, sent | typed, follow=True)


@pytest.fixture
def organizer(hall):
    return signed_in(hall)
