"""Tables and time: the clocks, holding calls, closing a table, moving a match, a round's start."""

import secrets
from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournaments.formats.fixtures import RoundId
from tournaments.models import Tournament
from tournaments.queries.floor import floor_of, tables_in_use
from tournaments.queries.plans import rounds_by_stage
from tournaments.queries.titles import distinct_title, round_title
from tournaments.services import hall
from tournaments.services.tournaments import change_settings
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import Form, number_in

CLOCK_ACTIONS = ("start", "pause", "resume", "extend")


class MoveForm(Form):
    match = forms.IntegerField(label=_("Match number"), min_value=1)
    table = forms.IntegerField(label=_("Table"), min_value=1)

    def save(self, visit: Visit) -> None:
        match = (
            visit.tournament.matches.published().filter(number=self.cleaned_data["match"]).first()
        )
        hall.move_match(
            visit.tournament.id, visit.actor, match.id if match else 0, self.cleaned_data["table"]
        )


class RoundStartForm(Form):
    at = forms.DateTimeField(
        label=_("Not called before"),
        help_text=_("Leave it empty to lift the time."),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}),
    )

    def __init__(self, tournament: Tournament, *args: Any) -> None:
        super().__init__(*args)
        self.rounds: dict[str, tuple[int, RoundId]] = {}
        self.fixed: list[tuple[str, str]] = []
        choices = []
        for stage, rounds in rounds_by_stage(tournament).items():
            within = distinct_title(stage)
            for each in rounds:
                title = f"{within} · {round_title(each)}"
                self.rounds[f"{stage.number}:{each.key}"] = stage.number, each
                choices.append((f"{stage.number}:{each.key}", title))
                if start := stage.round_starts.get(each.key):
                    self.fixed.append((title, start))
        self.fields["round"] = forms.ChoiceField(label=gettext("Round"), choices=choices)

    def save(self, visit: Visit) -> None:
        stage, round_id = self.rounds[self.cleaned_data["round"]]
        hall.fix_round_start(
            visit.tournament.id, visit.actor, stage, round_id, self.cleaned_data["at"]
        )


@organizer_page
def tables(visit: Visit) -> HttpResponse:
    tournament, posted = visit.tournament, visit.request.POST
    if visit.is_post and (said := _press(visit)):
        return visit.go_to("organizer-tables", saying=said)
    move = MoveForm(posted if "move" in posted else None)
    start = RoundStartForm(tournament, posted if "schedule" in posted else None)
    for form in (move, start):
        if form.is_valid():
            with form.explaining():
                form.save(visit)
                return visit.go_to("organizer-tables", saying=gettext("Saved."))
    floor = floor_of(tournament)
    seated = {card.match.id: card for card in floor.at_tables}
    return visit.render(
        "organizer/tables.html",
        tables=[(table, seated.get(table.match_id or 0)) for table in tables_in_use(tournament)],
        floor=floor,
        move=move,
        start=start,
        key=secrets.token_hex(16),
    )


def _press(visit: Visit) -> str:
    """Do what a button asks, and say what was done."""
    posted, who = visit.request.POST, (visit.tournament.id, visit.actor)
    table, action = number_in(posted, "table"), posted.get("clock", "")
    if action in CLOCK_ACTIONS:
        page_key = posted.get("key", "")[:64]
        key = f"{page_key}:{action}:{table}" if page_key.isalnum() else ""
        reached = hall.work_clocks(*who, hall.clock_event(action), table=table, key=key)
        said = (
            gettext("Done at tables: {numbers}.") if reached else gettext("No table needed that.")
        )
        return said.format(numbers=", ".join(map(str, reached)))
    if "closed" in posted and table:
        hall.close_table(*who, table, closed=posted["closed"] == "yes")
        if posted["closed"] == "yes":
            return gettext(
                "Table {n} gets no more matches. One only called there went back to the queue."
            ).format(n=table)
        return gettext("Saved.")
    if "calls_held" in posted:
        held = change_settings(*who, calls_held=posted["calls_held"] == "yes").calls_held
        return gettext("No new match will be called.") if held else gettext("Calls have resumed.")
    return ""
