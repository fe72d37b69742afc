"""Taking a fee at the desk: one tap opens the choices, and the second names the method."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django import forms
from django.http import HttpResponse

from tournaments.models import Entry, Payment
from tournaments.money.amounts import reais
from tournaments.money.fees import FeeAccount
from tournaments.queries.money.fees import fee_accounts, latest_lines, reentry_fees_owed
from tournaments.queries.money.lines import method_names
from tournaments.services.money.desk import Taking, take_fee
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action
from tournaments.web.forms import read_buttons_form
from tournaments.web.visit import Visit


class TakingForm(forms.Form):
    kind = forms.ChoiceField(choices=[(n, n) for n in (Payment.Kind.FEE, Payment.Kind.REENTRY)])
    method = forms.ChoiceField(choices=Payment.Method.choices)
    player = forms.IntegerField(required=False, min_value=0)
    amount = forms.IntegerField(min_value=1)
    last_line = forms.IntegerField(min_value=0, max_value=2**53)


@dataclass(frozen=True, slots=True)
class Charge:
    """One thing that can be paid, by any method."""

    label: str
    kind: str
    amount: int
    player: int | None = None

    @property
    def price(self) -> str:
        return reais(self.amount)

    @property
    def is_a_share(self) -> bool:
        return self.player is not None


@dataclass(frozen=True, slots=True)
class Till:
    """What one entry can be charged."""

    url: str
    last_line: int
    charges: list[Charge]
    methods: dict[str, str]
    reference: str
    has_a_reentry: bool


def tills_for(visit: Visit, entries: Sequence[Entry]) -> dict[int, Till]:
    """By the id of each of those that owes something."""
    tournament = visit.tournament
    reentries = reentry_fees_owed(tournament) if tournament.published else {}
    owing = [each for each in entries if each.amount_due or each.id in reentries]
    if not owing:
        return {}
    # Read first, so that a line written meanwhile is one that the tap has not seen.
    latest = latest_lines(tournament, owing)
    accounts, methods = fee_accounts(tournament, owing), method_names()
    return {
        entry.id: Till(
            url=f"{visit.url('organizer-take-fee', entry.id)}?{visit.request.GET.urlencode()}",
            last_line=latest.get(entry.id, 0),
            charges=[*_charges(entry, accounts[entry.id], reentries.get(entry.id, 0))],
            methods=methods,
            reference=entry.pix_reference if tournament.pix_key else "",
            has_a_reentry=entry.id in reentries,
        )
        for entry in owing
    }


@organizer_action(on="organizer-desk")
def take(visit: Visit, entry_id: int) -> HttpResponse:
    taking = Taking(**read_buttons_form(TakingForm, visit.sent).cleaned_data)
    line = take_fee(visit.tournament.id, visit.actor, entry_id, taking)
    assert line.entry is not None
    said = _("Received from {name}: {amount} ({method}).").format(
        name=line.entry.name, amount=reais(line.amount), method=method_names()[line.method]
    )
    return back_to_the_desk(visit, line.entry, said)


def back_to_the_desk(visit: Visit, entry: Entry, saying: str) -> HttpResponse:
    """At that entry's row, or with the same search."""
    query = visit.request.GET.copy()
    query["marked"] = str(entry.number)
    suffix = f"?{query.urlencode()}" + ("" if query.get("q") else f"#entry-{entry.number}")
    return visit.go_to("organizer-desk", saying=saying, suffix=suffix)


def _charges(entry: Entry, account: FeeAccount, reentry_fee: int) -> Iterator[Charge]:
    if reentry_fee:
        yield Charge(_("Re-entry fee"), Payment.Kind.REENTRY, reentry_fee)
    if entry.amount_due and account.due:
        label = _("The rest of the fee") if account.paid > 0 else _("Entry fee")
        yield Charge(label, Payment.Kind.FEE, account.due)
        for position, name in enumerate(entry.player_names):
            if 0 < (share := account.due_from(position)) < account.due:
                yield Charge(_("Only {name}").format(name=name), Payment.Kind.FEE, share, position)
