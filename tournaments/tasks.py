"""Celery's way in. The schedule finds stored work, so no web request ever waits for the broker."""

from celery import shared_task

from tournaments.services import backups, deadlines, jobs


@shared_task
def sweep() -> None:
    deadlines.sweep()


@shared_task
def hand_out_jobs() -> None:
    for job_id in jobs.claimable_jobs().values_list("id", flat=True):
        run_job.delay(job_id)


@shared_task
def run_job(job_id: int) -> None:
    jobs.run_job(job_id)


@shared_task
def forget_old_jobs() -> None:
    jobs.forget_old_jobs()


@shared_task
def back_up() -> None:
    backups.back_up_if_due()
