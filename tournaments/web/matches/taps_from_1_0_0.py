"""Taps from a page that Tento 1.0.0 served, and that a phone has kept open across an upgrade.

That page posts form fields to the console's own address. They are read as a `Tap`, and answered in
the words that its script knows. A phone that has reloaded converts its own queue instead, in
static/tento/js/console/taps-from-1.0.0.js.
"""

from django import forms
from django.http import HttpResponse, JsonResponse, QueryDict
from django.utils.html import format_html
from pydantic import ValidationError

from tournaments.services.matches import doubts
from tournaments.services.matches.taps import Seen, Tap, save_referees_tap
from tournaments.services.problems import Malformed, Unavailable
from tournaments.text.wording import gettext as _
from tournaments.web.access import referee_form_page
from tournaments.web.errors import problem_page
from tournaments.web.forms import JSONField, read_buttons_form
from tournaments.web.matches.taps import AskedQuestion, answer_to
from tournaments.web.visit import Visit

_ANSWERED_BY = {
    "is_meant": (doubts.WALKOVER, doubts.DISQUALIFICATION, doubts.UNCALLED, doubts.ECHO),
    "time_checked": (doubts.TIME,),
}


class OldTapForm(forms.Form):
    key = forms.CharField()
    expected = forms.IntegerField()
    entries = JSONField()
    event = JSONField()
    then = JSONField(required=False)
    is_play = forms.BooleanField(required=False)
    at = forms.IntegerField(required=False)
    confirmed = forms.CharField(required=False)


@referee_form_page
def take_old_tap(visit: Visit, number: int) -> HttpResponse:
    if "X-Queued" not in visit.request.headers:
        # On a server's error, that page puts the tap in its queue and sends it from there.
        said = _("Tento was updated. Reload the page, and tap again.")
        return problem_page(visit.request, Unavailable("unavailable", said))
    tap = _read(visit.request.POST)
    _status, answer = answer_to(visit, number, tap, save_referees_tap)
    match = answer["match"]
    if answer["outcome"] == "saved":
        saved = {
            "expected": answer["events"],
            "score": match["score"],
            "onPaper": match["is_on_paper"],
        }
        return JsonResponse(saved)
    now = {
        "expected": match["events"],
        "entries": match["entries"],
        "score": match["score"],
        "latest": "; ".join(answer.get("entered", ())),
    }
    if answer["outcome"] == "question":
        return JsonResponse({"asks": _as_a_page(answer["question"], tap), "now": now})
    code = "refused" if answer["outcome"] == "refused" else "stale"
    return JsonResponse({"refused": answer["message"], "code": code, "now": now})


def _read(sent: QueryDict) -> Tap:
    old = read_buttons_form(OldTapForm, sent).cleaned_data
    confirmed = {key for name, keys in _ANSWERED_BY.items() if name in sent for key in keys}
    events, typed = [old["event"], *filter(None, [old["then"]])], dict(sent.lists())
    if isinstance(old["event"], dict) and isinstance(old["event"].get("score"), list):
        typed["score"] = [*map(str, old["event"]["score"])]
    try:
        return Tap(
            key=old["key"],
            seen=Seen(events=old["expected"], entries=old["entries"]),
            events=events,
            typed=typed,
            is_play=old["is_play"],
            at=old["at"],
            confirmed=frozenset(confirmed | {*old["confirmed"].split()}),
        )
    except ValidationError as error:
        raise Malformed("malformed", _("The request could not be read.")) from error


def _as_a_page(question: AskedQuestion, tap: Tap) -> str:
    """Its script shows the heading, and sends the form's fields if the referee insists."""
    keys = " ".join(sorted({*tap.confirmed, question["key"]}))
    page = '<main><h2>{}</h2><form><input name="confirmed" value="{}"></form></main>'
    return format_html(page, question["text"], keys)
