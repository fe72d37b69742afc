"""Several tournaments of one organizer, for circuits and finals."""

from tests.api.conftest import client_with
from tests.factories import UserFactory
from tests.hall import KNOCKOUT, Hall
from tests.web.conftest import signed_in
from tournaments.queries.accounts.roles import Actor
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.draws.drawing import draw
from tournaments.services.entries.details import EntryDetails
from tournaments.services.entries.editing import add_entry
from tournaments.services.setup.tournaments import create_tournament

NO_THIRD_PLACE = {"format": "single-elimination"}


def entry(players, name="", club="", category=""):
    """`players` are as "Ana/Zé"."""
    return EntryDetails(players.split("/"), name, club=club, category=category, namesakes=True)


def duplas(letters):
    """Dupla "A" is A1 and A2."""
    return [entry(f"{each}1/{each}2", each) for each in letters]


class Series:
    def __init__(self):
        self.user = UserFactory()
        self.actor, self.client = Actor(user_id=self.user.id), signed_in(self)
        self.api = client_with(api_token_for(self.user.username))

    def open(self, name, *entries, plan=KNOCKOUT, categories=(), **settings):
        """With categories, each has that plan to itself."""
        size = len(entries[0].players) if entries else 2
        made = create_tournament(
            self.actor,
            name=name,
            ruleset="truco-paulista" if size == 2 else "cacheta",
            stages=[plan | {"from": {"category": each}} for each in categories] or [plan],
            categories=[{"name": each} for each in categories],
            **settings,
        )
        hall = Hall.of(made)
        hall.organizer = self.actor
        hall.entries = {n: add_entry(made.id, self.actor, e) for n, e in enumerate(entries, 1)}
        return hall

    def play(self, name, *entries, **options):
        """They finish in the order given."""
        hall = self.open(name, *entries, **options)
        return self.finish(hall)

    def finish(self, hall):
        for stage in hall.tournament.stages.all():
            own = hall.tournament.entries.all()
            if category := (stage.plan.get("from") or {}).get("category"):
                own = own.filter(category=category)
            for seed, each in enumerate(own, 1):
                own.filter(id=each.id).update(seed=seed)
            draw(hall.id, self.actor, seed=1, publish=True)
        hall.play_out()
        return hall
