"""What a laptop's pages ask before a tournament changes hands."""

from tournaments.documents.archive.figures import figures_in
from tournaments.models import Mirror, Tournament
from tournaments.queries.setup.figures import figures_of
from tournaments.services.confirmation import Question, key_for, plain
from tournaments.services.mirror.transfer import Incoming
from tournaments.text.wording import gettext as _


def about_overwriting(there: str, tournament: Tournament) -> Question:
    return Question(
        key=key_for("overwrite", there),
        title=_("Replace the server's copy with this computer's?"),
        confirm_label=_("Replace it"),
        passages=plain(
            there,
            _("On this computer: {figures}").format(figures=figures_of(tournament)),
            _("The server's copy goes to its bin, and the public page shows this computer's."),
            _("Whoever follows it there with a link or a code must open that again."),
        ),
        is_grave=True,
    )


def about_taking_again(seen: Incoming) -> Question:
    assert seen.earlier is not None
    here, there = figures_of(seen.earlier), figures_in(seen.archive)
    return Question(
        key=key_for("take", seen.earlier.id, here, there),
        title=_("“{name}” is here already").format(name=seen.earlier.name),
        confirm_label=_("Bring the server's copy"),
        passages=plain(
            _("On this computer: {figures}").format(figures=here),
            _("On the server: {figures}").format(figures=there),
            _(
                "The one that is here goes to the bin, and its address, links and codes open the "
                "server's. Referees and players must open their link, or type their code, again."
            ),
        ),
        is_grave=True,
    )


def about_handing_back(mirror: Mirror) -> Question:
    said = [
        _(
            "From then on it is run at {server}, where everyone's links and codes work. This "
            "computer keeps a copy that cannot be changed."
        ).format(server=mirror.server)
    ]
    if is_under_way := mirror.tournament.matches.occupying().exists():
        said.append(
            _(
                "It has matches at the tables right now. Their referees must go to the server's "
                "address, and taps that wait on a phone will not be saved."
            )
        )
    return Question(
        key=key_for("hand-back", mirror.id, is_under_way),
        title=_("Hand “{name}” to the server?").format(name=mirror.tournament.name),
        confirm_label=_("Hand it over"),
        passages=plain(*said),
        is_grave=True,
    )


def about_cutting_off(mirror: Mirror) -> Question:
    there = (
        _("The server's copy goes on by itself. The two will differ, and cannot be joined.")
        if mirror.state in (*Mirror.ENDED, Mirror.State.LEAVING)
        else _("The public page stays as it is now, until someone takes it back on the server.")
    )
    return Question(
        key=key_for("cut-off", mirror.id, there),
        title=_("Cut this tournament off from the server?"),
        confirm_label=_("Cut it off"),
        passages=plain(
            _("It can then be changed on this computer, which sends nothing more."), there
        ),
        is_grave=True,
    )
