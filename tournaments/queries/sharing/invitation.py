"""What there is to tell before the draw."""

from datetime import date

from django.utils.formats import date_format
from django.utils.translation import get_language

from tournaments.models import Tournament
from tournaments.money.amounts import reais
from tournaments.queries.draws.titles import plan_title
from tournaments.queries.money.prize_words import prizes_in_words
from tournaments.queries.season.opening import opening_day
from tournaments.queries.sharing.bulletins import Invitation
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _


def invitation_to(tournament: Tournament) -> Invitation:
    day = spell_day(opening_day(tournament))
    plan = plan_title(stage.format for stage in tournament.stages.all())
    prizes = (f"{n}º: {prize}" for n, prize in enumerate(prizes_in_words(tournament), 1) if prize)
    return Invitation(
        title=_("Sign-up is open") if tournament.takes_signups else _("The draw is coming"),
        subtitle=_(tournament.ruleset.title),
        day=_("From {day}").format(day=day) if tournament.is_a_season else day,
        place=tournament.city,
        facts=tuple(filter(None, [tournament.details, plan, spell_fees(tournament)])),
        prizes=tuple(prizes),
    )


def spell_day(day: date) -> str:
    """Django gives Portuguese months a capital, which they do not take."""
    spelt = date_format(day)
    return spelt.lower() if get_language().startswith("pt") else spelt


def spell_fees(tournament: Tournament) -> str:
    by_category = {each.name: tournament.fee_for(each.name) for each in tournament.category_list}
    fee, *others = {*by_category.values()} or {tournament.fee_for("")}
    if others:
        return dotted(*(f"{name}: {reais(each)}" for name, each in by_category.items()))
    return _("The entry fee is {fee}.").format(fee=reais(fee)) if fee else ""
