"""Made-up records of every ruleset, from a seed, with what this code makes of each.

usage: python -m tests.releases.records FILE

It needs only the packages `rules` and `scoring`, so it also runs with an earlier release's.
"""

import json
import lzma
import random
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path

from rules import Refusal
from rules.catalogue import RULESETS
from scoring import replay, summarise

RECORDS_PER_RULESET = 90
RECORDS_PER_TRUCO = 200
MOST_TRIES = 110
NOON = datetime(2026, 3, 7, 12, tzinfo=UTC)
RANKS, SUITS = ["A", *map(str, range(2, 11)), "J", "Q", "K"], "pceo"
TARGETS = {"buraco": [500, 1500], "uno": [100, 200], "generic": [6, 100], "truco": [6, 15]}
TARGETS["gauderio"] = [12, 30]


def read_records(file):
    return [*map(json.loads, lzma.decompress(file.read_bytes()).splitlines())]


def write_records(file):
    records = (
        made_up_record(ruleset, random.Random(f"{ruleset.name} {ruleset.version} {n}"))
        for ruleset in RULESETS
        for n in range(RECORDS_PER_TRUCO if ruleset.is_tallied else RECORDS_PER_RULESET)
    )
    lines = "\n".join(json.dumps(record, separators=(",", ":")) for record in records)
    file.write_bytes(lzma.compress(lines.encode(), preset=9 | lzma.PRESET_EXTREME))


def course_of(record):
    """The score after each event, so that two changes cannot hide by cancelling out."""
    return [[*line.state.game.score] for line in record.lines]


def made_up_record(ruleset, chance):
    record, document = _opening(ruleset, chance)
    by_card, moment = chance.random() < 0.25, NOON
    tried = {"type": "start", "dealer": chance.choice([None, 0, 1])}
    for _ in range(MOST_TRIES):
        moment += timedelta(minutes=chance.choice([0, 1] if by_card else [1, 2, 5]))
        if record.terms.options.time_limit:
            tried |= {"at": moment.isoformat()}
        try:
            record = record.append(tried)
            document["events"].append(tried)
        except Refusal:
            pass
        if record.state.outcome and chance.random() < 0.5:
            break
        tried = _next_event(chance, record, by_card)
    return document | {"result": summarise(record), "course": course_of(record)}


def _opening(ruleset, chance):
    while True:
        document = {
            "ruleset": ruleset.name,
            "ruleset_version": ruleset.version,
            "options": _options(ruleset, chance),
            "events": [],
        }
        try:
            return replay(document), document
        except Refusal:
            continue


def _options(ruleset, chance):
    options = {
        "best_of": chance.choice([1, 1, 3]),
        "sides": chance.randint(2, min(ruleset.most_sides, 6)),
        "side_size": chance.choice(ruleset.side_sizes),
    }
    if chance.random() < 0.4:
        options["time_limit"] = chance.choice([900, 1800])
        options["at_time_limit"] = chance.choice(["finish_hand", "finish_hand", "play_on"])
    for rule in ruleset.house_rules:
        figures = TARGETS.get(ruleset.game, [2, 3]) if rule.option == "target" else [1, 3, 50]
        if chance.random() < (0.2 if rule.answers else 0.5):
            options[rule.option] = chance.choice([*rule.answers] or figures)
    return json.loads(json.dumps(options))


def _next_event(chance, record, by_card):
    if record.state.outcome or record.open_appeals or chance.random() < 0.06:
        return _review(chance, record)
    if chance.random() < (0.08 if by_card else 0.25):
        return _referees_event(chance, record)
    offers = [offer for offer in record.offers() if offer["type"] != "result"]
    cards = [offer for offer in offers if offer["type"] != "hand"]
    if by_card and cards:
        kinds = sorted({offer["type"] for offer in cards})
        kind = chance.choices(kinds, [{"play": 8, "accept": 3}.get(each, 1) for each in kinds])[0]
        tried = chance.choice([offer for offer in cards if offer["type"] == kind])
        return {"type": "timeout"} if kind == "accept" and chance.random() < 0.2 else tried
    return _hand(chance, record, [offer for offer in offers if offer["type"] == "hand"])


def _review(chance, record):
    if record.open_appeals:
        decision = chance.choice(["keep", "annul", "change"])
        sanction = chance.choice(record.terms.ruleset.sanctions).value
        verdict = {"type": "verdict", "appeal": record.open_appeals[0], "decision": decision}
        return verdict | {"note": "x"} | ({"sanction": sanction} if decision == "change" else {})
    index = max(0, len(record.lines) - chance.choice([1, 1, 2, 3, 8]))
    appeal = {"type": "appeal", "event": index, "side": 0, "note": "x"}
    return chance.choice([{"type": "void", "event": index}, appeal, {"type": "confirm", "side": 1}])


