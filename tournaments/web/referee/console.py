"""The list of matches, and the console that keeps one."""

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext as _

from rules.game import Topic
from tournaments.queries.brackets import floor_of
from tournaments.services.problems import Malformed
from tournaments.web.access import Visit, referee_page
from tournaments.web.submissions import MatchPage

RECENT_LINES = 6


class TapForm(forms.Form):
    event = forms.JSONField()
    is_play = forms.BooleanField(required=False)


@referee_page
def floor(visit: Visit) -> HttpResponse:
    return visit.render("referee/floor.html", floor=floor_of(visit.tournament))


@referee_page
def console(visit: Visit, number: int) -> HttpResponse:
    page = MatchPage.numbered(visit, number)
    if visit.is_post:
        return page.submit(_tapped_events(page)) or visit.go_to("console", number)
    record = page.record
    return page.render(
        "referee/console.html",
        game_template=f"referee/games/{visit.tournament.ruleset.game}.html",
        console=record.state.game.console(record.offers()),
        seats=page.voice.seats,
        starts=[{"type": "start", "dealer": seat} for seat in range(len(page.voice.seats))],
        can_start=record.accepts({"type": "start"}),
        time_called=record.state.time_called,
        game_number=len(record.state.games) + 1,
        undo=page.void_of(record.last_standing),
        lines=[line for line in reversed(page.lines) if line.topic != Topic.CARD][:RECENT_LINES],
    )


def _tapped_events(page: MatchPage) -> list[object]:
    form = TapForm(page.visit.request.POST)
    if not form.is_valid():
        raise Malformed("malformed", _("The request could not be read."))
    clock = page.record.state.clock
    starts_the_hour = form.cleaned_data["is_play"] and clock.limit and not clock.started
    return [{"type": "start"}] * bool(starts_the_hour) + [form.cleaned_data["event"]]
