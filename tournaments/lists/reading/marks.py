"""Marks beside the names, such as a tick, and the legends that say what they mean."""

import re
from collections import Counter
from collections.abc import Mapping

from rules.phrases import phrase
from tournaments.lists.listing import Choices, Listing, MarkReading, Meaning, Question
from tournaments.lists.reading.sayings import METHOD, meaning_of, meaning_within
from tournaments.text.spelling import fold_name

# An emoji is known by its first character, whatever its skin tone or style.
EMOJI = re.compile(
    "([√\u2300-\u23ff\u24b6-\u24e9\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff])"
    "(?:[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]|\u200d.)*"
)
_BRACKETED_EMOJI = re.compile(rf"[(\[] ?(?P<emoji>{EMOJI.pattern}) ?[)\]]")
_TICKS = "✅✔☑✓√🗸🗹"
_MONEY = "💰💵💲💸🤑🪙"
_CROSSES = "❌✖❎✗✘☒🚫⛔"
_WORD_MARKS = re.compile(f"{METHOD}|ok")
_TYPED_LEGEND = re.compile(r"(?:^|[\s:(])([A-Za-z]{1,3}|[*$#+]{1,2})\)?\s*=\s*([^=]+?)(?=[,;/|]|$)")
_LEGEND_TITLE = re.compile(r"^[\s(*_]*(?:legenda|obs\.?|legend)?[\s:*_(-]*", re.IGNORECASE)
_SPEAKS_OF_MARKS = re.compile(
    r"\b(?:quem|legenda|significa|marq|marca|coloq|inscri|pagamento|taxa|presenca|com o )"
)


def marks_in(text: str) -> list[str]:
    return EMOJI.findall(text)


def without_marks(text: str) -> str:
    return " ".join(EMOJI.sub(" ", text).split())


def legend_in(text: str) -> dict[str, Meaning]:
    """What a line that is no entry says of marks: "✅ = pago", "pago ✅ / desistiu ❌"."""
    typed = {
        fold_name(mark): meaning
        for mark, words in _TYPED_LEGEND.findall(text)
        if (meaning := meaning_of(words))
    }
    before, *rest = EMOJI.split(_LEGEND_TITLE.sub("", text))
    marks, after = rest[::2], rest[1::2]
    if len({*marks}) == 1:
        wordings = [without_marks(text)] * len(marks)
    elif meaning_within(before) and not meaning_within(after[-1] if after else ""):
        wordings = [before, *after]
    else:
        wordings = after
    is_spelled_out = "=" in text or _SPEAKS_OF_MARKS.search(fold_name(text))
    legend = {}
    for mark, words in zip(marks, wordings, strict=False):
        meaning = meaning_within(words) if is_spelled_out else meaning_of(words)
        # "✅ = vai almoçar" is a legend too: it says that the tick is no payment.
        if meaning or ("=" in words and not typed):
            legend[mark] = meaning or Meaning.NOTHING
    return typed | legend


class Marks:
    """One list's marks. A meaning comes from the organizer, else a legend, else custom."""

    def __init__(self, legend: Mapping[str, Meaning], choices: Choices) -> None:
        self._stated = {**choices.earlier_marks, **legend, **choices.marks}
        self._guessed: dict[str, Meaning | None] = {}
        self._uses: Counter[str] = Counter()
        self._typed = [mark for mark in self._stated if mark.isascii() and len(mark) <= 3]

    def is_mark(self, text: str) -> bool:
        key = fold_name(text)
        return bool(EMOJI.fullmatch(text) or _WORD_MARKS.fullmatch(key) or key in self._typed)

    def set_apart(self, text: str, *, keep_ornaments: bool = False) -> str:
        """With each mark that means something in brackets, where it reads like any other note."""

        def stand_in(found: re.Match[str]) -> str:
            if self._meaning(found[1]) is not Meaning.NOTHING:
                return f" ({found[1]}) "
            self._uses[found[1]] += 1
            return found[0] if keep_ornaments else " "

        for mark in self._typed:
            is_bold = mark == "*" and text.count("*") % 2 == 0
            edge = r"(?<=\s)" if mark.isalpha() else ""
            if not is_bold and not _WORD_MARKS.fullmatch(mark):
                text = re.sub(rf"(?i){edge}{re.escape(mark)}$", f" ({mark})", text)
        text = _BRACKETED_EMOJI.sub(r" \g<emoji> ", text)
        return " ".join(EMOJI.sub(stand_in, text).split())

    def use(self, mark: str) -> Meaning | None:
        key = key_of_mark(mark)
        self._uses[key] += 1
        return self._meaning(key)

    def use_as_an_answer(self, mark: str) -> Meaning | None:
        """Under "Pago?" a cross is a no, and nothing is a mere ornament."""
        key = key_of_mark(mark)
        if key in [*_CROSSES]:
            self._guessed[key] = Meaning.UNPAID
        elif not self._said_of(key) and self._meaning(key) is Meaning.NOTHING:
            self._guessed[key] = None
        return self.use(mark)

    def settle_crosses(self, rows: list[str]) -> None:
        """Where every row has either a tick or a cross, the cross is the tick's opposite."""
        kinds = [{*marks_in(row)} for row in rows]
        ticked = [bool(marks & {*_TICKS}) for marks in kinds]
        crossed = [bool(marks & {*_CROSSES}) for marks in kinds]
        if any(ticked) and all(tick != cross for tick, cross in zip(ticked, crossed, strict=True)):
            self._guessed |= dict.fromkeys(_CROSSES, Meaning.UNPAID)

    def report_to(self, listing: Listing) -> None:
        for mark, count in self._uses.most_common():
            meaning = self._meaning(mark)
            listing.marks.append(MarkReading(mark, count, meaning))
            if meaning is None:
                reason = phrase(
                    "Tento cannot tell what “{mark}” means here: paid, not paid or left.", mark=mark
                )
                listing.questions.append(Question("ambiguous", reason))
            elif meaning is Meaning.PAID and self._said_of(mark) is None:
                listing.assumptions.append(phrase("“{mark}” was read as paid.", mark=mark))

    def _said_of(self, mark: str) -> Meaning | None:
        """A legend for one tick holds for any other: each phone's keyboard offers its own."""
        family = next((each for each in (_TICKS, _CROSSES) if mark in [*each]), "")
        return next(filter(None, map(self._stated.get, [mark, *family])), None)

    def _meaning(self, mark: str) -> Meaning | None:
        if said := self._said_of(mark):
            return said
        if mark in self._guessed:
            return self._guessed[mark]
        if mark in [*_TICKS, *_MONEY] or re.fullmatch(METHOD, mark):
            return Meaning.PAID
        return None if mark in [*_CROSSES] else Meaning.NOTHING


def key_of_mark(mark: str) -> str:
    return found[1] if (found := EMOJI.fullmatch(mark)) else fold_name(mark)
