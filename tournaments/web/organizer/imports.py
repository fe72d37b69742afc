"""Pasting or uploading a list, and its preview."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from tournaments.lists.files import is_workbook, lines_of
from tournaments.models import Job
from tournaments.services.imports import import_list, preview_of
from tournaments.services.jobs import LIST, read_list_soon
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import Form
from tournaments.web.organizer.jobs import progress_page

MOST_ROWS_SHOWN = 500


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


@organizer_page
def upload(visit: Visit) -> HttpResponse:
    request = visit.request
    form = ListForm(visit.tournament.ruleset.side_size, request.POST or None, request.FILES or None)
    form.focus("text")
    if form.is_valid():
        with form.explaining():
            job = read_list_soon(
                visit.tournament,
                visit.actor,
                form.content(),
                individuals=form.cleaned_data["individuals"],
            )
            return visit.go_to("organizer-preview", job.id)
    return visit.render("organizer/import.html", list_form=form)


@organizer_page
def preview(visit: Visit, number: int) -> HttpResponse:
    tournament = visit.tournament
    job = get_object_or_404(tournament.jobs, id=number, kind=LIST)
    if not job.is_over:
        return progress_page(visit, job)
    if visit.is_post and job.state == Job.State.DONE:
        return _save(visit, job)
    source, seen = bytes(job.source), None
    if job.state == Job.State.DONE:
        seen = preview_of(tournament, bytes(job.result))
    text = "" if is_workbook(source) else "\n".join(lines_of(source))
    form = ListForm(
        tournament.ruleset.side_size,
        initial={"text": text, "individuals": job.params["lots"] is not None},
    )
    return visit.render(
        "organizer/import.html", list_form=form, job=job, preview=seen, shown=f":{MOST_ROWS_SHOWN}"
    )


def _save(visit: Visit, job: Job) -> HttpResponse:
    namesakes = "namesakes" in visit.request.POST
    count = len(
        import_list(visit.tournament.id, visit.actor, bytes(job.result), namesakes=namesakes).new
    )
    said = ngettext("{n} dupla signed up.", "{n} duplas signed up.", count).format(n=count)
    return visit.go_to("organizer-entries", saying=said if count else gettext("Saved."))
