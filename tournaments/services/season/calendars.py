"""The organizer's say over a season's dates and places."""

from datetime import datetime
from typing import TypedDict, Unpack

from tournaments.formats.leagues.calendar import A_WEEK, Calendar
from tournaments.models import LogEntry, Match, Stage
from tournaments.queries.accounts.roles import Actor
from tournaments.services.effects import Intention
from tournaments.services.matches.events import find_match
from tournaments.services.problems import Conflict, Malformed, NotFound
from tournaments.services.season.dating import date_matches
from tournaments.services.season.doubts import ask_about_the_date
from tournaments.services.typed_text import clean_optional_name
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _

_MOST_YEARS_AWAY = 50


class Move(TypedDict, total=False):
    scheduled_at: datetime | None
    venue: str


def set_calendar(tournament_id: int, actor: Actor, stage_number: int, calendar: Calendar) -> Stage:
    """It need not be drawn yet. A match that is over, or was moved, keeps its date."""
    with writing(tournament_id, actor) as write:
        refuse_unless_a_season(write)
        stage = write.tournament.stages.filter(number=stage_number).first()
        if stage is None:
            raise NotFound("not_found", _("There is no such stage."))
        check_the_year(write, calendar.first, "first")
        if calendar.also_on and calendar.every_days % A_WEEK:
            said = _("To play on more nights of the week, put 7 or 14 days between rounds.")
            raise Malformed("invalid", said, field="every_days")
        write.intention = Intention(
            title=_("This changes dates that the duplas already have"),
            confirm_label=_("Change the dates"),
        )
        stage.calendar = calendar.as_json()
        stage.save()
        date_matches(write, stage, again=True)
        write.log(LogEntry.Kind.CALENDAR, stage=stage_number, calendar=stage.calendar)
    return stage


def reschedule_match(tournament_id: int, actor: Actor, match_id: int, **move: Unpack[Move]) -> None:
    with writing(tournament_id, actor) as write:
        refuse_unless_a_season(write)
        match = find_match(write, match_id)
        if (moment := move.get("scheduled_at")) and moment != match.scheduled_at:
            check_the_year(write, moment, "scheduled_at")
            ask_about_the_date(write, actor, match, moment)
        write.intention = Intention(match_id=match.id)
        apply_move(write, match, move)


def apply_move(write: Write, match: Match, move: Move) -> None:
    if "scheduled_at" in move and move["scheduled_at"] != match.scheduled_at:
        match.scheduled_at, match.is_moved = move["scheduled_at"], True
        # Whatever was proposed was in place of the earlier date.
        match.proposals.filter(answered_at=None).update(answered_at=write.now)
    if "venue" in move:
        match.venue = cleaned_venue(move["venue"])
    write.save(match)
    write.change_layout()
    at = match.scheduled_at and match.scheduled_at.isoformat()
    write.log(LogEntry.Kind.MOVED, match, at=at, venue=match.venue)


def cleaned_venue(typed: str) -> str:
    return clean_optional_name(typed, "venue")


def refuse_unless_a_season(write: Write) -> None:
    if not write.tournament.is_a_season:
        raise Conflict("not_a_season", _("Only a season has dates. This tournament is of one day."))


def check_the_year(write: Write, moment: datetime, field: str) -> None:
    if abs(moment.year - write.now.year) > _MOST_YEARS_AWAY:
        raise Malformed("invalid", _("Check the year."), field=field)
