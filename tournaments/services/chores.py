"""What is done every so many seconds, by a worker or by threads of `tento serve`."""

from collections.abc import Callable

from tournaments.services.backups import back_up_if_due
from tournaments.services.deadlines import sweep
from tournaments.services.jobs import forget_old_jobs

SECONDS_BETWEEN: dict[Callable[[], None], float] = {
    sweep: 1,
    back_up_if_due: 10,
    forget_old_jobs: 600,
}
SECONDS_BETWEEN_JOB_SEARCHES = 0.5
