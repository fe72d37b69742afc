"""Replacing a player (Art. 19): asked for by the dupla or a referee, approved by the organizer."""

from tournaments.formats.advancement import Status
from tournaments.models import Entry, LogEntry, Player, Role, Substitution
from tournaments.queries.accounts.roles import Actor, staff_in
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.services.accounts.entry_links import own_link
from tournaments.services.entries.editing import find_entry
from tournaments.services.entries.own_details import forget_player
from tournaments.services.matches.events import Submission, append_events
from tournaments.services.problems import AgainstTheRules, NotFound
from tournaments.services.typed_text import clean_name
from tournaments.services.writing import Write, writing
from tournaments.text.spelling import fold_name, tidy
from tournaments.text.wording import gettext as _


def ask_substitution(
    tournament_id: int, actor: Actor, entry_id: int, *, leaving: str, coming: str, reason: str = ""
) -> Substitution:
    with writing(tournament_id, actor, Role.REFEREE, Role.PLAYER) as write:
        entry = find_entry(write, entry_id)
        asker = staff_in(write.tournament, actor, Role.ORGANIZER, Role.REFEREE)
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
        write.change_layout()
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
    forget_player(asked.entry, player.position)
    asked.entry.save(update_fields=["answers", "birth_dates"])


def _check(write: Write, entry: Entry, leaving: str, coming: str, reason: str) -> Player:
    def refusal(message: str, field: str) -> AgainstTheRules:
        article = write.tournament.ruleset.articles.substitution
        return AgainstTheRules("not_applicable", message, article=article, field=field)

    player, folded = entry.players.filter(folded_name=fold_name(leaving)).first(), fold_name(coming)
    if player is None:
        raise refusal(_("That player is not in this dupla."), "leaving")
    rivals = FirstStages(write.tournament).rivals_for(entry.category)
    have_played = Player.objects.filter(entry__in=rivals.signed_up(), folded_name=folded)
    approved = write.tournament.substitutions.filter(approved=True, entry__in=rivals)
    have_left = approved.exclude(entry=entry)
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
