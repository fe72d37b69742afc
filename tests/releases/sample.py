"""Made-up tournaments that between them use everything that can be stored."""

import io
from datetime import timedelta

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from PIL import Image

from rules import newest_rulesets
from tests.categories import CATEGORIES, SHIRT
from tests.documents.test_archive import eventful
from tests.events import appeal, event, game, hand, infraction, score, verdict, void
from tests.hall import KNOCKOUT, Hall
from tests.money.conftest import PIX
from tests.rehearsals.conftest import Caller, Event, result_of
from tournaments.queries.accounts.roles import Actor
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.confirmation import Consent
from tournaments.services.draws.drawing import retract_draw
from tournaments.services.draws.reentries import reenter
from tournaments.services.entries.substitutions import ask_substitution, decide_substitution
from tournaments.services.installation.demo import load_demo
from tournaments.services.matches.events import Submission
from tournaments.services.matches.reports import answer_report, report
from tournaments.services.setup.circuits import save_circuit
from tournaments.services.setup.tournaments import change_settings


def load_sample():
    for ruleset in newest_rulesets():
        load_demo(ruleset.name)
    eventful()
    over = Hall(6, {"format": "swiss", "rounds": 1, "advance": 4}, {"format": "double-elimination"})
    over.play_out()
    over.draw()
    over.play_out()
    save_circuit(over.organizer, None, name="Anual", tournaments=[over.slug])
    _refereed()
    _corrected()
    organizer = Caller(api_token_for(over.user.username))
    _with_money_and_categories(organizer)
    _with_divisions(organizer)
    _a_season_of_teams(organizer)


def _refereed():
    hall = Hall(12, KNOCKOUT | {"repechage": "re-entry", "options": {"at_time_limit": "play_on"}})
    fee = {"entry_fee": 2500, "pix_key": "ana@example.org", "pix_name": "Ana", "pix_city": "Bauru"}
    house = {"target": 15, "blind_iron_hand": True}
    change_settings(hall.id, hall.organizer, table_scoring="result", house_rules=house, **fee)
    clock = (
        event("start", elapsed=4000),
        event("pause"),
        event("resume"),
        event("extend", seconds=60),
    )
    hall.post(1, *clock, event("change_deck"), score(7, 2), event("call_time"))
    deal = event("deal", vira="4o", dealer=3)
    said = [event(kind, seat=seat) for kind, seat in (("raise", 1), ("accept", 0), ("raise", 0))]
    hall.post(2, deal, event("play", seat=0, card="3p"), *said, event("timeout"))
    hall.post(2, deal, event("raise", seat=0), event("run", seat=1), score(14, 3), deal)
    hall.post(2, event("show", side=0))
    hall.post(3, hand(0), infraction("wrong_card_count", 1), appeal(1, 1))
    hall.post(3, verdict(2, "change", sanction="hand"), infraction("saw_deck", 0), appeal(4))
    one, other = (Actor(link_ids=(hall.entries[n].links.get().id,)) for n in hall.sides(4))
    asked = report(hall.id, one, hall.match(4).id, Submission([game(15, 4)]))
    answer_report(hall.id, other, asked.id, agrees=True)
    reenter(hall.id, hall.organizer, hall.match(4).id)
    hall.post(5, event("start"))
    entry = hall.entries[hall.sides(5)[0]]
    change = {"leaving": entry.player_names[0], "coming": "Reserva", "reason": "Gripe"}
    asked = ask_substitution(hall.id, hall.referee, entry.id, **change)
    decide_substitution(hall.id, hall.organizer, asked.id, approved=True)


def _corrected():
    hall = Hall(8, KNOCKOUT | {"repechage": "side-bracket"}, ruleset="tranca")
    hall.win(2)
    retract_draw(hall.id, hall.organizer, Consent([hall.match(2).id]))
    hall.draw()
    hall.play_out()
    begun = [
        *hall.matches.begun()
        .filter(phase__in=["final", "third-place"])
        .values_list("id", flat=True)
    ]
    semifinal = hall.matches.filter(phase="semifinal").first().number
    hall.post(semifinal, void(0), event("result", winner=1), cascade=begun)


def _with_money_and_categories(organizer):
    stages = [KNOCKOUT | {"from": {"category": each["name"]}} for each in CATEGORIES[:1]]
    settings = {"categories": CATEGORIES[:1], "questions": [SHIRT], "prize_shares": [70, 30]}
    event = Event(organizer, "Caixa", *stages, entry_fee=5000, city="Itu", **settings, **PIX)
    for n in range(4):
        private = {"answers": {"Camisa": ["P", "G"]}, "birth_dates": ["1950-01-31"] * 2}
        players = [f"Ana {n}", f"Zé {n}"]
        entry = event.post("entries/", players=players, category="Livre", fee=4000, **private)
        line = event.post("payments/", kind="fee", amount=2000, method="pix", entry=entry["id"])
    event.post(f"payments/{line['id']}/reversal/", note="Engano")
    event.post("payments/", kind="expense", amount=900, method="cash", note="Gelo")
    event.post(f"entries/{entry['id']}/erasure/", name="Ana 3")
    logo = io.BytesIO()
    Image.new("RGB", (40, 40), "green").save(logo, "PNG")
    file = SimpleUploadedFile("logo.png", logo.getvalue())
    event.call("post", "logos/", {"file": file}, format="multipart")
    event.draw()
    event.play_out()
    final = Event(organizer, "Final")
    final.post("entries/qualifiers/", **{"from": [event.slug]}, top=2)
    final.draw()


def _with_divisions(organizer):
    groups = {"format": "round-robin", "groups": 2, "advance": 2, "options": {"fixed_games": 2}}
    silver = KNOCKOUT | {"name": "Prata", "from": {"stage": 1, "places": [3, 4]}}
    ranking = {"points": [10, 7, 5, 3], "best": 2}
    event = Event(organizer, "Séries", groups, KNOCKOUT, silver, club_ranking=ranking)
    event.paste(_with_clubs(8))
    event.draw()
    level, *others = event.ready()
    event.record(level, game(12, 3), game(3, 12))
    for match in others:
        event.record(match, game(12, 3), game(12, 7))
    event.draw(stage=2)
    event.draw(stage=3)


def _a_season_of_teams(organizer):
    event = Event(organizer, "Temporada", {"format": "round-robin", "teams": True}, mode="season")
    event.paste(_with_clubs(8))
    first = timezone.localdate() + timedelta(days=7)
    event.post("calendar/", first=f"{first}T20:00", also_on=[6], skip=[f"{first + timedelta(7)}"])
    event.draw()
    reported, proposed, moved, *_others = event.ready()
    home = event.dupla(reported["entries"][0])
    home.post(f"/matches/{reported['id']}/reports/", events=result_of(reported))
    home = event.dupla(proposed["entries"][0])
    home.post(f"/matches/{proposed['id']}/proposals/", scheduled_at=f"{first}T15:00")
    event.patch(f"/matches/{moved['id']}/", scheduled_at=f"{first}T10:00", venue="Bar do Zé")


def _with_clubs(count):
    return ["Jogador 1;Jogador 2;Clube", *(f"Ana {n};Zé {n};Clube {n % 4}" for n in range(count))]
