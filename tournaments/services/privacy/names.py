"""Erasing a player's name, on their request."""

from collections.abc import Iterator, Mapping

from django.utils.crypto import get_random_string

from tournaments.models import LogEntry, Tournament
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.privacy.names import (
    People,
    erased_names,
    is_an_alias,
    names_left_out,
    other_tournaments_naming,
    people_by_entry,
    salt_of,
)
from tournaments.services.confirmation import (
    UNASKED,
    Consent,
    Passage,
    Question,
    Sentence,
    Tone,
    key_for,
)
from tournaments.services.privacy.erasure import Erasure
from tournaments.services.privacy.rewriting import rewrite
from tournaments.services.problems import Conflict, NotFound
from tournaments.services.writing import Write, require_role, writing_as_system
from tournaments.text.erasing import fingerprint
from tournaments.text.spelling import fold_name, tidy
from tournaments.text.wording import gettext as _

_ANONYMOUS = "Anônimo"  # in Portuguese whoever erases it, as it is stored for the whole hall
_CONSONANTS = "BCDFGHJKLMNPQRSTVXZ"  # which spell nothing


def erase_name(
    tournament_id: int, actor: Actor, entry_id: int | None, name: str, consent: Consent = UNASKED
) -> str:
    """Gives the alias that takes its place, whose letters keep erased people apart in a circuit."""
    # It changes no result, so it is spared the snapshots.
    with writing_as_system(tournament_id) as write:
        tournament = write.tournament
        write.author = require_role(tournament, actor)
        people = people_by_entry(tournament)
        name = _as_stored(tournament, people, entry_id, fold_name(tidy(name)))
        alias = f"{_ANONYMOUS} {get_random_string(6, _CONSONANTS)}"
        if consent.can_be_asked:
            shown = Erasure(tournament, people, entry_id, name, _ANONYMOUS)
            consent.require(_question(shown, actor))
        number = people[entry_id].entry.number if entry_id else None
        _carry_out(write, Erasure(tournament, people, entry_id, name, alias))
        for replaced in Tournament.with_binned.filter(replaced_by=tournament):
            theirs = people_by_entry(replaced)
            twin = next((n for n, each in theirs.items() if each.entry.number == number), None)
            twin = twin if twin and fold_name(name) in theirs[twin].everyone else None
            _carry_out(
                Write(replaced, None, write.now), Erasure(replaced, theirs, twin, name, alias)
            )
        write.change_layout()
    return alias


def _carry_out(write: Write, erasure: Erasure) -> None:
    prints = sorted({fingerprint(each, salt_of(write.tournament)) for each in erasure.spellings})
    rewrite(erasure)
    write.log(
        LogEntry.Kind.NAME_ERASED, entry=erasure.entry_id, alias=erasure.alias, fingerprints=prints
    )


def _as_stored(
    tournament: Tournament, people: Mapping[int, People], entry_id: int | None, folded: str
) -> str:
    if is_an_alias(folded, erased_names(tournament)):
        raise Conflict("already_erased", _("That name has been erased already."))
    if entry_id is None and folded in names_left_out(tournament):
        return folded
    if entry_id is None or entry_id not in people or folded not in people[entry_id].everyone:
        raise NotFound("not_found", _("That name is not there. It may have been erased already."))
    return people[entry_id].everyone[folded]


def _question(erasure: Erasure, actor: Actor) -> Question:
    changes, stays = [*_changes(erasure)], [*_stays(erasure, actor)]
    return Question(
        key=key_for("erase", erasure.entry_id, erasure.name, changes, stays),
        title=_("Erase the name {name}?").format(name=erasure.name),
        confirm_label=_("Erase the name for good"),
        passages=[
            Passage(_("What changes"), sentences=[*map(Sentence, changes)]),
            Passage(_("What stays"), sentences=[*map(Sentence, stays)]),
            Passage(sentences=[Sentence(_("This cannot be undone."), Tone.ALARM)]),
        ],
        is_grave=True,
    )


def _changes(erasure: Erasure) -> Iterator[str]:
    yield _(
        "“{alias}” and a few letters take its place, on every page, in the history and in the "
        "referees' notes."
    ).format(alias=erasure.alias)
    if others := [each for each in erasure.spellings if fold_name(each) != erasure.folded]:
        yield _("Its earlier spellings go too: {names}.").format(names=", ".join(others))
    for entry in (each.entry for each in erasure.people.values()):
        if (title := erasure.title(entry.id, entry.name, entry.player_names)) != entry.name:
            yield _("“{name}” becomes “{title}”.").format(name=entry.name, title=title)
        if entry.contact and erasure.loses_its_contact(entry):
            yield _("The contact of “{name}” is erased.").format(name=entry.name)
        left = erasure.answers_left_in(entry) or erasure.birth_dates_left_in(entry)
        if (entry.answers or entry.birth_dates) and not left:
            said = _("The answers and the dates of birth of “{name}” are erased.")
            yield said.format(name=entry.name)
    if erasure.tournament.jobs.exists():
        yield _("Lists that are not saved yet, and documents already made here, are discarded.")
    if circuits := ", ".join(erasure.tournament.circuits.values_list("name", flat=True)):
        said = _("In {circuits}, these points no longer add up with the person's others.")
        yield said.format(circuits=circuits)


def _stays(erasure: Erasure, actor: Actor) -> Iterator[str]:
    yield _("Results, places and links stay as they are.")
    for entry in erasure.namesakes:
        said = _("“{entry}” has someone of the same name, who keeps it.")
        yield said.format(entry=entry.name)
    others = other_tournaments_naming(erasure.folded, erasure.tournament, actor)
    if names := ", ".join(others.values_list("name", flat=True)):
        said = _(
            "The name is also in: {tournaments}. If it is the same person, erase it there too."
        )
        yield said.format(tournaments=names)
    yield _("Paper, files already downloaded and earlier backups still have it.")
