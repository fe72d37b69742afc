"""Sentences that the rules build without knowing the reader's language or the players' names."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Phrase:
    text: str
    values: Mapping[str, object]


@dataclass(frozen=True, slots=True)
class SideName:
    side: int


@dataclass(frozen=True, slots=True)
class SeatName:
    seat: int


def phrase(text: str, /, **values: object) -> Phrase:
    return Phrase(text, values)


def translatable(text: str) -> str:
    """Mark a text held in data for the message catalogue."""
    return text


@dataclass(frozen=True, slots=True)
class Voice:
    """Says phrases in one language, with one match's names."""

    translate: Callable[[str], str] = str
    sides: Sequence[str] = ()
    seats: Sequence[str] = ()

    def say(self, said: Phrase) -> str:
        values = {name: self._spell(value) for name, value in said.values.items()}
        text = self.translate(said.text)
        return text.format(**values) if values else text

    def name_of(self, side: int) -> str:
        return self.sides[side] if self.sides else self.say(phrase("Side {n}", n=side))

    def _spell(self, value: object) -> object:
        match value:
            case Phrase():
                return self.say(value)
            case list():
                return ", ".join(str(self._spell(each)) for each in value)
            case SideName(side):
                return self.name_of(side)
            case SeatName(seat):
                return self.seats[seat] if self.seats else self.say(phrase("Seat {n}", n=seat))
        return value


def spell_score(score: Sequence[int]) -> str:
    return " × ".join(map(str, score))


def quote(sent: object) -> str:
    """Someone's input, short and printable enough to repeat in a message."""
    return f"{sent!r:.60}"
