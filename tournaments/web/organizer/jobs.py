"""Asking for a document, waiting for it, and getting it."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from tournaments.documents.catalogue import DOCUMENTS, PAPER
from tournaments.documents.order import Order
from tournaments.downloads import download_of
from tournaments.models import Job
from tournaments.queries.printed import outdated_origins
from tournaments.services.jobs import order_document
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import number_in


@organizer_page
def documents(visit: Visit) -> HttpResponse:
    tournament, posted = visit.tournament, visit.request.POST
    if visit.is_post:
        kind, number = posted.get("kind", ""), number_in(posted, "number")
        made = order_document(tournament, visit.actor, kind, visit.origin, number)
        return visit.go_to(
            "organizer-file" if made.state == Job.State.DONE else "organizer-job", made.id
        )
    order = Order(tournament, visit.origin)
    return visit.render(
        "organizer/print.html",
        papers=[(kind, paper, paper.count(order)) for kind, paper in PAPER.items()],
        outdated=outdated_origins(tournament, visit.origin),
    )


@organizer_page
def job(visit: Visit, number: int) -> HttpResponse:
    jobs = visit.tournament.jobs.defer("source", "result")
    return progress_page(visit, get_object_or_404(jobs, id=number, kind__in=DOCUMENTS))


@organizer_page
def file(visit: Visit, number: int) -> HttpResponse:
    jobs = visit.tournament.jobs.filter(kind__in=DOCUMENTS, state=Job.State.DONE)
    return download_of(get_object_or_404(jobs, id=number))


def progress_page(visit: Visit, job: Job) -> HttpResponse:
    page = visit.render("organizer/job.html", job=job, document=DOCUMENTS.get(job.kind))
    if job.state == Job.State.DONE:
        page["Refresh"] = (
            f"0; url={reverse('organizer-file', args=[visit.tournament.slug, job.id])}"
        )
    elif not job.is_over:
        page["Refresh"] = "1"
    return page
