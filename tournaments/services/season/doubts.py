"""Asking before a match takes a date that looks mistaken."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.db.models import Max

from tournaments.formats.advancement import Status
from tournaments.formats.leagues.calendar import Calendar
from tournaments.formats.leagues.swiss import Swiss
from tournaments.models import Match, Side
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.season.spelling import spell_date
from tournaments.queries.setup.plans import rounds_by_stage
from tournaments.services.confirmation import Consent, Question, key_for, plain
from tournaments.services.writing import Write
from tournaments.text.wording import gettext as _

_SAME_TIME = timedelta(minutes=59)
_LONG_AFTER = timedelta(days=90)


def ask_about_the_date(write: Write, actor: Actor, match: Match, moment: datetime) -> None:
    if doubts := [*_doubts_about(write, match, moment)]:
        question = Question(
            key=key_for("date", moment, doubts),
            title=_("Is it really {date}?").format(date=spell_date(moment, with_year=True)),
            confirm_label=_("Yes, that date"),
            passages=plain(*doubts),
        )
        Consent(answers=actor.answers).require(question)


def _doubts_about(write: Write, match: Match, moment: datetime) -> Iterator[str]:
    if moment.date() < write.now.astimezone(moment.tzinfo).date():
        yield _("That date has passed.")
    matches = write.tournament.matches.published().without_skipped()
    last = matches.aggregate(last=Max("scheduled_at"))["last"]
    if last and moment > max(last, write.now) + _LONG_AFTER:
        said = _("The season's last match is on {date}.")
        yield said.format(date=spell_date(last, with_year=True))
    if (due := _next_swiss_round(write, match)) and moment >= due:
        said = _("The next round, on {date}, cannot be drawn until this match is played.")
        yield said.format(date=spell_date(due))
    at_that_time = matches.exclude(id=match.id).filter(
        status=Status.READY, scheduled_at__range=(moment - _SAME_TIME, moment + _SAME_TIME)
    )
    busy = Side.objects.filter(match__in=at_that_time, entry__in=match.entry_ids)
    for name, number in busy.order_by("entry").values_list("entry__name", "match__number"):
        yield _("{name}: match {n} is at that time too.").format(name=name, n=number)


def _next_swiss_round(write: Write, match: Match) -> datetime | None:
    stage = match.stage
    if not isinstance(stage.format, Swiss) or stage.calendar is None:
        return None
    if match.round >= len(rounds_by_stage(write.tournament)[stage]):
        return None
    zone = ZoneInfo(write.tournament.time_zone)
    return Calendar.from_json(stage.calendar).dates(match.round + 1, zone)[-1]