def _referees_event(chance, record):
    terms, sides = record.terms, range(record.terms.options.sides)
    side, order = chance.choice(sides), chance.sample(sides, len(sides))
    infraction = {"type": "infraction", "code": chance.choice(terms.offences).code, "side": side}
    sanction = chance.choice(terms.ruleset.sanctions).value
    top, step = terms.options.target or 12, 10 if terms.ruleset.game == "buraco" else 1
    score = [chance.choice([0, chance.randrange(0, top, step)]) for _ in sides]
    if chance.random() < 0.3:
        score[side] = top - step
    final = [top if each == side else points for each, points in enumerate(score)]
    ranked = sorted(order, key=lambda each: -final[each])
    weighed = [
        (12, infraction),
        (4, infraction | {"sanction": sanction, "note": "x"}),
        (2, infraction | {"points": chance.choice([1, 3, 6])}),
        (5, {"type": "score", "score": score, "dealer": chance.choice([None, side])}),
        (2, {"type": "game", "score": final}),
        (1, {"type": "game", "score": final, "placings": ranked}),
        (1, {"type": "game", "score": [points * (points == top) for points in final]}),
        (1, {"type": "result", "winner": order[0], "placings": chance.choice([None, order])}),
        (1, {"type": "result", "winner": side, "reason": "time"}),
        (1, {"type": "walkover", "absent": order[: chance.choice([1, 1, 2])]}),
        (1, {"type": "extend", "seconds": 300}),
        (1, {"type": "substitution", "side": side, "leaving": "Ana", "coming": "Bia"}),
        (4, {"type": "show", "side": side}),
        (8, {"type": chance.choice(["pause", "resume", "resume", "change_deck", "timeout"])}),
        (1, {"type": "call_time"}),
    ]
    return chance.choices([event for _, event in weighed], [weight for weight, _ in weighed])[0]


def _hand(chance, record, offers):
    game, sides = record.terms.ruleset.game, range(record.terms.options.sides)
    side, hand = chance.choice(sides), {"type": "hand"}
    if game == "truco":
        return hand | {"winner": chance.choice([0, 1, 0, 1, None])} | _stake(chance)
    if game == "gauderio":
        return hand | _said(chance)
    if chance.random() < 0.3 or game in ("generic", "uno"):
        step = 10 if game == "buraco" else 1
        alone = [chance.choice([1, 3, 40, 74]) * step * (each == side) for each in sides]
        others = [-chance.choice([1, 1, 2]) * step * (each != side) for each in sides]
        return hand | {"points": chance.choice([alone, alone, others])}
    if game == "buraco":
        return hand | {"sides": [_count(chance, record.terms.options) for _ in sides]}
    if game == "nap":
        bid = chance.randint(1, 5)
        tricks = chance.choice([bid, chance.randint(0, 5)])
        return hand | {"declarer": side, "bid": bid, "tricks": tricks}
    if game == "dorminhoco":
        return chance.choice(offers)
    melds = [card for _ in range(3) for card in _meld(chance, 3)]
    shown = {"shown": melds, "vira": chance.choice(RANKS) + "c"}
    extra = chance.choice([{}, {"cards": 10}, {"folded": [side]}, shown])
    return chance.choice(offers) | extra


def _said(chance):
    def part(*calls):
        said = [call for call in calls if chance.random() < 0.5]
        return {"calls": said, "accepted": chance.random() < 0.7, "winner": chance.randrange(2)}

    truco = part() | {"calls": ["truco", "retruco", "vale_quatro"][: chance.randrange(4)]}
    flor = part("contraflor", "resto")
    flor |= {"calls": ["flor", *flor["calls"]], "flores": chance.choice([None, None, 2, 3])}
    first = chance.choice(
        [{}, {"envido": part("envido", "envido", "real", "falta")}, {"flor": flor}]
    )
    short = {"tentos": [chance.randrange(5), chance.randrange(5)]}
    return short if chance.random() < 0.1 else first | {"truco": truco}


def _stake(chance):
    points = chance.choice([*[None] * 20, 1, 2, 3, 3, 3, 4, 4, 6, 9, 10, 12])
    return {"points": points} if points else {}


def _meld(chance, length):
    first, suit = chance.randrange(len(RANKS) - length + 2), chance.choice(SUITS)
    cards = [rank + suit for rank in [*RANKS, "A"][first : first + length]]
    if length == 3 and chance.random() < 0.25:
        cards = [RANKS[first] + each for each in chance.sample(SUITS, 3)]
    if chance.random() < 0.25:
        cards[chance.randrange(length)] = chance.choice(["2o", "2p", "2c", "JK"])
    return cards


def _count(chance, options):
    side = {"morto": chance.random() < 0.8, "went_out": chance.random() < 0.3}
    if options.special_threes:
        side["red_threes"] = chance.randint(0, 2)
    if chance.random() < 0.5:
        melds = [_meld(chance, chance.choice([3, 4, 7, 7, 8, 13, 14])) for _ in range(2)]
        return side | {"melds": melds, "held": chance.sample(["3p", "Ke", "Ac", "5o"], 2)}
    kinds = Counter(chance.choices(["limpas", "sujas", "of_500", "of_1000"], [9, 9, 1, 1], k=2))
    cards = {"tabled": chance.randrange(140, 400, 10), "held": chance.choice([0, 20, 70])}
    threes = {"held_threes": chance.randint(0, 2)} if options.special_threes else {}
    return side | {"counts": kinds | cards | threes}


if __name__ == "__main__":
    write_records(Path(sys.argv[1]))
