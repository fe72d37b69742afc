"""Why a table called a referee."""

from tournaments.models import Call
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext


def reason_for(call: Call) -> str:
    reasons: dict[str, str] = {
        Call.Reason.APPEAL: _("Wants to appeal"),
        Call.Reason.ABSENCE: _("The opponent has not come"),
        Call.Reason.DISPUTE: _("Disagrees with the result"),
        Call.Reason.DOUBT: _("A doubt or a dispute"),
    }
    return reasons[call.reason]


def calls_heading(count: int) -> str:
    said = ngettext("{n} table asks for a referee", "{n} tables ask for a referee", count)
    return said.format(n=count)
