"""Finding entries by what someone types."""

import re

from django.db.models import Exists, OuterRef, Q

from tournaments.models import Player, Tournament
from tournaments.models.entry import EntryQuerySet
from tournaments.money.references import number_referred_to
from tournaments.text.spelling import fold_name

MOST_WORDS = 8
# These read folded text, in which "nº" is "no" and "5ª" is "5a".
_MARK = r"(?:#|\b(?:n|no|nr|nro|num|numero|number|dupla|equipe|time|jogador))[\s.:°]*o?[\s.]*"
_MARKED_NUMBER = re.compile(rf"(?:{_MARK}){{1,2}}([0-9]+)\b|\b([0-9]+)(?:[oa]\b|°)")
_WORD = re.compile(r"[^\W_]+")
_JOINING_WORDS = {"e", "x", "vs", "com", "and"}


def find_entries(among: EntryQuerySet, typed: str) -> EntryQuerySet:
    """By number, or by any part of its name or a player's, whatever the case and accents."""
    text = fold_name(typed.replace("\0", "")[:100])
    tests = [
        Q(number=int(found[1] or found[2])) | _is_called(found[0])
        for found in _MARKED_NUMBER.finditer(text)
    ]
    words = _WORD.findall(_MARKED_NUMBER.sub(" ", text))
    tests += [_is_called(word) | _is_numbered(word) for word in words if word not in _JOINING_WORDS]
    # What is only an emoji, a sign or an "e" is looked for as it is.
    tests = tests or [*map(_is_called, text.split())]
    return among.prefetch_related("players").filter(*tests[:MOST_WORDS])


def find_at_the_desk(tournament: Tournament, among: EntryQuerySet, typed: str) -> EntryQuerySet:
    """Also by the reference of its Pix code."""
    number = number_referred_to(typed, tournament.created_at)
    return (
        find_entries(among, typed)
        if number is None
        else find_entries(among.filter(number=number), "")
    )


def _is_called(part: str) -> Q:
    has_player = Exists(Player.objects.filter(entry=OuterRef("id"), folded_name__contains=part))
    return Q(folded_name__contains=part) | Q(has_player)


def _is_numbered(word: str) -> Q:
    return Q(number=word) if word.isascii() and word.isdigit() else Q()
