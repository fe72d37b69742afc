"""Slow work: reading a list, making a document. A small job is done before the answer."""

import logging
import secrets
import time
from datetime import timedelta
from typing import TYPE_CHECKING

from django.db.models import Q, QuerySet
from django.utils import timezone, translation

from tournaments.documents.request import DocumentRequest
from tournaments.lists.comparing.corrections import Corrections
from tournaments.lists.reading.grids import count_rows
from tournaments.models import Job, LogEntry, Tournament
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.setup.local_speech import speak_as_in
from tournaments.services.accounts.allowances import check_room_for_a_job, spend_an_upload
from tournaments.services.entries.list_drafts import corrections_in, cut_into_rows
from tournaments.services.problems import Conflict, Malformed, NotFound, Problem, refusals_as
from tournaments.services.writing import require_role, writing
from tournaments.text.wording import gettext as _
from tournaments.text.wording import speaking

if TYPE_CHECKING:
    from tournaments.documents.catalogue import Document

LIST = "entry-list"
MOST_ROWS_AT_ONCE = 1000
MOST_ITEMS_AT_ONCE = 70
MOST_RUNNING = 2
ABANDONED_AFTER = timedelta(seconds=90)
KEPT_FOR = timedelta(hours=6)
_SECONDS_BETWEEN_REPORTS = 0.3

logger = logging.getLogger(__name__)


def read_list_soon(
    tournament: Tournament, actor: Actor, data: bytes, *, individuals: bool, earlier: Job | None
) -> Job:
    """`earlier` is the list whose text was edited into this one, which keeps its corrections."""
    spend_an_upload(tournament.owner_id)
    with refusals_as(Malformed):
        rows = count_rows(data)
    lots = secrets.randbelow(1_000_000) if individuals else None
    is_alike = earlier is not None and (earlier.params["lots"] is not None) == individuals
    corrections = corrections_in(earlier) if earlier and is_alike else Corrections()
    params = {"lots": lots, "corrections": corrections.model_dump(mode="json", exclude_none=True)}
    job = _save(tournament, actor, LIST, rows, params, data)
    return _done_now(job) if rows <= MOST_ROWS_AT_ONCE else job


def order_document(
    tournament: Tournament, actor: Actor, kind: str, origin: str, number: int | None = None
) -> Job:
    """`origin` goes in its QR codes. `number` limits it to one match or one entry."""
    document = _documents().get(kind)
    if document is None:
        raise NotFound("not_found", _("There is no such document."))
    items = document.count(DocumentRequest(tournament, origin, number))
    if not items:
        raise Conflict("nothing_to_print", _("There is nothing to put in that document yet."))
    if document.has_address and number is None and not tournament.is_held_elsewhere:
        with writing(tournament.id, actor) as write:
            write.tournament.printed_origins[kind] = origin
            write.log(LogEntry.Kind.PRINTED, document=kind, origin=origin)
    job = _save(tournament, actor, kind, items, {"origin": origin, "number": number})
    return _done_now(job) if items <= MOST_ITEMS_AT_ONCE else job


def claimable_jobs() -> QuerySet[Job]:
    abandoned = Q(state=Job.State.RUNNING, touched_at__lt=timezone.now() - ABANDONED_AFTER)
    return Job.objects.filter(Q(state=Job.State.QUEUED) | abandoned).order_by("id")


def is_a_job_waiting() -> bool:
    return _next_job() is not None


def run_waiting_jobs() -> None:
    while (job_id := _next_job()) is not None:
        run_job(job_id)


def _next_job() -> int | None:
    """An account's jobs run one at a time, which leaves room for everyone else's."""
    if not claimable_jobs().exists():
        return None
    running = Job.objects.filter(state=Job.State.RUNNING).exclude(id__in=claimable_jobs())
    busy = running.filter(tournament__owner__isnull=False).values("tournament__owner")
    return claimable_jobs().exclude(tournament__owner__in=busy).values_list("id", flat=True).first()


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
    author = require_role(tournament, actor)
    check_room_for_a_job(tournament.owner_id)
    return tournament.jobs.create(
        author=author,
        kind=kind,
        params=params,
        source=source,
        language=translation.get_language(),
        total=total,
        touched_at=timezone.now(),
    )


def _documents() -> "dict[str, Document]":
    from tournaments.documents.catalogue import DOCUMENTS  # an idle worker needs no reportlab

    return DOCUMENTS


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

    with speaking(job.language):
        speak_as_in(job.tournament)
        try:
            if job.kind == LIST:
                result = cut_into_rows(job, report)
            else:
                result = _documents()[job.kind].make(
                    DocumentRequest(job.tournament, **job.params, report=report)
                )
        except Problem as problem:
            row.update(state=Job.State.FAILED, error=problem.message)
        except Exception:  # or it would be claimed again for ever
            logger.exception("A job failed")
            row.update(state=Job.State.FAILED, error=_("Something went wrong. Try again."))
        else:
            row.update(state=Job.State.DONE, result=result, touched_at=timezone.now())
