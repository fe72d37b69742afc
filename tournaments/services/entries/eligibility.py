"""Dates of birth, and a category's minimum age."""

from collections.abc import Sequence
from datetime import date

from django.utils import timezone

from tournaments.models import Entry
from tournaments.queries.entries.ages import too_young_in
from tournaments.services.confirmation import Consent, Question, key_for, plain
from tournaments.services.problems import Conflict, Malformed
from tournaments.text.wording import gettext as _

_EARLIEST_BIRTH = date(1900, 1, 1)


def birth_dates_for(size: int, given: Sequence[date | None]) -> list[str | None]:
    """As they are stored."""
    if given and len(given) != size:
        said = _("Give a date of birth for each player, in their order.")
        raise Malformed("invalid", said, field="birth_dates")
    for position, day in enumerate(given):
        if day and not _EARLIEST_BIRTH <= day <= timezone.localdate():
            said = _("Nobody who plays was born on that day. Check the year.")
            raise Malformed("invalid", said, field="birth_dates", player=position)
    return [day.isoformat() if day else None for day in given] if any(given) else []


def require_the_age(entry: Entry) -> None:
    """Of those who sign themselves up."""
    category = entry.tournament.category_named(entry.category)
    if category is None or category.min_age is None:
        return
    if None in (dates := entry.birth_dates or [None]):
        said = _("{category} is for ages {least} and over. Give each player's date of birth.")
        raise _refusal(
            said.format(category=category.name, least=category.min_age), dates.index(None)
        )
    for position, said in too_young_in(entry).items():
        raise _refusal(said, position)


def ask_about_the_age(entry: Entry, consent: Consent) -> None:
    """An organizer needs no dates, and may admit someone who is too young."""
    if not (young := too_young_in(entry)):
        return
    if not consent.can_be_asked:
        raise _refusal(" ".join(young.values()), min(young), confirm_with="underage")
    consent.require(
        Question(
            key=key_for("age", young),
            title=_("Under the minimum age"),
            confirm_label=_("Make an exception"),
            passages=plain(*young.values()),
            is_grave=True,
        )
    )


def _refusal(message: str, position: int, **details: object) -> Conflict:
    return Conflict("not_eligible", message, field="birth_dates", player=position, **details)
