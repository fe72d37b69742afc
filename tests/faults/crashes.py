"""Play on several tables while the server is killed, again and again."""

import http.client
import random
import secrets
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

from tests.events import event, hand

REFEREES = 4


def play_through_crashes(server, rounds):
    """Gives how many events were acknowledged, and how many of those are stored exactly once."""
    chance, acknowledged, slugs = random.Random(7), [], []
    unanswered = {}

    def send(referee):
        match_id, body = unanswered[referee]
        status, answer = server.api(
            f"matches/{match_id}/events/", body, **{"Idempotency-Key": body["note"]}
        )
        assert status in (201, 422), answer  # 422: another referee has just ended that match
        if status == 201:
            acknowledged.append(body["note"])
        del unanswered[referee]

    def play(referee):
        try:
            while True:
                if referee not in unanswered:
                    on = [
                        m for m in server.matches(slugs[-1]) if m["status"] in ("ready", "playing")
                    ]
                    if not on:
                        return
                    match = chance.choice(on[:6])
                    body = hand(chance.randrange(2), 6) if match["event_count"] else event("start")
                    unanswered[referee] = match["id"], body | {"note": secrets.token_hex(8)}
                send(referee)
        except (OSError, http.client.HTTPException):
            return

    for _ in range(rounds):
        if not slugs or server.matches(slugs[-1])[-1]["status"] == "finished":
            slugs.append(server.field(16, tables=6))
        with ThreadPoolExecutor(REFEREES) as pool:
            playing = pool.map(play, range(REFEREES))
            time.sleep(chance.uniform(0.1, 0.9))
            server.kill()
            list(playing)
        server.start()
    for referee in [*unanswered]:
        send(referee)

    verified = server.tento("verify")
    assert verified.returncode == 0, verified.stdout
    stored = Counter()
    for match in (match for slug in slugs for match in server.matches(slug)):
        events = server.api(f"matches/{match['id']}/")[1]["record"]["events"]
        stored.update(each["note"] for each in events)
        if deadline := match["state"]["clock"]["deadline"]:
            started = datetime.fromisoformat(events[0]["at"])
            assert datetime.fromisoformat(deadline) == started + timedelta(hours=1)
    assert set(stored) <= set(acknowledged)
    return len(acknowledged), sum(stored[note] == 1 for note in acknowledged)
