"""The category that an entry goes into."""

from tournaments.formats.categories import category_called
from tournaments.models import Entry, Tournament
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.services.problems import Malformed
from tournaments.services.typed_text import clean_name
from tournaments.text.spelling import tidy
from tournaments.text.wording import gettext as _


def category_for(tournament: Tournament, typed: str, *, kept: str = "") -> str:
    """As the tournament spells it. Until it has categories any name will do, and so does `kept`."""
    if tournament.category_named(typed):
        return typed
    categories = tournament.category_list
    if known := category_called(typed, categories):
        return known.name
    if not tidy(typed) or typed == kept:
        return tidy(typed)
    if categories:
        said = _("There is no category “{typed}”. Choose one of: {names}.")
        names = ", ".join(each.name for each in categories)
        raise Malformed("invalid", said.format(typed=typed[:60], names=names), field="category")
    return clean_name(typed, "category")


def refuse_one_with_no_stage(entry: Entry) -> None:
    """Before the first draw it may wait to be given a category, and that draw waits for it."""
    tournament = entry.tournament
    if tournament.published and not FirstStages(tournament).line_for(entry.category):
        said = _("Choose a category that has a stage: {names}.")
        names = ", ".join(FirstStages(tournament).graph.categories)
        raise Malformed("invalid", said.format(names=names), field="category")
