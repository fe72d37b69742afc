"""The result, as text to paste in a chat."""

from collections.abc import Iterator, Sequence

from tournaments.models import Tournament
from tournaments.queries.draws.clubs import ClubRow
from tournaments.queries.draws.placings import Placing, Ranking, Results, Title
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_PLACES_TOLD = 4


def result_text(
    tournament: Tournament, results: Results, address: str, clubs: Sequence[ClubRow] = ()
) -> str:
    """Of each title that is decided: the first four, and whoever else has a prize."""
    told = []
    for ranking in (each for each in results.rankings if each.is_over):
        if lines := [*_lines(ranking)]:
            told += [*[f"*{ranking.name}*"] * results.has_several_titles, *lines, ""]
    if not told:
        return ""
    if results.is_over and (best := [c for c in clubs if c.points and c.place <= _PLACES_TOLD]):
        lines = [f"{medal(row.place)} {row.club} · {_points(row.points)}" for row in best]
        told += [f"*{_('Ranking of clubs')}*", *lines, ""]
    state = _("Final result") if results.is_over else _("Results so far")
    state = _("Provisional: an appeal is open.") if results.is_provisional else state
    return "\n".join([f"🏆 *{tournament.name}*", state, "", *told, address]).strip()


def _lines(ranking: Ranking) -> Iterator[str]:
    if isinstance(ranking, Title) and ranking.clubs:
        for row in ranking.clubs:
            if (prize := ranking.prize_of(row)) or row.place <= _PLACES_TOLD:
                yield dotted(f"{medal(row.place)} {row.club}", prize)
        return
    for each in ranking.placings:
        is_ahead = each.title_place is not None and each.title_place <= _PLACES_TOLD
        if not each.forfeited and (is_ahead or each.prize):
            yield _line(each)


def _line(placing: Placing) -> str:
    entry, players = placing.entry, placing.entry.player_names
    is_named = not all(player in entry.name for player in players)
    said = f"{medal(placing.title_place or placing.place)} {entry.name}"
    said += f" ({', '.join(players)})" * is_named
    return dotted(said, entry.club, placing.prize, placing.remark)


def _points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count).format(n=count)


def medal(place: int) -> str:
    return _MEDALS.get(place, f"{place}º")
