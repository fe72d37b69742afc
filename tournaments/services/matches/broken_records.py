"""What to tell someone who opens, or writes to, a record that no longer replays."""

from tournaments.models import Match
from tournaments.queries.matches.records import BrokenRecordError
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.services.problems import Conflict
from tournaments.text.wording import gettext as _


def explain_broken_record(error: BrokenRecordError) -> Conflict:
    summary = MatchSummary(Match.objects.with_sides().get(id=error.match_id))
    said = _(
        "This version of Tento cannot read the score sheet of match {n}, {names}, so it cannot be "
        "changed. What was stored stands: {result}. The command “tento verify” says why."
    )
    result = " ".join(filter(None, [summary.outcome, summary.scores])) or "–"
    message = said.format(n=summary.match.number, names=summary.names, result=result)
    return Conflict("broken_record", message)
