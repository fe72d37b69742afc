from collections.abc import Iterator

from django.contrib.auth.models import User
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.measure import Comparison
from rules.game import Json
from tournaments.models import Tournament
from tournaments.queries.accounts.roles import Actor
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.draws.drawing import draw
from tournaments.services.entries.details import EntryDetails
from tournaments.services.entries.editing import add_entry
from tournaments.services.setup.tournaments import create_tournament


@transaction.atomic
def signed_up(entries: int, stage: Json) -> tuple[Tournament, Actor]:
    actor = Actor(User.objects.get_or_create(username="benchmark")[0].id)
    made = create_tournament(actor, name="Benchmark", ruleset="truco-paulista", stages=[stage])
    for n in range(entries):
        add_entry(made.id, actor, EntryDetails([f"A{n}", f"B{n}"], namesakes=True))
    return made, actor


def _queries_for_a_hand(entries: int) -> int:
    tournament, actor = signed_up(entries, {"format": "single-elimination"})
    draw(tournament.id, actor, seed=1, publish=True)
    address = f"/api/v1/matches/{tournament.matches.get(number=1).id}/events/"
    token = api_token_for("benchmark")
    client = Client(headers={"Authorization": f"Token {token}", "Host": "localhost"})
    connection.queries_log.clear()
    with CaptureQueriesContext(connection) as queries:
        saved = client.post(address, {"type": "hand", "winner": 0, "points": 1}, "application/json")
    assert saved.status_code == 201
    return len(queries)


def comparisons() -> Iterator[Comparison]:
    work = "Saving a hand through the API with 512 duplas, against 8"
    yield Comparison(work, _queries_for_a_hand(512), _queries_for_a_hand(8), "queries", 1)
