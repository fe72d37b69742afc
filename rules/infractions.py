"""Which sanction an infraction gets, in any game."""

from collections.abc import Sequence

from rules.events import Infraction
from rules.game import Ruleset
from rules.phrases import phrase, quote
from rules.refusal import Refusal
from rules.sanctions import Offence, Sanction


def offence_of(offences: Sequence[Offence], infraction: Infraction) -> Offence:
    for offence in offences:
        if offence.code == infraction.code:
            return offence
    reason = phrase("There is no infraction {code}.", code=quote(infraction.code))
    raise Refusal("invalid_event", None, reason)


def sanction_for(ruleset: Ruleset, offence: Offence, infraction: Infraction) -> Sanction:
    if offence.needs_note and not infraction.has_note:
        raise Refusal("note_required", offence.article, phrase("Write down what happened."))
    sanction = infraction.sanction or offence.sanction or Sanction.WARNING
    if sanction not in ruleset.sanctions:
        raise Refusal("invalid_event", None, phrase("This game has no such sanction."))
    if offence.sanction not in (None, sanction) and not infraction.has_note:
        reason = phrase("This infraction has a set sanction. To apply another, write down why.")
        raise Refusal("note_required", ruleset.articles.referee, reason)
    return sanction
