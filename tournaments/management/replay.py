"""`tento replay`: checks match records, with no database and no data folder."""

import argparse
import gettext
import io
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from rules.game import Json
from rules.phrases import Voice, phrase, spell_score
from rules.refusal import Refusal
from scoring import Record, RefusedEvent, replay, summarise
from scoring.sheet import outcome_phrase, sheet_lines
from tournaments.installation import paths
from tournaments.text.joining import dotted


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tento replay", description="Check match records.")
    parser.add_argument("file", help="one JSON record, or one per line; - for standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON line per record")
    parser.add_argument("--language", choices=["pt-br", "en"], default="pt-br")
    return parser


def main(arguments: Sequence[str]) -> int:
    asked = parser().parse_args(arguments)
    voice = Voice()
    if asked.language == "pt-br":
        voice = Voice(gettext.translation("django", paths.LOCALE, ["pt_BR"]).gettext)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack the suits' symbols

    try:
        data = sys.stdin.buffer.read() if asked.file == "-" else Path(asked.file).read_bytes()
        text = data.decode(json.detect_encoding(data))
    except (OSError, UnicodeDecodeError) as error:
        reason = phrase("{file} could not be read: {error}", file=asked.file, error=error)
        print(voice.say(reason), file=sys.stderr)
        return 1
    if not text.strip():
        print(voice.say(phrase("{file} holds no record.", file=asked.file)), file=sys.stderr)
        return 1

    all_legal = True
    for document in _documents(text):
        result, record = _check(document, voice)
        all_legal &= result["ok"]
        print(json.dumps(result) if asked.json else _readable(result, record, voice))
    return 0 if all_legal else 1


def _documents(text: str) -> Iterator[object]:
    """Each record, or a `Refusal` in place of one that is no JSON."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    whole = _parsed(text, 1)
    if not isinstance(whole, Refusal):
        yield from whole if isinstance(whole, list) and whole else [whole]
    elif all(line.startswith("{") for _, line in lines[1:]) or _is_record_line(lines[0][1]):
        yield from (_parsed(line, number) for number, line in lines)
    else:
        yield whole


def _is_record_line(line: str) -> bool:
    return isinstance(_parsed(line, 1), dict)


def _parsed(text: str, first_line: int) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        line, column = first_line + error.lineno - 1, error.colno
    except (RecursionError, ValueError):
        line, column = first_line, 1
    reason = phrase("Malformed JSON at line {line}, column {column}.", line=line, column=column)
    return Refusal("invalid_json", None, reason)


def _check(document: object, voice: Voice) -> tuple[Json, Record | None]:
    name = document.get("id") if isinstance(document, dict) else None
    try:
        if isinstance(document, Refusal):
            raise document
        record = replay(document)
    except Refusal as refusal:
        at_event = refusal if isinstance(refusal, RefusedEvent) else None
        error = {
            "event": at_event.index if at_event else None,
            "code": refusal.code,
            "article": refusal.article,
            "message": voice.say(refusal.reason),
        }
        return {"id": name, "ok": False, "error": error}, at_event.before if at_event else None
    return {"id": name, "ok": True, **summarise(record)}, record


def _readable(result: Json, record: Record | None, voice: Voice) -> str:
    rows = [voice.say(phrase("Score sheet")) + ("" if result["id"] is None else f" {result['id']}")]
    for line in sheet_lines(record, voice) if record else []:
        parts = [line.text, line.consequence, line.note and f"“{line.note}”", _cite(line.article)]
        text = dotted(*parts)
        if line.annulled:
            text = voice.say(phrase("Annulled: {entry}", entry=text))
        time = f"{line.at:%H:%M}" if line.at else ""
        rows.append(f"{line.index:4} {time:5} {spell_score(line.score or ()):^7} {text}")
    if error := result.get("error"):
        refused = phrase("Refused")
        if error["event"] is not None:
            refused = phrase("Event {n} refused", n=error["event"])
        details = dotted(error["message"], _cite(error["article"]))
        rows.append(f"{voice.say(refused)} ({error['code']}): {details}")
    elif record:
        rows.append(_standing(record, voice))
    # A note is somebody's text, and must not drive the terminal.
    return "\n".join("".join(c if c.isprintable() else " " for c in row) for row in rows) + "\n"


def _standing(record: Record, voice: Voice) -> str:
    outcome = record.state.outcome
    said = outcome_phrase(outcome.winner, outcome.reason) if outcome else phrase("In play")
    scores = ", ".join(map(spell_score, record.state.scores))
    return voice.say(said) + (f": {scores}" if scores else "")


def _cite(article: str | None) -> str:
    return f"Art. {article}" if article else ""
