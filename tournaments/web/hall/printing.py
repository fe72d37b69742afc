"""Asking for a document, waiting for it, and getting it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from rules.phrases import Voice
from tournaments.documents.catalogue import DOCUMENTS, PAPER
from tournaments.documents.downloads import download_of, file_name_of
from tournaments.documents.request import DocumentRequest
from tournaments.installation.laptop import links_stay_in_the_hall
from tournaments.models import Job
from tournaments.services.installation.jobs import order_document
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action, organizer_page
from tournaments.web.components.basics import Notice
from tournaments.web.components.printing import DocumentButton, document_button, new_address_notice
from tournaments.web.forms import read_buttons_form
from tournaments.web.frame import Page
from tournaments.web.visit import Visit

_TO_SEND = "send"
"""In a query: the document is to be passed on, so its page stays and does not open it."""


class DocumentForm(forms.Form):
    kind = forms.ChoiceField(choices=[(kind, kind) for kind in DOCUMENTS])
    number = forms.IntegerField(required=False, min_value=1, max_value=10**9)


@dataclass(frozen=True, slots=True)
class Paper:
    title: str
    summary: str
    button: DocumentButton | None
    """None while there is nothing to put in it."""


@dataclass(frozen=True)
class PrintPage(Page):
    template: ClassVar[str] = "hall/print.html"
    introduction: str
    notice: Notice | None
    sending_url: str
    papers: list[Paper]


@organizer_page
def papers(visit: Visit) -> HttpResponse:
    if links_stay_in_the_hall():
        said = _(
            "PDFs for A4, in the order of the day. Their QR codes lead to {origin}, so print them "
            "on the hall's network."
        ).format(origin=visit.origin)
    else:
        said = _("PDFs for A4, in the order of the day. Print them here, or at any print shop.")
    sending_url = f"{visit.url('organizer-make-document')}?{_TO_SEND}=1"
    return visit.show(PrintPage(said, new_address_notice(visit), sending_url, [*_papers(visit)]))


def _papers(visit: Visit) -> Iterator[Paper]:
    say, request = Voice(_).say, DocumentRequest(visit.tournament, visit.origin)
    for kind, document in PAPER.items():
        if not document.is_offered(visit.tournament):
            continue
        title, summary = say(document.title), say(document.summary) if document.summary else ""
        button = document_button(visit, kind, "PDF", style="btn--primary", about=title)
        yield Paper(title, summary, button if document.count(request) else None)


@organizer_action(on="organizer-print")
def make_document(visit: Visit) -> HttpResponse:
    asked = read_buttons_form(DocumentForm, visit.sent).cleaned_data
    made = order_document(
        visit.tournament, visit.actor, asked["kind"], visit.origin, asked["number"]
    )
    if _TO_SEND in visit.request.GET:
        return visit.go_to("organizer-job", made.id, suffix=f"?{_TO_SEND}=1")
    return visit.go_to(
        "organizer-file" if made.state == Job.State.DONE else "organizer-job", made.id
    )


@organizer_page
def job(visit: Visit, number: int) -> HttpResponse:
    jobs = visit.tournament.jobs.defer("source", "result")
    return progress_page(visit, get_object_or_404(jobs, id=number, kind__in=DOCUMENTS))


@organizer_page
def file(visit: Visit, number: int) -> HttpResponse:
    jobs = visit.tournament.jobs.filter(kind__in=DOCUMENTS, state=Job.State.DONE)
    return download_of(get_object_or_404(jobs, id=number))


@dataclass(frozen=True)
class ProgressPage(Page):
    template: ClassVar[str] = "hall/progress.html"
    title: str
    file_url: str
    name_to_send: str
    """The file's, once it is ready to be passed on."""
    failure: Notice | None
    status: str
    job: Job


def progress_page(visit: Visit, job: Job) -> HttpResponse:
    document, percent = DOCUMENTS.get(job.kind), round(100 * job.done / max(job.total, 1))
    is_queued = job.state == Job.State.QUEUED
    is_to_send = document and job.state == Job.State.DONE and _TO_SEND in visit.request.GET
    page = ProgressPage(
        title=Voice(_).say(document.title) if document else _("Reading the list"),
        file_url=visit.url("organizer-file", job.id) if job.state == Job.State.DONE else "",
        name_to_send=file_name_of(job) if is_to_send else "",
        failure=Notice.error(str(job.error)) if job.state == Job.State.FAILED else None,
        status=_("In the queue") if is_queued else f"{_('Working on it')}: {percent}%",
        job=job,
    )
    response = visit.show(page)
    if page.file_url and not is_to_send:
        response["Refresh"] = f"0; url={page.file_url}"
    elif not job.is_over:
        response["Refresh"] = "1"
    return response
