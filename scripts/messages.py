"""Brings the Portuguese catalogue up to date with the source, and compiles it.

usage: .venv/bin/python -m scripts.messages
"""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

from scripts.build_hook import compile_catalogues

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "tournaments/locale/pt_BR/LC_MESSAGES/django.po"
KEYWORDS = {**DEFAULT_KEYWORDS, "gettext_lazy": None, "phrase": None, "translatable": None}


def _sources() -> Iterator[str]:
    for package in ("rules", "scoring", "tournaments"):
        for path in sorted((ROOT / package).rglob("*.py")):
            yield (code := path.read_text("utf-8"))
            # Before Python 3.12, babel does not look inside f-strings.
            nodes = ast.walk(ast.parse(code))
            yield from (ast.unparse(n.value) for n in nodes if isinstance(n, ast.FormattedValue))
    for path in sorted((ROOT / "templates").rglob("*.html")):
        code = templatize(path.read_text("utf-8"))
        yield "\n".join(line.strip() for line in code.splitlines())


def source_messages() -> Catalog:
    found = Catalog()
    for source in _sources():
        for _, message, _, context in extract("python", io.BytesIO(source.encode()), KEYWORDS):
            found.add(message, context=context)
    return found


def read_catalogue() -> Catalog:
    with CATALOGUE.open("rb") as text:
        return read_po(text)


def is_translated(message: Message) -> bool:
    forms = message.string
    return bool(forms) if forms is None or isinstance(forms, str) else all(forms)


def main() -> int:
    catalogue = read_catalogue()
    catalogue.update(source_messages(), no_fuzzy_matching=True, update_creation_date=False)
    with CATALOGUE.open("wb") as text:
        write_po(text, catalogue, width=0, sort_output=True, ignore_obsolete=True)
    compile_catalogues(ROOT)
    missing = [message.id for message in catalogue if not is_translated(message)]
    print(*(f"untranslated: {message}" for message in missing), sep="\n")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
