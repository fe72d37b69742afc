"""Truco Paulista, as its tournament regulation has it."""

from rules.game import Articles
from rules.phrases import translatable
from rules.sanctions import Offence, Sanction
from rules.truco.ruleset import TrucoRuleset

_SET_SANCTION = (
    Offence(
        code="forbidden_speech",
        article="14 I",
        title=translatable("Steered the partner with words"),
        sanction=Sanction.HAND,
        frequent=True,
    ),
    Offence(
        code="saw_partner_cards",
        article="20",
        title=translatable("Looked at the partner's cards"),
        sanction=Sanction.HAND,
        frequent=True,
    ),
    Offence(
        code="saw_deck",
        article="21",
        title=translatable("Looked at the top or bottom of the deck"),
        sanction=Sanction.HAND,
        frequent=True,
    ),
    Offence(
        code="raise_at_eleven",
        article="12 III",
        title=translatable("Called truco on 11"),
        sanction=Sanction.HAND,
        frequent=True,
    ),
    Offence(
        code="misdeal_opponent",
        article="9 I",
        title=translatable("Dealt an opponent too many or too few cards"),
        sanction=Sanction.PASS_DEAL,
        frequent=True,
    ),
    Offence(
        code="misdeal_own_side",
        article="9 II",
        title=translatable("Dealt their own side too many or too few cards"),
        sanction=Sanction.POINT,
        frequent=True,
    ),
    Offence(
        code="burned_card_accident",
        article="3 II",
        title=translatable("Burned a card by accident"),
        sanction=Sanction.PASS_DEAL,
        frequent=True,
    ),
    Offence(
        code="burned_card",
        article="3 II",
        title=translatable("Burned a card on purpose"),
        sanction=Sanction.POINT,
    ),
    Offence(
        code="wrong_card_count",
        article="9 III",
        title=translatable("Played with too many or too few cards"),
        sanction=Sanction.DISQUALIFY,
    ),
    Offence(
        code="marked_cards",
        article="16",
        title=translatable("Marked the cards"),
        sanction=Sanction.DISQUALIFY,
    ),
)

_REFEREE_CHOOSES = (
    Offence(
        code="misconduct",
        article="24",
        title=translatable("Taunted too far, or touched an opponent"),
        frequent=True,
    ),
    Offence(
        code="covered_first_trick",
        article="22",
        title=translatable("Played face down in the first trick"),
    ),
    Offence(code="slow_deal", article="10 I", title=translatable("Took over 30 s to deal")),
    Offence(code="hands_on_table", article="8", title=translatable("Hands on the table")),
    Offence(code="irregular_cut", article="6", title=translatable("Irregular cut")),
    Offence(
        code="excess_shuffling",
        article="5",
        title=translatable("Shuffled over 4 times, or gave the cut to the wrong player"),
    ),
    Offence(code="irregular_deal", article="3", title=translatable("Irregular deal")),
    Offence(code="stacked_deck", article="2", title=translatable("Stacked the deck")),
    Offence(
        code="other", article="26", title=translatable("Another case, with a note"), needs_note=True
    ),
)

PAULISTA = TrucoRuleset(
    name="truco-paulista",
    version=1,
    title="Truco Paulista",
    side_size=2,
    ranks=("4", "5", "6", "7", "Q", "J", "K", "A", "2", "3"),
    ladder=(1, 3, 6, 9, 12),
    target=12,
    elimination_time_limit=3600,
    minutes_per_game=15,
    articles=Articles(
        victory="1 h", clock="10 III", substitution="19", referee="25", unforeseen="26"
    ),
    offences=_SET_SANCTION + _REFEREE_CHOOSES,
)
