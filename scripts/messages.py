"""Brings the message catalogues up to date with the source, and compiles them.

usage: .venv/bin/python -m scripts.messages

The Portuguese catalogue translates every message. Both it and the English one also hold a message
again, under a context, for each kind of game that says it in other words. This script adds those
entries empty, and lists whatever is still to be written. See tournaments/text/wording.py.
"""

import ast
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po

from rules.catalogue import RULESETS
from scripts.build_hook import compile_catalogues

ROOT = Path(__file__).resolve().parent.parent
LOCALES = ("pt_BR", "en")
KEYWORDS = {**DEFAULT_KEYWORDS, "gettext_lazy": None, "phrase": None, "translatable": None}
SAY_TAG = re.compile(r"""\{% say ("[^"]*"|'[^']*')""")
PLACEHOLDER = re.compile(r"\{\w+\}|%\(\w+\)s")

IN_TRUCOS_WORDS = {ruleset.game for ruleset in RULESETS if not ruleset.wording}
DUPLA = r"duplas?(?! eliminação)"
TENTO = r"tentos|(?-i:tento)(?! backup| restore| verify| owner|\.example)"  # not the product
TRUCOS_WORDS = {
    "pt_BR": {"player": DUPLA, "team": DUPLA, "points": f"{TENTO}|quedas?|pé"},
    "en": {"player": DUPLA, "team": DUPLA, "points": f"{TENTO}|pé"},
}
"""By language and context: a sentence with one of these words needs saying again."""


def _sources() -> Iterator[tuple[Path, str]]:
    for package in ("rules", "scoring", "tournaments"):
        for path in sorted((ROOT / package).rglob("*.py")):
            code = path.read_text("utf-8")
            yield path, code
            # Before Python 3.12, babel does not look inside f-strings.
            for node in ast.walk(ast.parse(code)):
                if isinstance(node, ast.FormattedValue):
                    yield path, ast.unparse(node.value)
    for path in sorted((ROOT / "templates").rglob("*.html")):
        for quoted in SAY_TAG.findall(path.read_text("utf-8")):
            yield path, f"gettext({quoted})"


def source_messages() -> Catalog:
    found = Catalog()
    for path, source in _sources():
        for _, message, _, context in extract("python", io.BytesIO(source.encode()), KEYWORDS):
            found.add(message, context=context, locations=[(path.parent.name, 0)])
    return found


def path_of(locale: str) -> Path:
    return ROOT / "tournaments/locale" / locale / "LC_MESSAGES/django.po"


def read_catalogue(locale: str) -> Catalog:
    with path_of(locale).open("rb") as text:
        return read_po(text)


def wanted_messages(locale: str, source: Catalog, catalogue: Catalog) -> Catalog:
    """A rewording that was written for some other reason is kept while its message lasts."""
    wanted = Catalog()
    for message in filter(lambda each: each.id, source):
        translated = catalogue.get(message.id, message.context)
        if locale != "en":
            wanted.add(message.id, context=message.context)
        said = PLACEHOLDER.sub("", str(translated.string if translated else message.id))
        is_only_trucos = {folder for folder, _ in message.locations} <= IN_TRUCOS_WORDS
        for context, words in TRUCOS_WORDS[locale].items():
            has_one = re.search(rf"\b({words})\b", said, re.IGNORECASE)
            if has_one and not (is_only_trucos and context == "points"):
                wanted.add(message.id, context=context)
    for reworded in catalogue:
        if reworded.context and source.get(reworded.id):
            wanted.add(reworded.id, context=reworded.context)
    return wanted


def is_translated(message: Message) -> bool:
    forms = message.string
    return bool(forms) if forms is None or isinstance(forms, str) else all(forms)


def main() -> int:
    source, missing = source_messages(), []
    for locale in LOCALES:
        catalogue = read_catalogue(locale)
        wanted = wanted_messages(locale, source, catalogue)
        catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        with path_of(locale).open("wb") as text:
            write_po(text, catalogue, width=0, sort_output=True, ignore_obsolete=True)
        missing += [(locale, each) for each in catalogue if not is_translated(each)]
    compile_catalogues(ROOT)
    for locale, message in missing:
        print(f"to write ({locale}, {message.context or 'any game'}): {message.id}")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
