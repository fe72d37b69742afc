"""The public sign-up."""

from dataclasses import replace

from tournaments.formats.categories import Category
from tournaments.models import Entry, Staff, Tournament
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.entries.categories import open_categories
from tournaments.queries.entries.waiting_list import Obstacle, obstacles_to_signing_up
from tournaments.services.entries.answers import require_answers
from tournaments.services.entries.categories import category_for
from tournaments.services.entries.details import EntryDetails, cleaned
from tournaments.services.entries.editing import enter
from tournaments.services.entries.eligibility import require_the_age
from tournaments.services.problems import Conflict, Malformed, NotAllowed
from tournaments.services.rate_limits import SIGNUPS
from tournaments.services.writing import writing_as_system
from tournaments.text.spelling import fold_name
from tournaments.text.wording import gettext as _


class AlreadySignedUp(Conflict):
    def __init__(self, entry: Entry, *, has_the_same_name: bool) -> None:
        message = (
            _("You are on the waiting list already, and need not sign up again.")
            if entry.waiting
            else _("You are in already, and need not sign up again.")
        )
        if has_the_same_name:
            super().__init__("name_taken", message, field="name")
        else:
            super().__init__("player_repeated", message, confirm_with="namesakes")
        self.entry = entry


def sign_up(tournament_id: int, details: EntryDetails, address: str) -> Staff:
    """By anyone. Gives the new entry's link."""
    SIGNUPS.spend(address)
    with writing_as_system(tournament_id) as write:
        tournament = write.tournament
        if not tournament.takes_signups:
            raise NotAllowed("signup_closed", _("The sign-up is closed. Talk to the organizer."))
        category = _category_chosen(tournament, details.category)
        details = replace(
            details,
            seed=None,
            fee=None,
            category=category.name if category else details.category,
            birth_dates=details.birth_dates if category and category.min_age else (),
        )
        if not details.namesakes:
            _refuse_a_second_time(tournament, cleaned(details))
        obstacle = obstacles_to_signing_up(tournament, [details.category])[details.category]
        entry = enter(write, details, waiting=obstacle is not None)
        require_the_age(entry)
        require_answers(entry)
        if obstacle is Obstacle.DRAFT:
            entry.waiting_reason = Entry.WaitingReason.DRAFT
            entry.save()
        return entry.links.get()


def _category_chosen(tournament: Tournament, typed: str) -> Category | None:
    """None where the tournament has none."""
    if not tournament.categories:
        return None
    name, still_open = category_for(tournament, typed), open_categories(tournament)
    if not name and tournament.has_several_categories:
        names = ", ".join(each.name for each in still_open)
        raise Malformed(
            "invalid", _("Choose a category: {names}.").format(names=names), field="category"
        )
    for category in still_open:
        if name in ("", category.name):
            return category
    said = _("The sign-up for {category} is closed. Talk to the organizer.")
    raise NotAllowed("signup_closed", said.format(category=name), field="category")


def _refuse_a_second_time(tournament: Tournament, details: EntryDetails) -> None:
    players = sorted(map(fold_name, details.players))
    rivals = FirstStages(tournament).rivals_for(details.category)
    sharing = rivals.listed().filter(players__folded_name__in=players)
    for entry in sharing.prefetch_related("players"):
        if sorted(map(fold_name, entry.player_names)) == players:
            has_the_same_name = entry.folded_name == fold_name(details.name)
            raise AlreadySignedUp(entry, has_the_same_name=has_the_same_name)
