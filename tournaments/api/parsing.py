import json
from collections.abc import Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser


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
            raise ParseError(_("The JSON is nested too deeply.")) from error
        except ParseError as error:
            cause = error.__context__
            if not isinstance(cause, json.JSONDecodeError):
                raise ParseError(_("The body is not JSON in UTF-8.")) from error
            message = _("Malformed JSON at line {line}, column {column}.")
            raise ParseError(message.format(line=cause.lineno, column=cause.colno)) from error
        if not isinstance(body, dict):
            raise ParseError(_("A JSON object was expected."))
        return body
