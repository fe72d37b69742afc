"""The list of matches, and the console that keeps one."""

from datetime import timedelta

from django import forms
from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from rules.game import Json, Topic
from tournaments.queries.floor import floor_of
from tournaments.services.problems import Malformed
from tournaments.web.access import Visit, referee_page
from tournaments.web.forms import JSONField
from tournaments.web.match_number import MatchNumberForm
from tournaments.web.submissions import MatchPage

RECENT_LINES = 6
SAME_HAND_WITHIN = timedelta(seconds=15)


class TapForm(forms.Form):
    event = JSONField()
    is_play = forms.BooleanField(required=False)
    is_meant = forms.BooleanField(required=False)


@referee_page
def floor(visit: Visit) -> HttpResponse:
    form = MatchNumberForm(visit)
    if form.is_valid():
        return visit.go_to("console", form.cleaned_data["number"])
    return visit.render("referee/floor.html", floor=floor_of(visit.tournament), form=form)


@referee_page
def console(visit: Visit, number: int) -> HttpResponse:
    page = MatchPage.numbered(visit, number)
    if visit.is_post:
        return _take_tap(page) or visit.go_to("console", number)
    record = page.record
    recent = [line for line in reversed(page.lines) if line.topic != Topic.CARD][:RECENT_LINES]
    return page.render(
        "referee/console.html",
        game_template=f"referee/games/{visit.tournament.ruleset.game}.html",
        console=record.state.game.console(record.offers()),
        seats=page.voice.seats,
        starts=[{"type": "start", "dealer": seat} for seat in range(len(page.voice.seats))],
        walkovers=[{"type": "walkover", "absent": [side]} for side in range(len(page.voice.sides))],
        can_start=record.accepts({"type": "start"}),
        time_called=record.state.time_called,
        game_number=len(record.state.games) + 1,
        undo=page.void_of(record.last_standing),
        lines=[(line, page.events[line.index].author) for line in recent],
        latest=next((line for line in recent if line.stands), None),
    )


def _take_tap(page: MatchPage) -> HttpResponse | None:
    form = TapForm(page.visit.request.POST)
    if not form.is_valid() or not isinstance(event := form.cleaned_data["event"], dict):
        raise Malformed("malformed", _("The request could not be read."))
    if not form.cleaned_data["is_meant"] and (question := _doubt(page, event)):
        return question
    needs_start = form.cleaned_data["is_play"] and not page.record.state.clock.started
    return page.submit([{"type": "start"}, event] if needs_start else [event])


def _doubt(page: MatchPage, event: Json) -> HttpResponse | None:
    if event.get("type") == "walkover" and page.record.state.scores and page.record.accepts(event):
        return page.ask(
            "walkover", {"is_meant": "1"}, preview=page.preview(page.record.append(event))
        )
    # The page follows the match live, so a second referee's tap for the same hand is not stale.
    last = page.events[-1] if page.events else None
    if (
        last is not None
        and last.author not in (None, page.visit.staff)
        and timezone.now() - last.saved_at < SAME_HAND_WITHIN
        and (
            last.body | {"at": None} == event | {"at": None}
            or last.body["type"] == event.get("type") == "void"
        )
    ):
        return page.ask("echo", {"is_meant": "1"}, author=last.author)
    return None
