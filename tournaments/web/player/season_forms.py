"""What a dupla types in a season, other than a result."""

from django import forms
from django.http import QueryDict
from django.utils import timezone

from tournaments.formats.advancement import Status
from tournaments.models import Call, Entry
from tournaments.queries.entries.journeys import Journey
from tournaments.queries.season.pending import Pending
from tournaments.queries.season.spelling import spell_date
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.following import fingerprint_of
from tournaments.web.forms import Form, RadioList
from tournaments.web.season.fields import MomentField


class ProposalForm(Form):
    seen = forms.CharField(required=False, widget=forms.HiddenInput)
    """Of the date, the place and the other side's proposal that its author saw."""

    def __init__(self, entry: Entry, pending: Pending, sent: QueryDict | None = None) -> None:
        match, proposal = pending.summary.match, pending.waiting_proposal
        theirs = proposal.id if proposal and proposal.entry_id != entry.id else None
        self.match = match
        self.state = fingerprint_of(match.id, match.scheduled_at, match.where_played, theirs)
        self.is_stale = sent is not None and sent.get("seen") != self.state
        if sent is not None:  # so that it goes through once its author has seen the news
            sent = sent.copy()
            sent["seen"] = self.state
        super().__init__(sent, initial={"seen": self.state, "scheduled_at": match.scheduled_at})
        self.fields["scheduled_at"] = MomentField(label=_("Day and hour"))
        self.fields["venue"] = forms.CharField(
            label=_("Where"),
            help_text=_("Leave it empty for the same place. Anyone can see it."),
            required=False,
        )

    def clean(self) -> None:
        if self.is_stale:
            raise forms.ValidationError(
                _("This match changed while you typed. Look at it above, then send again.")
            )
        is_same_date = self.cleaned_data.get("scheduled_at") == self.match.scheduled_at
        is_same_place = self.cleaned_data.get("venue") in ("", self.match.where_played)
        if not self.errors and is_same_date and is_same_place:
            self.add_error("scheduled_at", _("The match has that date already."))


class OrganizerCallForm(Form):
    def __init__(self, journey: Journey, number: int | None, sent: QueryDict | None = None) -> None:
        super().__init__(sent)
        matches = [each for each in journey.matches if each.match.status != Status.SKIPPED]
        now = timezone.now()
        past = [m for m in matches if m.match.scheduled_at and m.match.scheduled_at <= now]
        likely = [*(m for m in matches if m.match.number == number), *past[-1:], *matches]
        self.fields["match"] = forms.TypedChoiceField(
            label=_("About which match"),
            coerce=int,
            choices=[
                (m.match.id, dotted(m.summary.title, m.opponents, spell_date(m.match.scheduled_at)))
                for m in matches
            ],
            initial=likely[0].match.id if likely else None,
        )
        self.fields["reason"] = forms.ChoiceField(
            label=_("What is it about?"),
            choices=[
                (Call.Reason.DOUBT.value, _("A doubt or a dispute")),
                (Call.Reason.ABSENCE.value, _("The opponent has not come")),
                (Call.Reason.APPEAL.value, _("We want to appeal")),
            ],
            widget=RadioList,
        )
