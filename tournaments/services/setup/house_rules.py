"""Changing a tournament's copy of its ruleset."""

from rules.game import Json
from rules.house import with_house_rules
from tournaments.services.problems import Conflict, Malformed, refusals_as
from tournaments.services.typed_text import clean_name
from tournaments.services.writing import Write
from tournaments.text.wording import gettext as _


def set_house_rules(write: Write, options: Json, game_name: str) -> None:
    """The caller refreshes the matches that have not begun. The others keep their own options."""
    tournament = write.tournament
    with refusals_as(Malformed):
        ruleset = with_house_rules(tournament.ruleset, options)
    if ruleset.side_size != tournament.ruleset.side_size and tournament.entries.listed().exists():
        message = _("Once someone has signed up, the number of players in a side is fixed.")
        raise Conflict("already_signed_up", message, field="side_size")
    if game_name and not ruleset.is_named_by_organizer:
        raise Malformed("invalid", _("This game has a name of its own."), field="game_name")
    if game_name:
        ruleset = ruleset.model_copy(update={"title": clean_name(game_name, "game_name")})
    tournament.ruleset, tournament.frozen_ruleset = ruleset, ruleset.model_dump(mode="json")
