"""Replacing a player (Art. 19): asked for by the dupla or a referee, approved by the organizer."""

from django.utils.translation import gettext as _

from tournaments.formats.advancement import Status
from tournaments.models import Entry, LogEntry, Player, Role, Substitution
from tournaments.queries.roles import Actor, post_in
from tournaments.services.entries import find_entry, own_link
from tournaments.services.events import Submission, append_events
from tournaments.services.names import clean_name
from tournaments.services.problems import AgainstTheRules, NotFound
from tournaments.services.writing import Write, writing
from tournaments.spelling import fold_name, tidy


def ask_substitution(
    tournament_id: int, actor: Actor, entry_id: int, *, leaving: str, coming: str, reason: str = ""
) -> Substitution:
    with writing(tournament_id, actor, Role.REFEREE, Role.PLAYER) as write:
        entry = find_entry(write, entry_id)
        asker = post_in(write.tournament, actor, Role.ORGANIZER, Role.REFEREE)
        asker = asker or own_link(entry, actor)
        coming = clean_name(coming, "coming")
        player = _check(write, entry, leaving, coming, tidy(reason))
        asked, _is_new = write.tournament.substitutions.update_or_create(
            entry=entry,
            leaving=player.name,
            answered_at=None,
            defaults={
                "coming": coming,
                "reason": tidy(reason),
                "asked_by": asker,
                "asked_at": write.now,
            },
        )
    return asked


def decide_substitution(
    tournament_id: int, actor: Actor, substitution_id: int, *, approved: bool
) -> None:
    with writing(tournament_id, actor) as write:
        asked = write.tournament.substitutions.filter(id=substitution_id, answered_at=None).first()
        if asked is None:
            raise NotFound("not_found", _("That substitution is not waiting for a decision."))
        if approved:
            _carry_out(write, asked)
        asked.approved, asked.answered_by, asked.answered_at = approved, write.author, write.now
        asked.save()
        write.log(
            LogEntry.Kind.SUBSTITUTION,
            entry=asked.entry_id,
            leaving=asked.leaving,
            coming=asked.coming,
            reason=asked.reason,
            approved=approved,
        )
        write.change_layout()


def _carry_out(write: Write, asked: Substitution) -> None:
    player = _check(write, asked.entry, asked.leaving, asked.coming, asked.reason)
    playing = write.tournament.matches.published().filter(
        status=Status.PLAYING, sides__entry=asked.entry
    )
    for match in playing.with_sides():
        side = match.entry_ids.index(asked.entry_id)
        event = {
            "type": "substitution",
            "side": side,
            "leaving": asked.leaving,
            "coming": asked.coming,
        }
        append_events(write, match, Submission([event]))
    player.name, player.folded_name = asked.coming, fold_name(asked.coming)
    player.save()


def _check(write: Write, entry: Entry, leaving: str, coming: str, reason: str) -> Player:
    def refusal(message: str, field: str) -> AgainstTheRules:
        article = write.tournament.ruleset.articles.substitution
        return AgainstTheRules("not_applicable", message, article=article, field=field)

    player, folded = entry.players.filter(folded_name=fold_name(leaving)).first(), fold_name(coming)
    if player is None:
        raise refusal(_("That player is not in this dupla."), "leaving")
    have_played = Player.objects.filter(
        entry__in=write.tournament.entries.signed_up(), folded_name=folded
    )
    have_left = write.tournament.substitutions.filter(approved=True).exclude(entry=entry)
    if have_played.exists() or folded in map(
        fold_name, have_left.values_list("leaving", flat=True)
    ):
        raise refusal(
            _("That name is in a dupla already. If it is another person, add a surname."),
            "coming",
        )
    if folded not in map(fold_name, entry.reserves) and not reason:
        raise refusal(
            _("Only a registered reserve comes in, unless you state a force majeure."), "reason"
        )
    return player
