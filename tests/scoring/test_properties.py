"""Seeded random matches, with legal and illegal events mixed."""

import json
import random

import pytest

from rules.events import Review
from rules.game import Topic
from rules.refusal import Refusal
from rules.sanctions import Sanction
from rules.truco.paulista import PAULISTA
from scoring import summarise
from tests import events as e

pytestmark = pytest.mark.thorough
SEEDS = range(20)
MILD = [Sanction.NOTE, Sanction.WARNING, Sanction.PASS_DEAL, Sanction.POINT, Sanction.HAND]


def offered_event(chance, record):
    """Cards are favoured, or hardly any hand would reach its third trick."""
    offers = record.offers()
    cards = [offer for offer in offers if offer["type"] in ("deal", "play", "accept")]
    return chance.choice(cards if cards and chance.random() < 0.85 else offers)


def any_event(chance, record):
    side, seat = chance.randrange(2), chance.randrange(4)
    index = chance.randrange(max(0, len(record.lines) - 6), len(record.lines) + 1)
    return chance.choice(
        [
            e.hand(side, chance.choice([1, 1, 2, 3])),
            e.infraction(chance.choice(PAULISTA.offences).code, side),
            e.infraction("other", side, note="x", sanction=chance.choice(list(Sanction)).value),
            e.event("play", seat=seat, card=chance.choice("4567QJKA238") + chance.choice("oecp")),
            e.event(chance.choice(["raise", "accept", "run"]), seat=seat),
            e.event(chance.choice(["start", "pause", "resume", "timeout", "call_time"])),
            e.score(chance.randrange(13), chance.randrange(12)),
            e.void(index),
            e.void(index),
            e.appeal(index),
            e.verdict(
                chance.choice(record.open_appeals or [index]),
                chance.choice(["keep", "annul", "change"]),
                sanction=chance.choice(MILD).value,
            ),
        ]
    )


def rough_match(seed, **options):
    """Yields each record, the event tried on it, and the next record or the refusal."""
    chance, record = random.Random(seed), e.record(best_of=3, **options)
    for step in range(150):
        by_the_book = record.state.outcome is None and chance.random() < 0.4
        tried = (offered_event if by_the_book else any_event)(chance, record) | {
            "at": e.minute(step)
        }
        try:
            after = record.append(tried)
        except Refusal as refusal:
            yield record, tried, refusal
        else:
            yield record, tried, after
            record = after


def mirrored(event):
    """The same event with everyone moved one seat on, which swaps the sides."""
    moved = {name: (event[name] + 1) % 4 for name in ("seat", "dealer") if name in event}
    swapped = {name: 1 - event[name] for name in ("side", "winner") if event.get(name) is not None}
    return event | moved | swapped | ({"score": event["score"][::-1]} if "score" in event else {})


def attempt(record, event):
    """The record that follows, and the code and article of the refusal if there is one."""
    try:
        return record.append(event), None
    except Refusal as refusal:
        return record, (refusal.code, refusal.article)


def as_seen_by(side, record):
    state, order = summarise(record), -1 if side else 1
    return {
        "scores": [score[::order] for score in (*state["games"], state["score"])],
        "won": None if state["winner"] is None else state["winner"] == side,
        "disqualified": [each == side for each in state["disqualified"]],
        "turn": None if state["turn"] is None else (state["turn"] - side) % 4,
        **{name: state[name] for name in ("value", "reason", "open_appeals", "clock")},
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rules_favour_neither_side(seed):
    chance = random.Random(seed)
    record = mirror = e.record(best_of=3, time_limit=3600)
    for step in range(80):
        # Rough events soon end a match, so most are only tried, and play goes on by the book.
        tried = [any_event(chance, record) for _ in range(5)]
        if record.state.outcome is None and chance.random() < 0.9:
            tried.append(offered_event(chance, record))
        for event in tried:
            if event["type"] == "deal":  # left unsaid, the pé could be the same seat in both
                dealer = summarise(record)["dealer"]
                event["dealer"] = 3 if dealer is None else dealer
            event["at"] = e.minute(step)
            after, refused = attempt(record, event)
            after_in_mirror, refused_in_mirror = attempt(mirror, mirrored(event))
            assert refused == refused_in_mirror, event
            assert as_seen_by(0, after) == as_seen_by(1, after_in_mirror), event
        record, mirror = after, after_in_mirror


@pytest.mark.parametrize("seed", SEEDS)
def test_scores_never_fall_but_by_a_correction(seed):
    for before, tried, after in rough_match(seed):
        if isinstance(after, Refusal) or tried["type"] in ("score", "void", "verdict"):
            continue
        was, now = before.state, after.state
        assert now.games[: len(was.games)] == was.games
        same_game = now.games[-1] if len(now.games) > len(was.games) else now.game.score
        assert all(a <= b <= 12 for a, b in zip(was.game.score, same_game, strict=True))


@pytest.mark.parametrize("seed", SEEDS)
def test_an_annulled_event_is_as_if_it_had_never_been(seed):
    *_, (record, _, _) = rough_match(seed)
    standing = [
        line.event.model_dump(mode="json", exclude_unset=True)
        for line in record.lines
        if not line.annulled and not isinstance(line.event, Review)
    ]
    unclocked = {"clock": None, "open_appeals": None}
    assert summarise(record) | unclocked == summarise(e.record(*standing, best_of=3)) | unclocked


@pytest.mark.parametrize("seed", SEEDS)
def test_every_refusal_and_sanction_names_its_article(seed):
    for _, _, after in rough_match(seed, time_limit=1800):
        if isinstance(after, Refusal):
            assert after.article or after.code == "invalid_event"
        elif after.lines[-1].remark.topic is Topic.RULING:
            assert after.lines[-1].remark.article


@pytest.mark.parametrize("seed", SEEDS)
def test_every_button_of_the_console_is_accepted(seed):
    chance, record = random.Random(seed), e.record(e.score(seed % 12, 10))
    while record.state.outcome is None:
        buttons = []
        for stake in record.state.game.console(record.offers()).stakes:
            if stake.possible:
                # The page draws these without asking whether they are there.
                buttons += [*stake.wins, *([stake.tie] if stake.tie else stake.ties_by_last_raiser)]
                buttons += filter(None, [*stake.runs, *stake.runs_after_accepting])
        record = chance.choice([record.append(button) for button in buttons])
    assert max(record.state.game.score) == 12


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_is_offered_is_accepted_and_leads_to_an_end(seed):
    chance, record, sent = random.Random(seed), e.record(), []
    while record.state.outcome is None:
        sent.append(json.loads(json.dumps(offered_event(chance, record))))
        record = record.append(sent[-1])
        assert len(sent) < 1000
    assert record.offers() == []
    assert max(e.record(*sent).state.game.score) == 12
