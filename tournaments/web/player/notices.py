"""What a dupla must be told that it might not expect: a call withdrawn, or a disqualification."""

from collections.abc import Iterator, Sequence

from rules.game import Penalty
from rules.sanctions import Sanction
from tournaments.formats.advancement import Status
from tournaments.models import Tournament
from tournaments.queries.entries.journeys import Journey
from tournaments.queries.hall.withdrawn_calls import WithdrawnCall
from tournaments.queries.matches.conduct import expulsions, ruling_summaries
from tournaments.queries.matches.records import sheets_of
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Notice


def about_withdrawn_calls(journey: Journey, calls: Sequence[WithdrawnCall]) -> Iterator[Notice]:
    """The latest one only, and not once it is playing somewhere."""
    is_playing = journey.current is not None and journey.current.match.status == Status.PLAYING
    call = next((each for each in calls if journey.entry.id in each.entry_ids), None)
    if call is None or is_playing:
        return
    said = _("The call to table {table} was withdrawn. What stands now is shown above.")
    if call.is_called_again and journey.entry.id in call.match.entry_ids:
        said = _(
            "Your opponent at table {table} has changed. A printed score sheet is out of date."
        )
    yield Notice(said.format(table=call.table), icon="alert", role="alert")


def about_a_disqualification(tournament: Tournament, journey: Journey) -> Iterator[Notice]:
    if not journey.is_disqualified:
        return
    for reason, article in _reasons(tournament, journey):
        yield Notice.error(_("The reason: {reason}").format(reason=reason), article=article)
    how = _("You may appeal to the committee. Tap “Call a referee”, then “We want to appeal”.")
    if tournament.is_a_season:
        how = _("You may appeal to the committee. Talk to the organizer.")
    elif journey.latest is None:
        how = _("You may appeal to the committee. Ask a referee or the organizer.")
    yield Notice(how, icon="alert", article=tournament.ruleset.articles.referee)


def _reasons(tournament: Tournament, journey: Journey) -> Iterator[tuple[str, str]]:
    for each in ruling_summaries(tournament, expulsions().filter(entry=journey.entry)):
        yield each.title, each.article
    for played in (each for each in journey.matches if each.own.is_disqualified):
        penalty = Penalty(played.own.index, Sanction.DISQUALIFY)
        sheet = sheets_of(tournament, played.match)[-1]
        for line in sheet.lines:
            if line.stands and sheet.record.lines[line.index].remark.penalty == penalty:
                yield line.text, line.article or ""
