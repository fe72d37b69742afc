"""A whole list of entries."""

from collections.abc import Mapping
from dataclasses import replace

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from rules.game import Json
from rules.phrases import Voice
from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import Body
from tournaments.lists.comparing.corrections import Corrections
from tournaments.lists.comparing.outcomes import Effect, Outcome
from tournaments.lists.listing import NO_CATEGORY, Column, Meaning
from tournaments.lists.reading.grids import grid_of
from tournaments.lists.reading.marks import key_of_mark
from tournaments.models import Entry, Tournament
from tournaments.services.accounts.allowances import spend_an_upload
from tournaments.services.entries.categories import category_for
from tournaments.services.entries.imports import faults_in, import_list
from tournaments.services.entries.list_reviews import Review, players_per_row, read_list, review_of
from tournaments.services.problems import Malformed, refusals_as
from tournaments.text.wording import gettext as _


class UploadSerializer(Body):
    file = fields.FileField(allow_empty_file=True)
    lots = fields.IntegerField(
        min_value=0,
        required=False,
        help_text="The file lists individuals: draw them with this number.",
    )
    namesakes = fields.BooleanField(default=False)
    revive = fields.BooleanField(default=False, help_text="Add again those that were removed.")
    marks = fields.JSONField(default=dict, help_text=f"What each mark means: {', '.join(Meaning)}.")
    columns = fields.JSONField(
        default=dict, help_text=f"What columns hold, by their numbers from 1: {', '.join(Column)}."
    )
    category = fields.CharField(required=False, help_text="For the rows that give none.")
    preview = fields.BooleanField(default=False, help_text="Save nothing.")

    def validate_marks(self, marks: object) -> dict[str, Meaning]:
        meanings = fields.DictField(child=fields.ChoiceField([*Meaning])).run_validation(marks)
        return {key_of_mark(mark): meaning for mark, meaning in meanings.items()}

    def validate_columns(self, columns: object) -> object:
        return fields.DictField(child=fields.ChoiceField([*Column])).run_validation(columns)


class RowSerializer(Body):
    line = fields.IntegerField()
    message = fields.CharField()


class SkippedSerializer(RowSerializer):
    reason = fields.CharField()


class ListedSerializer(Body):
    id = fields.IntegerField(allow_null=True)
    line = fields.IntegerField()
    name = fields.CharField()
    players = fields.ListField(child=fields.CharField())
    paid = fields.BooleanField()
    waiting = fields.BooleanField()


class ImportedSerializer(Body):
    added = ListedSerializer(many=True)
    changed = ListedSerializer(many=True)
    left = ListedSerializer(many=True, help_text="Removed or, after the draw, withdrawn.")
    known = fields.ListField(child=fields.CharField(), help_text="Signed up already.")
    faults = RowSerializer(many=True, help_text="Only in a preview.")
    skipped = SkippedSerializer(many=True, help_text="Titles, remarks and other rows left out.")
    assumption = fields.CharField(allow_null=True)


class Import(Endpoint):
    parser_classes = [MultiPartParser]

    @extend_schema(
        request=UploadSerializer,
        responses=answers(201, ImportedSerializer) | {200: ImportedSerializer},
    )
    def post(self, request: Request, slug: str) -> Response:
        """All rows or none. Those signed up already are brought up to date."""
        tournament, body = self.organized(slug), self.body(UploadSerializer)
        spend_an_upload(tournament.owner_id)
        with refusals_as(Malformed):
            grid = grid_of(body["file"].read(), players_per_row(tournament, body.get("lots")))
        category = category_for(tournament, body.get("category", ""))
        corrections = Corrections(
            marks=body["marks"], columns=body["columns"], categories={NO_CATEGORY: category}
        )
        reading = read_list(tournament, grid, corrections, body.get("lots"))
        reading = replace(reading, is_previewed=False, revives=body["revive"])
        if body["preview"]:
            return Response(_answer(tournament, review_of(tournament, reading), {}))
        done = import_list(tournament.id, self.actor, reading, namesakes=body["namesakes"])
        return Response(_answer(tournament, done.review, done.added), status=201)


def _answer(tournament: Tournament, review: Review, added: Mapping[str, Entry]) -> Json:
    ids = dict(tournament.entries.values_list("number", "id"))

    def listed(entry: Outcome) -> Json:
        number = entry.known.number if entry.known else added[entry.key].number if added else 0
        wanted = entry.wanted
        names = {"line": wanted.line, "name": wanted.title, "players": wanted.players}
        return {"id": ids.get(number), **names, "paid": wanted.paid, "waiting": wanted.waiting}

    known = (
        row for row in review.rows if row.repeats or row.effect in (Effect.SAME, Effect.CHANGED)
    )
    skipped = (row for row in review.rows if row.effect is Effect.LEFT_OUT and not row.repeats)
    faults = faults_in(review)
    assumed = map(Voice(_).say, review.reading.listing.assumptions)
    return {
        "added": [listed(each) for each in review.having(Effect.NEW) if not each.wanted.question],
        "changed": [*map(listed, review.having(Effect.CHANGED))],
        "left": [*map(listed, review.having(Effect.LEAVES))],
        "known": [(row.repeats or row).wanted.title for row in known],
        "faults": [{"line": line, "message": cause} for line, cause in faults],
        "skipped": [*map(_skipped, skipped)],
        "assumption": " ".join(assumed) or None,
    }


def _skipped(row: Outcome) -> Json:
    reason = Voice(_).say(row.wanted.explanation) if row.wanted.explanation else ""
    return {"line": row.said.line, "message": row.said.source[:200], "reason": reason}
