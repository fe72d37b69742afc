"""What the organizer types about a season."""

from collections.abc import Sequence
from dataclasses import replace

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.dates import WEEKDAYS

from tournaments.formats.leagues.calendar import A_WEEK, MOST_DAYS_APART, MOST_SKIPPED, Calendar
from tournaments.models import Entry, Match, Stage
from tournaments.queries.season.spelling import when_and_where
from tournaments.services.problems import Problem
from tournaments.services.season.calendars import Move, cleaned_venue
from tournaments.services.setup.tournaments import MAX_REPORT_HOURS
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.editing_form import EditingForm
from tournaments.web.season.fields import MomentField, read_skipped
from tournaments.web.setup.settings_form import SettingsForm


class CalendarForm(EditingForm):
    first = MomentField(label=_("First round"))
    every_days = forms.IntegerField(
        label=_("Days from one round to the next"), min_value=1, max_value=MOST_DAYS_APART
    )
    also_on = forms.TypedMultipleChoiceField(
        label=_("More nights in the same week"),
        choices=[(monday_is_0 + 1, name) for monday_is_0, name in WEEKDAYS.items()],
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    skip = forms.CharField(
        label=_("Dates to skip"),
        help_text=_("As 25/03, 21/04, or 20/12 to 10/01. The rounds go on at the next date."),
        required=False,
        max_length=MOST_SKIPPED * len("25/03/2027, "),
        widget=forms.Textarea({"rows": 2}),
    )

    def __init__(self, stage: Stage, sent: QueryDict | None = None) -> None:
        initial: dict[str, object] = {"every_days": A_WEEK}
        if stage.calendar:
            kept = Calendar.from_json(stage.calendar)
            skip = ", ".join(f"{day:%d/%m/%Y}" for day in sorted(kept.skip))
            initial = {"first": kept.first, "every_days": kept.every_days, "skip": skip}
            initial["also_on"] = sorted(kept.also_on)
        super().__init__(sent, initial=initial)
        said = _("In the time zone {zone}, which is chosen in the settings.")
        self.fields["first"].help_text = said.format(zone=timezone.get_current_timezone_name())

    def clean(self) -> None:
        if self.errors:
            return
        first = timezone.localtime(self.cleaned_data["first"]).replace(tzinfo=None)
        nights = frozenset(self.cleaned_data["also_on"])
        calendar = Calendar(first, self.cleaned_data["every_days"], also_on=nights)
        try:
            skipped = read_skipped(self.cleaned_data["skip"], calendar)
        except forms.ValidationError as error:
            self.add_error("skip", error)
        else:
            self.calendar = replace(calendar, skip=skipped)


class ReportHoursForm(SettingsForm):
    report_hours = forms.IntegerField(
        label=_("Hours after which an unanswered result stands"),
        help_text=_("Leave it empty, and a result waits until someone answers it."),
        required=False,
        min_value=1,
        max_value=MAX_REPORT_HOURS,
    )


class MoveForm(EditingForm):
    scheduled_at = MomentField(
        label=_("Day and hour"),
        help_text=_("Leave it empty to postpone it with no date."),
        required=False,
    )
    venue = forms.CharField(
        label=_("Where"),
        help_text=_("Leave it empty for the first side's home. Anyone can see it."),
        required=False,
    )

    def __init__(self, match: Match, sent: QueryDict | None = None) -> None:
        super().__init__(sent, initial={"scheduled_at": match.scheduled_at, "venue": match.venue})
        self.match = match

    def clean(self) -> None:
        for name in self.changed_data:
            shown = self.shown_in(self[name])
            if self.data.get(f"shown-{name}", shown) != shown:
                said = _("Meanwhile this match moved to {date}. Save again to replace that.")
                raise forms.ValidationError(said.format(date=when_and_where(self.match)))

    def move(self) -> Move:
        """Only what was changed, so that a new place alone leaves it on its round's date."""
        move = Move()
        if "scheduled_at" in self.changed_data:
            move["scheduled_at"] = self.cleaned_data["scheduled_at"]
        if "venue" in self.changed_data:
            move["venue"] = self.cleaned_data["venue"]
        return move


class HomesForm(EditingForm):
    def __init__(self, entries: Sequence[Entry], sent: QueryDict | None = None) -> None:
        super().__init__(sent)
        self.entries = {f"home_{entry.number}": entry for entry in entries}
        for name, entry in self.entries.items():
            self.fields[name] = forms.CharField(
                label=f"{entry.number} · {entry.name}", initial=entry.venue, required=False
            )

    def clean(self) -> None:
        for name in self.changes():
            try:
                cleaned_venue(self.cleaned_data[name])
            except Problem as problem:
                self.add_error(name, problem.message)

    def changes(self) -> list[str]:
        """An entry that an old tab did not list is left alone."""
        typed = self.cleaned_data
        return [name for name in self.changed_data if name in self.data and name in typed]
