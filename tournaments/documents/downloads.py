"""A finished document as a response, for the pages and the API alike."""

import mimetypes

from django.http import HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from rules.phrases import Voice
from tournaments.documents.catalogue import DOCUMENTS
from tournaments.models import Job
from tournaments.text.wording import gettext


def file_name_of(job: Job) -> str:
    """With its time, so that a pen drive keeps each backup."""
    document, made = DOCUMENTS[job.kind], timezone.localtime(job.touched_at)
    title = slugify(Voice(gettext).say(document.title))
    return f"{job.tournament.slug}-{title}-{made:%Y-%m-%d-%Hh%M}.{document.extension}"


def download_of(job: Job) -> HttpResponse:
    document, name = DOCUMENTS[job.kind], file_name_of(job)
    response = HttpResponse(
        bytes(job.result), mimetypes.guess_type(name)[0] or "application/octet-stream"
    )
    response["Content-Disposition"] = str(
        content_disposition_header(document.extension != "pdf", name)
    )
    return response
