"""The cash book, for organizers."""

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import IDEMPOTENCY_KEY, Endpoint, answers
from tournaments.api.serializers import Body, WholeNumberField, optional_text
from tournaments.formats.categories import MAX_FEE
from tournaments.models import Payment
from tournaments.queries.consistent_read import consistent_read
from tournaments.queries.money.fees import fees_owed
from tournaments.queries.money.lines import lines_of
from tournaments.queries.money.prizes import prizes_of
from tournaments.queries.money.totals import totals_of
from tournaments.services.money.lines import NewLine, add_line, reverse_line


@extend_schema_field({"type": "string", "enum": Payment.Kind.values}, component_name="PaymentKind")
class KindField(fields.ChoiceField):
    """Named in the schema, where `KindEnum` is a document's."""


class ReversalSerializer(Body):
    note = optional_text()


class NewPaymentSerializer(ReversalSerializer):
    kind = KindField(Payment.Kind.values)
    amount = WholeNumberField(min_value=1, max_value=MAX_FEE, help_text="In centavos.")
    method = fields.ChoiceField(Payment.Method.values)
    entry = fields.IntegerField(required=False, allow_null=True)
    player = fields.IntegerField(
        required=False, allow_null=True, help_text="Whose share it is: a position, from 0."
    )


class PaymentSerializer(Body):
    id = fields.IntegerField()
    kind = KindField(Payment.Kind.values)
    amount = fields.IntegerField(help_text="In centavos.")
    method = fields.ChoiceField(Payment.Method.values)
    entry = fields.IntegerField(source="entry_id", allow_null=True)
    player = fields.IntegerField(allow_null=True)
    note = fields.CharField()
    author = fields.CharField(source="author.name", allow_null=True, help_text="Who took it.")
    at = fields.DateTimeField()
    reverses = fields.IntegerField(source="reverses_id", allow_null=True)
    reversed_by = fields.IntegerField(source="reversed_by.id", allow_null=True)


class PrizeSerializer(Body):
    category = fields.CharField()
    place = fields.IntegerField()
    amount = fields.IntegerField()
    winner = fields.CharField(help_text="Empty until its category is over.")
    entry = fields.IntegerField(source="entry.id", allow_null=True)


class CashSerializer(Body):
    received = fields.IntegerField()
    spent = fields.IntegerField()
    balance = fields.IntegerField()
    owed = fields.IntegerField(help_text="In fees, by entries that hold a place.")
    by_method = fields.DictField(child=fields.IntegerField(), help_text="The balance of each.")
    pot = fields.IntegerField(help_text="What was received, less refunds and expenses.")
    prizes = PrizeSerializer(many=True)


class Payments(Endpoint):
    @extend_schema(responses=answers(200, PaymentSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        """The oldest first. A reversed line and its reversal both count for nothing."""
        return self.page(lines_of(self.organized(slug)), PaymentSerializer)

    @extend_schema(
        request=NewPaymentSerializer,
        parameters=[IDEMPOTENCY_KEY],
        responses=answers(201, PaymentSerializer),
    )
    def post(self, request: Request, slug: str) -> Response:
        tournament, new = self.organized(slug), NewLine(**self.body(NewPaymentSerializer))
        written = add_line(tournament.id, self.actor, new, self.idempotency_key)
        return Response(PaymentSerializer(written.line).data, status=201)


class Reversal(Endpoint):
    @extend_schema(
        request=ReversalSerializer,
        parameters=[IDEMPOTENCY_KEY],
        responses=answers(201, PaymentSerializer),
    )
    def post(self, request: Request, slug: str, payment_id: int) -> Response:
        """Cancels a wrong line with a new one, which it gives."""
        tournament, note = self.organized(slug), self.body(ReversalSerializer).get("note", "")
        line = reverse_line(tournament.id, self.actor, payment_id, note, self.idempotency_key)
        return Response(PaymentSerializer(line).data, status=201)


class Cash(Endpoint):
    @extend_schema(responses=answers(200, CashSerializer))
    def get(self, request: Request, slug: str) -> Response:
        """In centavos."""
        tournament = self.organized(slug)
        with consistent_read():
            totals, owed = totals_of(tournament), fees_owed(tournament)
        cash = {
            "received": totals.received,
            "spent": totals.spent,
            "balance": totals.balance,
            "owed": sum(each.amount for each in owed),
            "by_method": {method: own.balance for method, own in totals.by_method.items()},
            "pot": totals.pot,
            "prizes": prizes_of(tournament, totals.pot),
        }
        return Response(CashSerializer(cash).data)
