from django.db import models

from tournaments.models.entry import Entry
from tournaments.models.staff import Staff
from tournaments.models.tournament import Tournament


class PaymentQuerySet(models.QuerySet["Payment"]):
    def counting(self) -> "PaymentQuerySet":
        """A reversed line and its reversal count for nothing."""
        return self.filter(reverses=None, reversal=None)

    def towards_fees(self) -> "PaymentQuerySet":
        return self.counting().filter(kind__in=[Payment.Kind.FEE, Payment.Kind.REFUND])


class Payment(models.Model):
    """A line of the cash book. Only erasing a name or closing an account changes it."""

    class Kind(models.TextChoices):
        FEE = "fee"
        REENTRY = "reentry"
        INCOME = "income"
        REFUND = "refund"
        EXPENSE = "expense"
        PRIZE = "prize"

    class Method(models.TextChoices):
        CASH = "cash"
        PIX = "pix"
        CARD = "card"
        OTHER = "other"

    INCOMING = (Kind.FEE, Kind.REENTRY, Kind.INCOME)

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="payments")
    kind = models.CharField(max_length=10, choices=Kind)
    amount = models.PositiveBigIntegerField()
    """In centavos."""
    method = models.CharField(max_length=10, choices=Method)
    entry = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="payments")
    player = models.PositiveSmallIntegerField(null=True)
    """The position of the one whose share of the fee this is."""
    note = models.TextField(blank=True)
    reverses = models.OneToOneField("self", models.PROTECT, null=True, related_name="reversal")
    """The wrong line that this one cancels."""
    author = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField()
    key = models.CharField(max_length=200, blank=True)
    request_digest = models.CharField(max_length=64, blank=True)

    objects = PaymentQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "key"],
                condition=~models.Q(key=""),
                name="one_payment_per_key",
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} of {self.amount}"

    @property
    def signed_amount(self) -> int:
        """What it does to the balance. A reversal undoes what its line did."""
        adds = (self.kind in self.INCOMING) == (self.reverses_id is None)
        return self.amount if adds else -self.amount

    @property
    def reversed_by(self) -> "Payment | None":
        return getattr(self, "reversal", None)
