"""What is done every so many seconds, by a worker or by threads of `tento serve`."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.module_loading import import_string

from tournaments.services.accounts.organizers import forget_unconfirmed_accounts
from tournaments.services.hall.deadlines import handle_deadlines, is_a_deadline_due
from tournaments.services.installation import jobs, worker_pulse
from tournaments.services.installation.backups import back_up_if_due, is_a_backup_due
from tournaments.services.messages.mail import is_mail_due, send_due_mail
from tournaments.services.messages.notifications import is_a_notification_due, prepare_notifications
from tournaments.services.messages.subscriptions import forget_old_subscriptions


@dataclass(frozen=True, slots=True)
class PeriodicTask:
    work: Callable[[], None]
    seconds: float
    is_due: Callable[[], bool] = lambda: True
    """One cheap query, which spares an idle worker from being woken."""
    lanes: int = 1
    """How many may run at once, so that a slow kind of work never takes the whole worker."""

    @property
    def name(self) -> str:
        return self.work.__name__


def send_notifications() -> None:
    """pywebpush takes much memory, so only a process that has something to send loads it."""
    prepare_notifications()
    if is_a_notification_due():
        import_string("tournaments.services.messages.push.send_notifications")()


def forget_what_has_expired() -> None:
    jobs.forget_old_jobs()
    forget_old_subscriptions()
    forget_unconfirmed_accounts()


DEADLINES = PeriodicTask(handle_deadlines, 1, is_a_deadline_due)
TASKS = [
    DEADLINES,
    PeriodicTask(jobs.run_waiting_jobs, 0.5, jobs.is_a_job_waiting, lanes=jobs.MOST_RUNNING),
    PeriodicTask(send_notifications, 0.5, is_a_notification_due, lanes=2),
    PeriodicTask(send_due_mail, 1, is_mail_due),
    PeriodicTask(back_up_if_due, 10, is_a_backup_due),
    PeriodicTask(forget_what_has_expired, 600),
    PeriodicTask(worker_pulse.note_that_the_worker_runs, worker_pulse.SECONDS_BETWEEN_BEATS),
]
