"""A list passed around in a chat: numbered lines, under a title, among remarks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.phrases import Phrase, phrase, quote
from tournaments.lists.listing import Choices, Column, Listed, Listing, Meaning, Row, Standing
from tournaments.lists.reading.blocks import join_blocks
from tournaments.lists.reading.chat_lines import ChatLine, chat_lines
from tournaments.lists.reading.chat_notes import Purpose, purposes_of
from tournaments.lists.reading.club_headings import club_headings
from tournaments.lists.reading.entries import EntryReader
from tournaments.lists.reading.headcount import Headcount
from tournaments.lists.reading.headers import column_titled
from tournaments.lists.reading.headings import Headings
from tournaments.lists.reading.lineups import read_lineup, reads_as_talk
from tournaments.lists.reading.marks import Marks, legend_in
from tournaments.lists.reading.sayings import meaning_of

_TITLE_OR_REMARK = phrase("A title or a remark.")


def read_chat(
    rows: Sequence[Row], size: int, choices: Choices, headcount: Headcount, headings: Headings
) -> Listing:
    lines = chat_lines([row for row in rows if not row.is_hidden], size)
    # Among people's messages, one from nobody is the app's own, as "Ana entrou".
    has_senders = any(line.has_sender for line in lines)
    notices = [line for line in lines if has_senders and line.is_message and not line.has_sender]
    apart = {line.row.line for line in notices}
    lines = join_blocks([line for line in lines if line.row.line not in apart], size)
    purposes = purposes_of(lines, size)
    legend: dict[str, Meaning] = {}
    for line, purpose in zip(lines, purposes, strict=True):
        legend |= legend_in(line.text) if purpose is Purpose.LEGEND else {}
    marks = Marks(legend, choices)
    entries = (line for line, each in zip(lines, purposes, strict=True) if each is Purpose.ENTRY)
    marks.settle_crosses([line.row.text for line in entries if line.text or line.players])

    chat = _Chat(
        EntryReader(size, marks), headcount, headings, any(e.number is not None for e in lines)
    )
    clubs = club_headings(lines, purposes) if choices.ranks_clubs else {}
    for line, purpose in zip(lines, purposes, strict=True):
        if line.row.line in clubs:
            chat.begin_club(line, clubs[line.row.line])
        else:
            chat.take(line, purpose)
    for line in notices:
        chat.leave_out(line, _TITLE_OR_REMARK)
    for row in (row for row in rows if row.is_hidden):
        chat.leave_out(chat_lines([row], size)[0], phrase("Hidden in the spreadsheet."))
    chat.settle_what_follows_the_players(clubs_compete=choices.ranks_clubs)
    if clubs:
        said = phrase("These headings were read as clubs: {names}.", names=[*clubs.values()])
        chat.listing.assumptions.append(said)
    marks.report_to(chat.listing)
    chat.listing.rows.sort(key=lambda listed: listed.line)
    return chat.listing


class _Chat:
    """The list so far."""

    def __init__(
        self, reader: EntryReader, headcount: Headcount, headings: Headings, is_numbered: bool
    ) -> None:
        self.listing = Listing()
        self._reader, self._size = reader, reader.size
        self._headcount, self._is_numbered = headcount, is_numbered
        self._headings = headings
        self._has_begun = self._is_under_an_entry = False
        self._after_players: dict[int, str] = {}  # by the row's index
        self._club = ""

    def take(self, line: ChatLine, purpose: Purpose) -> None:
        begins_waiting = purpose is Purpose.HEADING and meaning_of(line.words) is Meaning.WAITING
        if begins_waiting or (purpose is Purpose.OTHER and line.is_bold):
            self._club = ""  # what follows may be any club's
        if purpose is Purpose.LEGEND:
            self.leave_out(line, phrase("A legend."))
        elif purpose is Purpose.HEADING:
            self._headings.begin(line.row.line, meaning_of(line.words))
            self.leave_out(line, phrase("A heading, which counts for the lines under it."))
        elif purpose is Purpose.NOTE and self._is_under_an_entry:
            above = self._reader.with_notes(self.listing.rows[-1], line.text)
            self.listing.rows[-1] = replace(above, source=f"{above.source} · {line.row.text}")
        elif not any(map(str.isalnum, line.words + line.struck)) and not line.players:
            self._is_under_an_entry = False  # a number that nobody has taken yet
        elif purpose is Purpose.NOTE:
            self.leave_out(line, _TITLE_OR_REMARK)
        elif not self._has_begun and self._is_title(line):
            could_be_an_entry = purpose is Purpose.ENTRY and self._size > 1
            doubt = phrase("It was read as a title, though it could be names.")
            self.leave_out(line, _TITLE_OR_REMARK, doubt if could_be_an_entry else None)
        elif purpose is Purpose.OTHER and (self._is_numbered or line.is_message):
            self._take_remark(line)
        else:
            for listed, after in self._entries_in(line):
                self._add(_checked_for_talk(listed, line), after)

    def begin_club(self, line: ChatLine, name: str) -> None:
        self._club, self._has_begun = name, True
        self.leave_out(line, phrase("A club, for the lines under it."))

    def leave_out(self, line: ChatLine, explanation: Phrase, doubt: Phrase | None = None) -> None:
        # With marks of its own, so that a title's emoji are not counted as the list's.
        reader = EntryReader(self._size, Marks({}, Choices()))
        listed, _ = reader.from_line(reader.blank(line.row), line.text or line.struck)
        self.listing.rows.append(
            replace(listed, standing=Standing.LEFT_OUT, explanation=explanation, doubt=doubt)
        )
        self._is_under_an_entry = False

    def settle_what_follows_the_players(self, *, clubs_compete: bool) -> None:
        """In lower case it is a remark. Otherwise it is a name or, where it repeats, a club."""
        rows = self.listing.rows
        proper = {n: text for n, text in self._after_players.items() if not text[0].islower()}
        is_repeated = len({*proper.values()}) < len(proper)
        are_clubs = clubs_compete or is_repeated or any(rows[n].name for n in proper)
        are_clubs &= not any(rows[n].club for n in proper)  # a heading has given theirs
        for n, text in self._after_players.items():
            if n not in proper:
                doubt = phrase("{text} was read as a remark.", text=quote(text))
                rows[n] = replace(rows[n], doubt=doubt)
            else:
                rows[n] = replace(rows[n], club=text) if are_clubs else replace(rows[n], name=text)
        if proper:
            text = quote(next(iter(proper.values())))
            self.listing.assumptions.append(
                phrase("What follows the players, as {text}, was read as the club.", text=text)
                if are_clubs
                else phrase("What follows the players, as {text}, was read as the name.", text=text)
            )

    def _add(self, listed: Listed, after: str = "") -> None:
        if after:
            self._after_players[len(self.listing.rows)] = after
        self.listing.rows.append(self._headcount.counted(replace(listed, club=self._club)))
        self._has_begun = self._is_under_an_entry = True

    def _entries_in(self, line: ChatLine) -> Iterator[tuple[Listed, str]]:
        reader = self._reader
        blank = reader.with_meaning(reader.blank(line.row), self._headings.over(line.row.line))
        blank = replace(blank, category=line.category)
        if len(line.players) == self._size:
            yield reader.from_cells(blank, line.text, line.players), ""
        elif line.players:
            yield reader.from_line(blank, f"{line.text}: {line.players[0]}".lstrip(": "))
        elif not line.struck:
            yield reader.from_line(blank, line.text)
        else:
            # What is left may be whoever took their place: "~Ana e Zé~ Lia e Gil".
            was = replace(line, text=line.struck)
            if was.is_lineup(self._size) or not line.names(self._size):
                yield reader.from_line(replace(blank, standing=Standing.GONE), line.struck)
            if line.is_lineup(self._size) or (line.names(1) and not was.is_lineup(self._size)):
                yield reader.from_line(blank, line.text)

    def _take_remark(self, line: ChatLine) -> None:
        if self._size > 1 and line.is_lineup(self._size):
            listed, after = self._reader.from_line(self._reader.blank(line.row), line.text)
            question = phrase(
                "{text} has no number, unlike the other lines. Is it an entry, or a remark?",
                text=quote(line.words),
            )
            listed = self._reader.with_meaning(listed, self._headings.over(line.row.line))
            self._add(replace(listed, question=question), after)
        else:
            doubt = phrase("It stands among the entries, and was read as a remark.")
            self.leave_out(line, _TITLE_OR_REMARK, doubt)

    def _is_title(self, line: ChatLine) -> bool:
        size, says_so = self._size, line.sounds_like_a_title
        if line.players or line.struck:
            return False
        if line.number is not None:  # "1º Torneio de Truco"
            return says_so and (size == 1 or not line.is_lineup(size))
        is_a_header = column_titled(line.words) in (Column.PLAYER, Column.NAME)
        if self._is_numbered or line.words.endswith(":") or is_a_header:
            return True
        lineup = read_lineup(line.names(size), size)
        if size > 1 and re.search(r":| [-–] |\(", line.words):  # "Copa e Cozinha: João e Zé"
            return lineup is None or (says_so and not lineup.name)
        return says_so or line.is_bold or lineup is None


def _checked_for_talk(listed: Listed, line: ChatLine) -> Listed:
    if listed.question or not reads_as_talk(listed.players):
        return listed
    said = phrase("Part of this may be talk, and no name. Check the players.")
    return replace(listed, question=said) if line.is_message else replace(listed, doubt=said)
