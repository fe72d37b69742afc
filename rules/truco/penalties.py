"""When a Truco infraction applies, and what its sanction does to the table."""

from rules.events import Infraction
from rules.game import Penalty, Remark, Ruleset, Step, Topic
from rules.infractions import offence_of, sanction_for
from rules.phrases import SideName, phrase
from rules.refusal import Refusal
from rules.sanctions import Offence, Sanction
from rules.truco.raises import no_raise_article
from rules.truco.scores import impossible_value
from rules.truco.state import TrucoState
from rules.two_sides import opponent, side_of

_DEALERS_FAULTS = {"burned_card", "burned_card_accident", "misdeal_opponent", "misdeal_own_side"}


def penalise(
    table: TrucoState, event: Infraction, ruleset: Ruleset, raise_at_eleven: Sanction
) -> Step[TrucoState]:
    offence = offence_of(ruleset.offences, event)
    if offence.code == "raise_at_eleven":
        offence = offence.model_copy(
            update={"sanction": raise_at_eleven, "article": no_raise_article(table)}
        )
    _check_applies(table, event, offence)
    sanction = sanction_for(ruleset, offence, event)
    points = _tentos_given(table, event, sanction)
    rival = opponent(event.side)

    consequence = sanction.label
    if sanction in (Sanction.POINT, Sanction.HAND):
        consequence = phrase(
            "{sanction}: +{points} to {side}",
            sanction=sanction.label,
            points=points,
            side=SideName(rival),
        )
    text = phrase("{side}: {offence}", side=SideName(event.side), offence=phrase(offence.title))
    if sanction is Sanction.GAME:
        table = table.after_losing_the_game(rival, points)
    elif sanction in (Sanction.PASS_DEAL, Sanction.VOID_HAND):
        table = table.dealt_again()
    elif sanction.ends_hand:
        table = table.after_hand(rival, points)
    return Step(
        table,
        Remark(Topic.RULING, text, offence.article, consequence, Penalty(event.side, sanction)),
        sanction.ends_hand,
    )


def _check_applies(table: TrucoState, event: Infraction, offence: Offence) -> None:
    if event.seat is not None and side_of(event.seat) != event.side:
        reason = phrase("Seat {seat} is not of side {side}.", seat=event.seat, side=event.side)
        raise Refusal("invalid_event", None, reason)
    by_dealer = offence.code in _DEALERS_FAULTS
    if by_dealer and table.dealer is not None and side_of(table.dealer) != event.side:
        reason = phrase("Only the side that deals can commit this fault.")
    elif by_dealer and table.hand is not None and table.hand.has_begun:
        reason = phrase("A fault in the deal must be claimed before the first card is played.")
    elif offence.code == "saw_partner_cards" and event.side == table.alone_on_eleven:
        reason = phrase("Partners on {eleven} may see each other's cards.", eleven=table.eleven)
    elif offence.code == "raise_at_eleven" and not table.sides_on_eleven:
        reason = phrase("Nobody is on {eleven}.", eleven=table.eleven)
    else:
        return
    raise Refusal("not_applicable", offence.article, reason)


def _tentos_given(table: TrucoState, event: Infraction, sanction: Sanction) -> int:
    if event.points is not None and event.points not in table.ladder:
        raise impossible_value(table, event.points)
    match sanction:
        case Sanction.POINT:
            return table.ladder[0]
        case Sanction.GAME:
            lead = table.score[event.side] - table.score[opponent(event.side)]
            return max(table.target, lead + table.ladder[0])  # with no target, a lead can be any
        case Sanction.HAND if table.hand is not None or event.points is None:
            return table.value
        case Sanction.HAND if event.points is not None:
            if event.points not in table.possible_values:
                raise impossible_value(table, event.points)
            return event.points
    return 0
