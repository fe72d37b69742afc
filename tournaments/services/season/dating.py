"""Giving a stage's matches the dates of its calendar."""

from collections import defaultdict
from itertools import chain
from zoneinfo import ZoneInfo

from django.db.models import Q

from tournaments.formats.advancement import Status
from tournaments.formats.leagues.calendar import Calendar
from tournaments.models import Entry, Match, Proposal, Stage
from tournaments.queries.season.pending import start_of_today
from tournaments.queries.season.turns import turns_in
from tournaments.services.writing import Write


def date_matches(write: Write, stage: Stage, *, again: bool = False) -> None:
    """Those with no date and, `again`, all that are still to be played on their round's."""
    if stage.calendar is None or not write.tournament.is_a_season:
        return
    turns, by_turn = turns_in(stage), defaultdict(list)
    for match, turn in turns.items():
        by_turn[turn].append(match)
    zone = ZoneInfo(write.tournament.time_zone)
    dates = Calendar.from_json(stage.calendar).dates(max(by_turn, default=0), zone)
    is_open = Q(scheduled_at=None) | (~Q(status=Status.FINISHED) if again else Q())
    undated = stage.matches.filter(is_open, is_moved=False)
    for turn, ids in by_turn.items():
        changing = undated.filter(id__in=ids).exclude(scheduled_at=dates[turn - 1])
        changing.update(scheduled_at=dates[turn - 1], version=write.tournament.version)
    write.change_layout()


def postpone_those_already_past(write: Write, late_entry: Entry) -> None:
    """Its matches of rounds gone by wait for the duplas to agree on a date."""
    if write.tournament.is_a_season:
        own = write.tournament.matches.filter(sides__entry=late_entry, status=Status.READY)
        own.filter(scheduled_at__lt=start_of_today()).update(scheduled_at=None, is_moved=True)


def keep_the_hours(write: Write, earlier_zone: str) -> None:
    """After a change of time zone, what was set for 20:00 is still at 20:00."""
    tournament = write.tournament
    earlier, zone = ZoneInfo(earlier_zone), ZoneInfo(tournament.time_zone)
    matches = [*tournament.matches.only("tournament", "scheduled_at").exclude(scheduled_at=None)]
    proposals = [*tournament.proposals.all()]
    for each in chain[Match | Proposal](matches, proposals):
        assert each.scheduled_at is not None
        each.scheduled_at = each.scheduled_at.astimezone(earlier).replace(tzinfo=zone)
    Match.objects.bulk_update(matches, ["scheduled_at"], batch_size=500)
    Proposal.objects.bulk_update(proposals, ["scheduled_at"], batch_size=500)
    tournament.matches.exclude(scheduled_at=None).update(version=tournament.version)
