"""Celery's way in. The schedule finds stored work, so no web request ever waits for the broker."""

from celery import shared_task

from tournaments.services import chores, jobs


@shared_task
def do_chore(name: str) -> None:
    next(chore for chore in chores.SECONDS_BETWEEN if chore.__name__ == name)()


@shared_task
def hand_out_jobs() -> None:
    for job_id in jobs.claimable_jobs().values_list("id", flat=True):
        run_job.delay(job_id)


@shared_task
def run_job(job_id: int) -> None:
    jobs.run_job(job_id)


def schedule() -> dict[str, dict[str, object]]:
    def every(seconds: float, task: str, *arguments: str) -> dict[str, object]:
        return {
            "task": task,
            "args": arguments,
            "schedule": seconds,
            "options": {"expires": 5 * seconds},
        }

    return {
        "jobs": every(chores.SECONDS_BETWEEN_JOB_SEARCHES, hand_out_jobs.name),
        **{
            chore.__name__: every(seconds, do_chore.name, chore.__name__)
            for chore, seconds in chores.SECONDS_BETWEEN.items()
        },
    }
