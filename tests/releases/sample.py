"""Made-up tournaments that between them use everything that can be stored."""

from rules import newest_rulesets
from tests.documents.test_archive import eventful
from tests.events import appeal, event, game, hand, infraction, score, verdict, void
from tests.hall import KNOCKOUT, Hall
from tournaments.queries.roles import Actor
from tournaments.services.circuits import save_circuit
from tournaments.services.consequences import Consent
from tournaments.services.demo import load_demo
from tournaments.services.draws import retract_draw
from tournaments.services.events import Submission
from tournaments.services.reentries import reenter
from tournaments.services.reports import answer_report, report
from tournaments.services.substitutions import ask_substitution, decide_substitution
from tournaments.services.tournaments import change_settings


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
