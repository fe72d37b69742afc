"""One entry, from a line of text or from cells: its names, and what its notes say."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.phrases import phrase, quote
from tournaments.lists.listing import Listed, Meaning, Row, Standing
from tournaments.lists.reading.lineups import is_nobody, read_lineup, split_players
from tournaments.lists.reading.marks import Marks
from tournaments.lists.reading.notes import Peeled, peel
from tournaments.lists.reading.sayings import is_partial, is_unsure, meaning_within
from tournaments.text.joining import dotted
from tournaments.text.spelling import fold_name

MAX_LINE_LENGTH = 500
_ONE_HAS_LEFT = phrase("One player seems to have left. Put in who plays, or leave the line out.")
_FIRST_WORD_NOTE = re.compile(r"(?i)^(pago|pg|desistiu) (?=\w)")


class EntryReader:
    def __init__(self, size: int, marks: Marks, *, keep_ornaments: bool = False) -> None:
        """`keep_ornaments` leaves in the names the emoji that mean nothing."""
        self.size, self.marks, self._keep_ornaments = size, marks, keep_ornaments

    def blank(self, row: Row) -> Listed:
        return Listed(row.line, row.text[:MAX_LINE_LENGTH], [""] * self.size)

    def from_line(self, listed: Listed, text: str) -> tuple[Listed, str]:
        """Also gives what follows the players, which only the whole list can explain."""
        if len(text) > MAX_LINE_LENGTH:
            question = phrase("A line has at most {n} characters.", n=MAX_LINE_LENGTH)
            return replace(listed, question=question), ""
        peeled = self._peel(text, self.size)
        lineup = read_lineup(peeled.text, self.size)
        if lineup is None:
            question = phrase(
                "Tento could not find {n} players in {text}. "
                "Separate them with a slash: {example}.",
                n=self.size,
                text=quote(peeled.text),
                example=" / ".join(["João", "Zé", "Ana"][: self.size]),
            )
            players = [peeled.text, *listed.players[1:]]
            return self._with(replace(listed, players=players, question=question), peeled), ""
        name, players, after = lineup
        if not name and (first := _FIRST_WORD_NOTE.match(players[0])):  # "PAGO Ana e Zé"
            peeled.notes.append(first[1])
            players = [players[0][first.end() :], *players[1:]]
        if _player_named_in(after, players) is not None and peeled.notes:  # "Ana e Zé - Ana pagou"
            peeled.notes[-1], after = f"{after} {peeled.notes[-1]}", ""
        elif _named_in(after, players) and meaning_within(after):  # "Ana e Zé (Ana pagou)"
            peeled.notes.append(after)
            after = ""
        if name and ":" not in text and split_players(name, self.size):
            doubt = phrase("{text} was read as the name, not as the players.", text=quote(name))
            listed = replace(listed, doubt=doubt)
        return self._from_parts(listed, name, players, peeled), after

    def from_cells(self, listed: Listed, name: str, players: Sequence[str]) -> Listed:
        return self._from_parts(listed, name, players, Peeled(""))

    def with_notes(self, listed: Listed, text: str) -> Listed:
        """From a line or a cell that is all notes."""
        peeled = self._peel(text, 1)
        if meaning_within(peeled.text) and not peeled.notes:
            peeled.notes.append(peeled.text)
        return self._with(listed, peeled)

    def with_meaning(self, listed: Listed, meaning: Meaning | None) -> Listed:
        match meaning:
            case Meaning.PAID:
                return replace(listed, paid_by=[*range(self.size)])
            case Meaning.UNPAID:
                return replace(listed, paid_by=[])
            case Meaning.GONE:
                return replace(listed, standing=Standing.GONE)
            case Meaning.WAITING if listed.standing is Standing.IN:
                return replace(listed, standing=Standing.WAITING)
        return listed

    def _peel(self, text: str, size: int, *, is_name: bool = False) -> Peeled:
        text = self.marks.set_apart(text[:MAX_LINE_LENGTH], keep_ornaments=self._keep_ornaments)
        return peel(text, size, self.marks.is_mark, is_name=is_name)

    def _from_parts(self, listed: Listed, name: str, cells: Sequence[str], whole: Peeled) -> Listed:
        title = self._peel(name, self.size, is_name=True) if name else Peeled("")
        players = [self._peel(_FIRST_WORD_NOTE.sub(r"(\1) ", cell), 1) for cell in cells]
        listed = replace(listed, name=title.text, players=[each.text for each in players])
        if nobody := [each for each in listed.players if is_nobody(each)]:
            question = phrase(
                "{text} is no name. Fill it in, or leave the line out.", text=quote(nobody[0])
            )
            listed = replace(listed, question=question)
        # A note after the last name is the whole entry's, unless the others have their own.
        own = [[*map(self._meaning, each.notes)] for each in players[:-1]]
        for each in players[:-1]:
            listed = self._with(listed, replace(each, notes=[]))
        for each in (title, players[-1], whole):
            listed = self._with(listed, each)
        return _with_each_players_own(listed, own)

    def _with(self, listed: Listed, peeled: Peeled) -> Listed:
        if peeled.contact or peeled.reserves:
            contact = dotted(listed.contact, peeled.contact)
            listed = replace(listed, contact=contact, reserves=listed.reserves + peeled.reserves)
        unsure = [note for note in peeled.notes if is_unsure(note) and not self.marks.is_mark(note)]
        if unsure:
            doubt = phrase("{text} is not certain, so it was not counted.", text=quote(unsure[0]))
            listed = replace(listed, doubt=doubt)
        said = [(note, self._meaning(note)) for note in peeled.notes if note not in unsure]
        # Words outrank a mark, and "não pago" outranks "pago".
        said.sort(key=lambda each: (not self.marks.is_mark(each[0]), each[1] is Meaning.UNPAID))
        for note, meaning in said:
            if meaning is Meaning.GONE and 0 < len(_named_in(note, listed.players)) < self.size:
                listed = replace(listed, question=_ONE_HAS_LEFT)
            else:
                listed = self.with_meaning(listed, meaning)
        return _with_part_paid(listed, " ".join(peeled.notes)) if said else listed

    def _meaning(self, note: str) -> Meaning | None:
        return self.marks.use(note) if self.marks.is_mark(note) else meaning_within(note)


def _player_named_in(text: str, players: Sequence[str]) -> int | None:
    """Of a text that names one of them and little else, as "só a Ana"."""
    named = re.sub(r"^(?:(?:so|apenas|somente|[oa]) )*", "", fold_name(text))
    starts = [f"{fold_name(player)} ".startswith(f"{named} ") for player in players]
    return starts.index(True) if named and starts.count(True) == 1 else None


def _named_in(note: str, players: Sequence[str]) -> list[int]:
    """The positions of those whose first name it has."""
    words = {*re.findall(r"\w+", fold_name(note))}
    first_names = [fold_name(player).partition(" ")[0] for player in players]
    return [n for n, name in enumerate(first_names) if len(name) > 1 and name in words]


def _with_each_players_own(listed: Listed, own: Sequence[Sequence[Meaning | None]]) -> Listed:
    """`own` has the meanings beside each player but the last."""
    said = {meaning for meanings in own for meaning in meanings}
    if Meaning.GONE in said and listed.standing is not Standing.GONE:
        listed = replace(listed, question=_ONE_HAS_LEFT)
    if not said & {Meaning.PAID, Meaning.UNPAID}:
        return listed
    paid_by = [position for position, meanings in enumerate(own) if Meaning.PAID in meanings]
    return replace(listed, paid_by=paid_by + [len(own)] * listed.paid)


def _with_part_paid(listed: Listed, notes: str) -> Listed:
    """ "Pago metade" and "só a Ana pagou" do not pay for the whole entry."""
    if len(listed.players) == 1 or not listed.takes_part:
        return listed
    named = _named_in(notes, listed.players)
    if not is_partial(notes) and not (len(named) == 1 and listed.paid):
        return listed
    doubt = phrase("{text} was read as only a part of the fee.", text=quote(notes))
    if "falta" in fold_name(notes).split() and named:
        named = [position for position in range(len(listed.players)) if position not in named]
    return replace(listed, paid_by=named, doubt=doubt)
