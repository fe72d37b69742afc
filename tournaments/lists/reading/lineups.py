"""A dupla written on one line: "Zap de Ouro: João e Zé", and its many cousins."""

import re
from typing import NamedTuple

from tournaments.text.spelling import fold_name

DASH = r"\s[-–—]+\s?|[-–—]+\s"
_BETWEEN_PLAYERS = (r"/|\\|\||;", r"&|\+", r",", r"\s(?:e|and|com|x)\s")
_WITH = re.compile(r"\s[ce][/\\]\s*", re.IGNORECASE)
_TOWN_AND_STATE = re.compile(
    r".*[a-zà-ú] ?[/,-] ?(?:A[CLMP]|BA|CE|DF|ES|GO|M[AGST]|P[ABEIR]|R[JNORS]|S[CEP]|TO)"
)
_PARTICLES = {"de", "da", "do", "das", "dos", "di", "e", "van", "von", "o", "a"}
_NOBODY = re.compile(
    r"\W*(?:eu|(?:sem |procura )?(?:parceir[oa]|dupla)|a? ?(?:confirmar|definir)|vaga|alguem"
    r"|bo[am] (?:dia|tarde|noite|sorte|jogo))?\W*"
)


class Names(NamedTuple):
    name: str
    players: list[str]
    after: str = ""
    """What follows the players: the name, a town or a remark."""


def split_players(text: str, size: int) -> list[str] | None:
    """By the strongest separator that gives `size` names, so "Melo e Silva / Zé" is two."""
    if size == 1:
        return [text] if text else None
    # "Ana C/Zé" may hold an initial, but "Caio c/ Duda" and "CAIO C/ DUDA" say "com".
    text = _WITH.sub(lambda found: found[0] if found[0] == " C/" else " com ", text)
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


def read_lineup(text: str, size: int) -> Names | None:
    if size == 1:
        return Names("", [text]) if text else None
    for name, players, after in _readings(text):
        if split := split_players(players.strip(), size):
            return Names(name.strip(), split, after.strip())
    dashed = [part.strip() for part in re.split(DASH, text)]
    are_names = not any(re.search("|".join([":", *_BETWEEN_PLAYERS]), part) for part in dashed)
    if len(dashed) in (size, size + 1) and all(dashed) and are_names:
        return Names("".join(dashed[:-size]), dashed[-size:])
    return None


def is_nobody(player: str) -> bool:
    """Something that holds a name's place, as "?" or "parceiro"."""
    return bool(_NOBODY.fullmatch(fold_name(player)))


def reads_as_talk(players: list[str]) -> bool:
    """Words in lower case among capitalised ones, as in "Obrigado e até sábado"."""
    words = [word for player in players for word in player.split() if word not in _PARTICLES]
    return any(word.islower() for word in words) and any(word.istitle() for word in words)


def _readings(text: str) -> list[tuple[str, str, str]]:
    """Each as a name, its players and what follows them, the likeliest first."""
    name, _, text = text.rpartition(":")
    readings = []
    if bracketed := re.fullmatch(r"([^()]+?)[\s–-]*\(([^()]+)\)", text):
        is_a_remark = bracketed[2][0].islower() and not bracketed[1].islower()
        if not (name or is_a_remark or _TOWN_AND_STATE.fullmatch(bracketed[2])):
            readings.append((bracketed[1], bracketed[2], ""))
        readings.append((name, bracketed[1], bracketed[2]))
    first, *others = re.split(DASH, text)
    if not others:
        return [*readings, (name, text, "")]
    ends_in_a_remark = others[-1][:1].islower() and not first.islower()
    if not name and not ends_in_a_remark:
        readings.append((" - ".join([first, *others[:-1]]), others[-1], ""))
        readings.append((first, others[0], " - ".join(others[1:])))
    return [*readings, (name, first, " - ".join(others))]
