import json
import re
from collections.abc import Mapping
from itertools import chain
from typing import IO, Any

from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser

from tournaments.text.wording import gettext as _

MAX_DEPTH = 16
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class StrictJSONParser(JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        try:
            body: object = super().parse(stream, media_type, parser_context)
        except RecursionError as error:
            raise _too_deep() from error
        except ParseError as error:
            cause = error.__context__
            if not isinstance(cause, json.JSONDecodeError):
                raise ParseError(_("The body is not JSON in UTF-8.")) from error
            message = _("Malformed JSON at line {line}, column {column}.")
            raise ParseError(message.format(line=cause.lineno, column=cause.colno)) from error
        if not isinstance(body, dict):
            raise ParseError(_("A JSON object was expected."))
        _check(body, MAX_DEPTH)
        return body


def _check(value: object, levels_left: int) -> None:
    if isinstance(value, str) and _UNSTORABLE.search(value):
        raise ParseError(_("A text holds a character that cannot be stored."))
    if isinstance(value, dict | list):
        if not levels_left:
            raise _too_deep()
        for inner in chain(value, value.values() if isinstance(value, dict) else ()):
            _check(inner, levels_left - 1)


def _too_deep() -> ParseError:
    return ParseError(_("JSON may be nested at most {n} levels deep.").format(n=MAX_DEPTH))
