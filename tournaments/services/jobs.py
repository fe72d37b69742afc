"""Slow work: reading a list, making a document. A small job is done before the answer."""

import logging
import secrets
import time
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from tournaments.documents.catalogue import DOCUMENTS
from tournaments.documents.order import Order
from tournaments.lists.files import count_rows
from tournaments.models import Job, LogEntry, Role, Tournament
from tournaments.queries.roles import Actor
from tournaments.services.imports import read_upload
from tournaments.services.problems import Conflict, Malformed, NotFound, Problem, refusals_as
from tournaments.services.writing import require_role, writing
from tournaments.vocabulary import speak_of

LIST = "list"
MOST_ROWS_AT_ONCE = 1000
MOST_ITEMS_AT_ONCE = 70
ABANDONED_AFTER = timedelta(seconds=90)
KEPT_FOR = timedelta(hours=6)
_SECONDS_BETWEEN_REPORTS = 0.3

logger = logging.getLogger(__name__)


def read_list_soon(tournament: Tournament, actor: Actor, data: bytes, *, individuals: bool) -> Job:
    with refusals_as(Malformed):
        rows = count_rows(data)
    lots = secrets.randbelow(1_000_000) if individuals else None
    job = _save(tournament, actor, LIST, rows, {"lots": lots}, data)
    return _done_now(job) if rows <= MOST_ROWS_AT_ONCE else job


def order_document(
    tournament: Tournament, actor: Actor, kind: str, origin: str, number: int | None = None
) -> Job:
    """`origin` goes in its QR codes. `number` limits it to one match or one entry."""
    document = DOCUMENTS.get(kind)
    if document is None:
        raise NotFound("not_found", _("There is no such document."))
    items = document.count(Order(tournament, origin, number))
    if not items:
        raise Conflict("nothing_to_print", _("There is nothing to put in that document yet."))
    if document.has_address and number is None:
        with writing(tournament.id, actor) as write:
            write.tournament.printed_origins[kind] = origin
            write.log(LogEntry.Kind.PRINTED, document=kind, origin=origin)
    job = _save(tournament, actor, kind, items, {"origin": origin, "number": number})
    return _done_now(job) if items <= MOST_ITEMS_AT_ONCE else job


def claimable_jobs() -> QuerySet[Job]:
    abandoned = Q(state=Job.State.RUNNING, touched_at__lt=timezone.now() - ABANDONED_AFTER)
    return Job.objects.filter(Q(state=Job.State.QUEUED) | abandoned).order_by("id")


def run_job(job_id: int) -> None:
    """Safe to call twice at once: only one caller's update claims it."""
    if (
        claimable_jobs()
        .filter(id=job_id)
        .update(state=Job.State.RUNNING, touched_at=timezone.now())
    ):
        for job in Job.objects.filter(id=job_id):
            _work(job)


def forget_old_jobs() -> None:
    Job.objects.filter(touched_at__lt=timezone.now() - KEPT_FOR).delete()


def _save(
    tournament: Tournament, actor: Actor, kind: str, total: int, params: object, source: bytes = b""
) -> Job:
    return tournament.jobs.create(
        author=require_role(tournament, actor, Role.ORGANIZER),
        kind=kind,
        params=params,
        source=source,
        language=translation.get_language(),
        total=total,
        touched_at=timezone.now(),
    )


def _done_now(job: Job) -> Job:
    run_job(job.id)
    job.refresh_from_db()
    return job


def _work(job: Job) -> None:
    row, reported = Job.objects.filter(id=job.id), time.monotonic()

    def report(done: int, total: int) -> None:
        nonlocal reported
        if time.monotonic() - reported >= _SECONDS_BETWEEN_REPORTS:
            row.update(done=done, total=total, touched_at=timezone.now())
            reported = time.monotonic()

    with translation.override(job.language):
        speak_of(job.tournament.ruleset)
        try:
            if job.kind == LIST:
                result = read_upload(job.tournament, bytes(job.source), job.params["lots"], report)
            else:
                result = DOCUMENTS[job.kind].make(
                    Order(job.tournament, **job.params, report=report)
                )
        except Problem as problem:
            row.update(state=Job.State.FAILED, error=problem.message)
        except Exception:  # or it would be claimed again for ever
            logger.exception("A job failed")
            row.update(state=Job.State.FAILED, error=_("Something went wrong. Try again."))
        else:
            row.update(state=Job.State.DONE, result=result, touched_at=timezone.now())
