"""Taking a person's name out of text, whatever its case and accents."""

import hashlib
import re
from collections.abc import Collection, Iterable, Sequence

from tournaments.text.spelling import first_name, fold_name

_WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f])*")
_PARTICLES = {"a", "o", "e", "d", "da", "das", "de", "di", "do", "dos"}

Words = tuple[str, ...]


def words_of(text: str) -> Words:
    return tuple(map(fold_name, _WORD.findall(text)))


def fingerprint(name: str, salt: str) -> str:
    """Enough to recognise a name on a list, and so short that a great many names share it."""
    return hashlib.sha256(f"{salt}:{fold_name(name)}".encode()).hexdigest()[:6]


class Eraser:
    """Puts an alias where a text has one of the `names`, or one of the `parts` of them.

    It spares the names of `others`: erasing "Ana" leaves "Ana Paula" whole, and a part that one of
    them has too is left, since it may be theirs.
    """

    def __init__(
        self,
        alias: str,
        names: Collection[str],
        others: Iterable[str] = (),
        parts: Iterable[str] = (),
    ) -> None:
        self.alias, self._folded = alias, {*map(fold_name, names)}
        spared = {*map(words_of, others)}
        free = {*parts} - _PARTICLES - {word for name in spared for word in name}
        self._erased = {*map(words_of, names), *((part,) for part in free)} - {()}
        self._known = self._erased | spared
        self._longest = max(map(len, self._known), default=0)

    @classmethod
    def for_notes(cls, alias: str, names: Collection[str], others: Iterable[str]) -> "Eraser":
        """A referee writes a first name. A surname may well be a plain word there."""
        firsts = [word for name in names for word in words_of(first_name(name))[-1:]]
        return cls(alias, names, others, firsts)

    @classmethod
    def for_titles(cls, alias: str, names: Collection[str], others: Iterable[str]) -> "Eraser":
        """An entry is named after any part of its players' names."""
        return cls(alias, names, others, [word for name in names for word in words_of(name)])

    def name(self, name: str) -> str:
        """For a field that holds one person's name and nothing else."""
        return self.alias if fold_name(name) in self._folded else name

    def text(self, text: str) -> str:
        if fold_name(text) in self._folded:
            return self.alias
        found, words = [*_WORD.finditer(text)], words_of(text)
        kept, copied_to, at = [], 0, 0
        while at < len(words):
            known = self._known_at(words[at : at + self._longest])
            if known in self._erased:
                between = text[copied_to : found[at].start()]
                if between.strip() or not copied_to:  # parts in a row are one mention
                    kept += [between, self.alias]
                copied_to = found[at + len(known) - 1].end()
            at += len(known) or 1
        return "".join([*kept, text[copied_to:]])

    def is_in(self, text: str) -> bool:
        return self.text(text) != text

    def _known_at(self, words: Sequence[str]) -> Words:
        beginnings = (tuple(words[:length]) for length in range(len(words), 0, -1))
        return next((each for each in beginnings if each in self._known), ())
