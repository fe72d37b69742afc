"""A list on its way in: its job holds the rows, and the organizer's corrections so far."""

from dataclasses import replace

from django.db import transaction
from django.utils import timezone
from pydantic import TypeAdapter

from tournaments.lists.comparing.corrections import Corrections
from tournaments.lists.comparing.outcomes import Outcome
from tournaments.lists.reading.files import Progress
from tournaments.lists.reading.grids import Grid, grid_of
from tournaments.models import Job
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.effects.kinds import Kind
from tournaments.services.confirmation import Consent
from tournaments.services.effects import Intention
from tournaments.services.entries.imports import apply_review
from tournaments.services.entries.list_reviews import (
    Reading,
    Review,
    players_per_row,
    read_list,
    review_of,
)
from tournaments.services.problems import Conflict, Malformed, refusals_as
from tournaments.services.writing import writing
from tournaments.text.wording import gettext as _

_GRID = TypeAdapter(Grid)


def cut_into_rows(job: Job, progress: Progress) -> bytes:
    """The job's result."""
    size = players_per_row(job.tournament, job.params["lots"])
    with refusals_as(Malformed):
        return _GRID.dump_json(grid_of(bytes(job.source), size, progress))


def corrections_in(job: Job) -> Corrections:
    return Corrections.model_validate(job.params["corrections"])


def reading_of(job: Job) -> Reading:
    grid = _GRID.validate_json(bytes(job.result))
    return read_list(job.tournament, grid, corrections_in(job), job.params["lots"])


def correct_list(job: Job, made: Corrections) -> None:
    with transaction.atomic():  # two tabs may each send some
        job.refresh_from_db(fields=["params"], from_queryset=Job.objects.select_for_update())
        corrections = corrections_in(job).then(made)
        job.params["corrections"] = corrections.model_dump(mode="json", exclude_none=True)
        job.touched_at = timezone.now()
        job.save(update_fields=["params", "touched_at"])


def save_list(job: Job, actor: Actor, made: Corrections, seen: str, consent: Consent) -> Review:
    """As the page showed it: the review whose digest is `seen`, with the corrections `made` on it.

    The corrections are kept even if the list is refused.
    """
    shown = reading_of(job)
    correct_list(job, made)
    if made.columns or made.marks or made.categories:
        raise _look_again(_("The list was read again. Check it, and save."))
    with writing(job.tournament_id, actor) as write:
        before = review = review_of(write.tournament, shown)
        if made.rows:
            review = review_of(write.tournament, replace(shown, corrections=corrections_in(job)))
        if not review.is_settled:
            raise Conflict("unanswered", _("Nothing was saved yet. Answer what is marked below."))
        topic = f"list-{review.digest}"
        # The answer to a question comes with the page's old digest, but its key has the new one.
        is_answer = any(key.startswith(topic) for key in consent.answers or ())
        if review.changes and seen not in ("", before.digest) and not is_answer:
            raise _look_again(
                _("Something changed since this page was opened. Check it, and save.")
            )
        if review.changes and _goes_further(before, review, made):
            raise _look_again(_("Your corrections change more than their lines. Check, and save."))
        write.intention = Intention(
            says=[Kind.REMOVAL, Kind.MONEY],  # the preview shows who leaves, and who paid
            title=_("This list changes more than its lines"),
            confirm_label=_("Save the list"),
            topic=topic,
        )
        apply_review(write, review)
    return review


def _look_again(message: str) -> Conflict:
    return Conflict("list_changed", message)


def _goes_further(before: Review, after: Review, made: Corrections) -> bool:
    """Whether the corrections do something that their fields did not show."""
    was, now = before.changes, after.changes
    if any(was.get(key) != now.get(key) for key in {*was, *now} - made.rows.keys()):
        return True
    shown = {row.key: row for row in before.rows}
    edited = (row for row in after.rows if row.key in made.rows and row.key in shown)
    return any(_is_not_as_typed(row, shown[row.key], made) for row in edited)


def _is_not_as_typed(row: Outcome, shown: Outcome, made: Corrections) -> bool:
    edit = made.rows[row.key]
    typed = edit.with_the_rest(edit.with_its_players(shown.wanted))
    is_another_entry = row.known != shown.known and edit.same_as is None
    return is_another_entry or (row.wanted.takes_part and row.wanted.details != typed.details)
