"""A dupla written on one line: "Zap de Ouro: João e Zé", and its many cousins."""

import re
from typing import NamedTuple

from rules.phrases import phrase, quote
from rules.refusal import Refusal
from tournaments.spelling import fold_name

_DASH = r"\s[-–—]+\s?|[-–—]+\s"
_BETWEEN_PLAYERS = (r"/|\||;", r"&|\+", r",", r"\s(?:e|and|com|c/|x)\s")
_NOBODY = re.compile(r"\W*(?:eu|parceir[oa]|a (?:confirmar|definir)|vaga|alguem|bo[am] \w+)?\W*")


class Lineup(NamedTuple):
    name: str
    players: list[str]
    after: str = ""
    """What follows the players: the name, a town or a remark."""


def split_players(text: str, size: int) -> list[str] | None:
    """By the strongest separator that gives `size` names, so "Melo e Silva / Zé" is two."""
    if size == 1:
        return [text] if text else None
    for pattern in (*_BETWEEN_PLAYERS, "|".join(_BETWEEN_PLAYERS)):
        names = [name.strip(" .,;") for name in re.split(pattern, text, flags=re.IGNORECASE)]
        # "Rui, Gil e Bia" is how three people are listed.
        is_a_longer_list = pattern == "," and re.search(_BETWEEN_PLAYERS[-1], names[-1].lower())
        if len(names) == size and is_a_longer_list:
            break
        if len(names) == size and all(names):
            return names
        if len(names) > size and pattern == _BETWEEN_PLAYERS[0]:
            break
    return None


def read_lineup(text: str, size: int) -> Lineup:
    if size == 1:
        return Lineup("", [text])
    for name, players, after in _readings(text):
        if split := split_players(players.strip(), size):
            return Lineup(name.strip(), split, after.strip())
    dashed = [part.strip() for part in re.split(_DASH, text)]
    are_names = not any(re.search("|".join([":", *_BETWEEN_PLAYERS]), part) for part in dashed)
    if len(dashed) in (size, size + 1) and all(dashed) and are_names:
        return Lineup("".join(dashed[:-size]), dashed[-size:])
    reason = phrase(
        "Tento could not find {n} players in {text}. Separate them with a slash: {example}.",
        n=size,
        text=quote(text),
        example=" / ".join(["João", "Zé", "Ana"][:size]),
    )
    raise Refusal("ambiguous", None, reason)


def refuse_placeholders(players: list[str]) -> None:
    for player in players:
        if _NOBODY.fullmatch(fold_name(player)):
            reason = phrase(
                "{text} is no name. Fill it in, or delete the line.", text=quote(player)
            )
            raise Refusal("ambiguous", None, reason)


def _readings(text: str) -> list[tuple[str, str, str]]:
    """Each as a name, its players and what follows them, the likeliest first."""
    name, _, text = text.rpartition(":")
    readings = []
    if bracketed := re.fullmatch(r"([^()]+?)[\s–-]*\(([^()]+)\)", text):
        readings += [] if name else [(bracketed[1], bracketed[2], "")]
        readings.append((name, bracketed[1], bracketed[2]))
    first, *others = re.split(_DASH, text)
    if not others:
        return [*readings, (name, text, "")]
    if not name:
        readings.append((" - ".join([first, *others[:-1]]), others[-1], ""))
        readings.append((first, others[0], " - ".join(others[1:])))
    return [*readings, (name, first, " - ".join(others))]
