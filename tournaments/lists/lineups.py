"""A dupla written on one line: "Zap de Ouro: João e Zé", and its many cousins."""

import re

from rules.phrases import phrase, quote
from rules.refusal import Refusal

PHONE = re.compile(
    r"(?<![\w+])(?:\+?55\s?)?(?:\(?[0-9]{2}\)?[\s-]?9?|9)[\s.]?[0-9]{4}[-. ]?[0-9]{4}\b"
)
_DASH = r"\s[-–—]+\s?|[-–—]+\s"
_BETWEEN_PLAYERS = (r"/|\||;", r"&|\+", r",", r"\s(?:e|and|com|c/)\s")


def split_players(text: str, size: int) -> list[str] | None:
    """By the strongest separator that gives `size` names, so "Melo e Silva / Zé" is two."""
    if size == 1:
        return [text] if text else None
    for pattern in (*_BETWEEN_PLAYERS, "|".join(_BETWEEN_PLAYERS)):
        names = [name.strip(" .,;") for name in re.split(pattern, text, flags=re.IGNORECASE)]
        if len(names) == size and all(names):
            return names
        if len(names) > size and pattern == _BETWEEN_PLAYERS[0]:
            break
    return None


def read_lineup(text: str, size: int) -> tuple[str, list[str]]:
    """The entry's name, if it has one, and its players."""
    if size == 1:
        return "", [text]
    for name, players in _readings(text):
        if split := split_players(players.strip(), size):
            return name.strip(), split
    dashed = [part.strip() for part in re.split(_DASH, text)]
    are_names = not any(re.search("|".join([":", *_BETWEEN_PLAYERS]), part) for part in dashed)
    if len(dashed) in (size, size + 1) and all(dashed) and are_names:
        return "".join(dashed[:-size]), dashed[-size:]
    reason = phrase(
        "Tento could not find {n} players in {text}. Separate them with a slash: {example}.",
        n=size,
        text=quote(text),
        example=" / ".join(["João", "Zé", "Ana"][:size]),
    )
    raise Refusal("ambiguous", None, reason)


def _readings(text: str) -> list[tuple[str, str]]:
    """Each as a name and its players, the likeliest first."""
    if ":" in text:
        name, _, players = text.rpartition(":")
        return [(name, players)]
    readings = []
    if bracketed := re.fullmatch(r"([^()]+?)[\s–-]*\((.+)\)", text):
        readings += [(bracketed[1], bracketed[2]), (bracketed[2], bracketed[1])]
    if dashes := list(re.finditer(_DASH, text)):
        last, first = dashes[-1], dashes[0]
        readings.append((text[: last.start()], text[last.end() :]))
        return [*readings, (text[first.end() :], text[: first.start()])]
    return [*readings, ("", text)]
