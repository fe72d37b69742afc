from typing import Any

from django.db import migrations, models


def _fee_of(entry: Any, tournament: Any) -> int | None:
    """None where none is set."""
    categories = {each["name"]: each.get("fee") for each in tournament.categories}
    fees = entry.own_fee, categories.get(entry.category), tournament.entry_fee or None
    return next((fee for fee in fees if fee is not None), None)


def _ticked_amounts(entry: Any, fee: int) -> dict[int | None, int]:
    """By the player whose share it is, or None for the whole fee."""
    if entry.paid:
        return {None: fee}
    size = entry.players.count() if entry.paid_by else 1
    return {
        player: fee * (n + 1) // size - fee * n // size for n, player in enumerate(entry.paid_by)
    }


def write_the_ticks(apps: Any, schema_editor: Any) -> None:
    """Entries that were ticked get their lines, at the fee of the day."""
    alias = schema_editor.connection.alias
    tournaments, entries, payments = (
        apps.get_model("tournaments", name)._base_manager.using(alias)
        for name in ("Tournament", "Entry", "Payment")
    )
    for tournament in [*tournaments.all()]:
        charged, lines = [], []
        for entry in entries.filter(tournament=tournament, removed=False).order_by("number"):
            if (fee := _fee_of(entry, tournament)) is None:
                continue
            amounts = _ticked_amounts(entry, fee)
            entry.is_charged, entry.amount_paid = True, sum(amounts.values())
            entry.paid = entry.amount_paid >= fee
            charged.append(entry)
            lines += [
                payments.model(
                    tournament=tournament,
                    kind="fee",
                    amount=amount,
                    method="other",
                    entry=entry,
                    player=player,
                    at=tournament.written_at or tournament.created_at,
                )
                for player, amount in amounts.items()
                if amount
            ]
        entries.bulk_update(charged, ["is_charged", "amount_paid", "paid"], batch_size=200)
        payments.bulk_create(lines, batch_size=2000)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0008_seasons_payments_and_logos")]

    operations = [
        migrations.AddField("entry", "amount_paid", models.BigIntegerField(default=0)),
        migrations.AddField("entry", "is_charged", models.BooleanField(default=False)),
        migrations.AddConstraint(
            "payment",
            models.UniqueConstraint(
                fields=("tournament", "key"),
                condition=~models.Q(key=""),
                name="one_payment_per_key",
            ),
        ),
        migrations.RunPython(write_the_ticks, migrations.RunPython.noop),
    ]
