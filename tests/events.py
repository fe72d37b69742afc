"""Short ways to write events and records."""

from datetime import datetime, timedelta, timezone

from scoring import replay

NOON = datetime(2026, 3, 7, 12, tzinfo=timezone(timedelta(hours=-3)))


def minute(n):
    return (NOON + timedelta(minutes=n)).isoformat()


def event(kind, **fields):
    return {"type": kind, **fields}


def hand(winner, points=1, **fields):
    return event("hand", winner=winner, points=points, **fields)


def game(*score):
    return event("game", score=[*score])


def score(*points, **fields):
    return event("score", score=[*points], **fields)


def infraction(code, side, **fields):
    return event("infraction", code=code, side=side, **fields)


def void(index, **fields):
    return event("void", event=index, **fields)


def appeal(index, side=0, **fields):
    return event("appeal", event=index, side=side, note="Não houve falta", **fields)


def verdict(index, decision, **fields):
    return event("verdict", appeal=index, decision=decision, note="Ouvida a mesa", **fields)


def record(*events, **options):
    return replay({"ruleset": "truco-paulista", "options": options, "events": [*events]})
