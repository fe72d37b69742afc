"""Running a change to its end, and the confirmation that it may take."""

from dataclasses import replace

from tournaments.services.confirmation import KEEP_DRAW, Alternative, Consent
from tournaments.services.hall.table_assignment import hand_out_tables
from tournaments.services.matches.advancement import Advancement
from tournaments.services.matches.later_draws import reach_later_draws
from tournaments.services.problems import Conflict
from tournaments.text.wording import gettext as _


def apply_consequences(advancement: Advancement, consent: Consent) -> None:
    """Run the change to its end. A refusal here rolls all of it back, so it is an exact preview."""
    advancement.run()
    reach_later_draws(advancement, keeps_them=consent.keeps_draw or consent.has(KEEP_DRAW))
    write, undone = advancement.write, sorted(advancement.undone)
    is_shown_first = consent.is_preview or (consent.can_be_asked and write.is_watched)
    if advancement.redrawn and write.intention.alternative is None:
        keep = Alternative(KEEP_DRAW, _("Correct only the score, and keep the draw"))
        write.intention = replace(write.intention, alternative=keep)
    if undone and not is_shown_first and undone != sorted(set(consent.cascade)):
        message = _("This changes who plays later matches that have already begun.")
        raise Conflict(
            "would_undo",
            message,
            matches=undone,
            reseated=advancement.requalified,
            retracted=advancement.retracted,
            held=advancement.held,
        )
    if advancement.tables_changed:
        hand_out_tables(write, advancement.freed)
