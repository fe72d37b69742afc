"""Pasting or uploading a list, putting it right in its preview, and saving it."""

from dataclasses import dataclass
from typing import Any, ClassVar
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from tournaments.lists.comparing.corrections import Corrections
from tournaments.lists.reading.files import lines_of
from tournaments.lists.reading.workbooks import is_workbook
from tournaments.models import Job
from tournaments.services.entries.list_drafts import correct_list, reading_of, save_list
from tournaments.services.entries.list_reviews import players_per_row, review_of
from tournaments.services.installation.jobs import LIST, read_list_soon
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import organizer_action, organizer_form_page, organizer_page
from tournaments.web.entries.list_forms import corrections_sent
from tournaments.web.entries.list_preview import preview_page, what_was_saved
from tournaments.web.forms import Form, number_in
from tournaments.web.frame import Page
from tournaments.web.hall.printing import progress_page
from tournaments.web.visit import Visit


class ListForm(Form):
    text = forms.CharField(
        label=_("Paste the list"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 12, "wrap": "off"}),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("Excel (.xlsx), CSV or text, up to 5 MB."),
        required=False,
        allow_empty_file=True,
    )
    individuals = forms.BooleanField(
        label=_("It lists single players: draw them into duplas by lot"), required=False
    )

    def __init__(self, size: int, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        names = ["João", "Zé", "Ana"][:size], ["Márcia", "Inês", "Tião"][:size]
        example = (
            f"1. {'Zap de Ouro: ' * (size > 1)}{' / '.join(names[0])}\n2. {' / '.join(names[1])}"
        )
        self.fields["text"].widget.attrs["placeholder"] = example
        if size == 1:
            self.fields["individuals"].widget = forms.HiddenInput()

    def content(self) -> bytes:
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        return bytes(file.read()) if file else str(text).encode()


@dataclass(frozen=True)
class ImportPage(Page):
    template: ClassVar[str] = "entries/import.html"
    form: ListForm
    action: str


@organizer_form_page
def upload(visit: Visit) -> HttpResponse:
    """With `?from=`, the text of a list that was read already, to be edited."""
    request, tournament = visit.request, visit.tournament
    earlier = tournament.jobs.filter(kind=LIST, id=number_in(request.GET, "from") or 0).first()
    form = ListForm(
        tournament.ruleset.side_size,
        visit.sent,
        request.FILES or None,
        initial=_as_it_was_sent(earlier) if earlier else None,
    )
    form.focus("text")
    if form.is_valid():
        with form.explaining():
            individuals = form.cleaned_data["individuals"]
            job = read_list_soon(
                tournament, visit.actor, form.content(), individuals=individuals, earlier=earlier
            )
            return visit.go_to("organizer-preview", job.id)
    return visit.show(ImportPage(form, request.get_full_path()))


@organizer_page
def preview(visit: Visit, number: int) -> HttpResponse:
    job = get_object_or_404(visit.tournament.jobs, id=number, kind=LIST)
    if not job.is_over:
        return progress_page(visit, job)
    if job.state == Job.State.FAILED:
        messages.error(visit.request, str(job.error))
        return visit.go_to("organizer-import", suffix=f"?from={job.id}")
    review = review_of(visit.tournament, reading_of(job))
    return visit.show(preview_page(visit.tournament, job, review, visit.request.GET))


@organizer_action(on="organizer-preview")
def correct(visit: Visit, number: int) -> HttpResponse:
    """The preview then opens at `?page=` or `?row=`, or else at the last row edited."""
    job, made = _job_and_corrections(visit, number)
    correct_list(job, made)
    asked, suffix = visit.request.GET, ""
    if page := number_in(asked, "page"):
        suffix = f"?page={page}"
    elif row := asked.get("row") or next(reversed(made.rows), ""):
        suffix = f"?{urlencode({'row': row})}#current"
    return visit.go_to("organizer-preview", job.id, suffix=suffix)


@organizer_action(on="organizer-preview")
def edit_text(visit: Visit, number: int) -> HttpResponse:
    job, made = _job_and_corrections(visit, number)
    correct_list(job, made)
    return visit.go_to("organizer-import", suffix=f"?from={job.id}")


@organizer_action(on="organizer-preview")
def save(visit: Visit, number: int) -> HttpResponse:
    job, made = _job_and_corrections(visit, number)
    review = save_list(job, visit.actor, made, visit.request.POST.get("seen", ""), visit.consent)
    return visit.go_to("organizer-entries", saying=what_was_saved(review))


def _job_and_corrections(visit: Visit, number: int) -> tuple[Job, Corrections]:
    job = get_object_or_404(visit.tournament.jobs, id=number, kind=LIST, state=Job.State.DONE)
    size = players_per_row(visit.tournament, job.params["lots"])
    return job, corrections_sent(visit.request.POST, size)


def _as_it_was_sent(job: Job) -> dict[str, object]:
    source = bytes(job.source)
    text = "" if is_workbook(source) else "\n".join(lines_of(source))
    return {"text": text, "individuals": job.params["lots"] is not None}
