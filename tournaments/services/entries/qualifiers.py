"""Entering the best of several qualifiers in a final: all of them, or none."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from tournaments.models import Entry, Tournament
from tournaments.queries.accounts.roles import Actor, staff_in
from tournaments.queries.entries.qualifiers import Candidate, Selection, Tie, selection_for
from tournaments.queries.setup.finished import Finished, finished
from tournaments.services.confirmation import UNASKED, Consent, key_for
from tournaments.services.effects import Intention
from tournaments.services.entries.capacity import keep_to_the_places
from tournaments.services.entries.categories import category_for
from tournaments.services.entries.details import EntryDetails
from tournaments.services.entries.in_bulk import enter_many
from tournaments.services.entries.late_entries import seat_late
from tournaments.services.problems import Conflict, Malformed
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _

MAX_QUALIFIERS = 200


@dataclass(frozen=True, slots=True)
class Qualifying:
    """The qualifiers are read before the final is locked, so that no score waits for that."""

    over: list[Finished]
    unfinished: list[Tournament]
    top: int
    picks: Collection[int] = ()

    def with_picks(self, picks: Collection[int]) -> "Qualifying":
        """Of those, the ids of entries that have a place in a finished qualifier."""
        placed = {placing.entry.id for each in self.over for placing in each.results.placings}
        return replace(self, picks=placed.intersection(picks))

    def selection_for(self, final: Tournament) -> Selection:
        selection = selection_for(final, self.over, self.top, self.picks)
        for category in {each.category for each in selection.newcomers}:
            try:
                category_for(final, category)
            except Malformed:
                said = _(
                    "The qualifiers have the category “{name}”. Add it to this tournament first."
                )
                raise Malformed("invalid", said.format(name=category), field="from") from None
        return selection


def read_qualifiers(
    final: Tournament, actor: Actor, slugs: Sequence[str], top: int, picks: Collection[int] = ()
) -> Qualifying:
    """Anyone's published tournament will do. One with an open appeal is not finished."""
    if len(slugs) > MAX_QUALIFIERS:
        said = _("A final takes at most {n} qualifiers at a time.").format(n=MAX_QUALIFIERS)
        raise Malformed("invalid", said, field="from")
    found = Tournament.objects.in_bulk(slugs, field_name="slug")
    for slug in slugs:
        _check(final, actor, slug, found.get(slug))
    over, unfinished = [], []
    for tournament in (found[slug] for slug in dict.fromkeys(slugs)):
        if (ended := finished(tournament)) and not ended.results.is_provisional:
            over.append(ended)
        else:
            unfinished.append(tournament)
    if not over:
        said = _("None of these qualifiers is over, with no appeal open.")
        raise Conflict("not_finished", said, field="from")
    qualifying = Qualifying(over, unfinished, top).with_picks(picks)
    if qualifying.picks != {*picks}:
        said = _("A pick is an entry that has a place in one of the finished qualifiers.")
        raise Malformed("invalid", said, field="picks")
    return qualifying


def key_of(selection: Selection) -> str:
    """It changes with who would enter, so that only what was shown is done."""
    shown = [(e.origin, e.name, e.entry.player_names, e.namesakes) for e in selection.newcomers]
    return key_for("qualifiers", shown)


def enter_qualified(
    tournament_id: int,
    actor: Actor,
    qualifying: Qualifying,
    *,
    namesakes: bool = False,
    seen: str | None = None,
    consent: Consent = UNASKED,
) -> list[Entry]:
    """`seen` is the `key_of` a preview. `namesakes` says that a repeated name is another person."""
    with writing(tournament_id, actor) as write:
        selection = qualifying.selection_for(write.tournament)
        if ties := selection.open_ties:
            raise _tied(ties)
        if not (newcomers := selection.newcomers):
            write.changes_nothing = True
            return []
        if seen not in (None, key_of(selection)):
            said = _("This is not what the preview showed. Check it, and confirm again.")
            raise Conflict("changed", said)
        if not namesakes and (repeated := [*filter(None, map(namesakes_of, newcomers))]):
            said = " ".join([*repeated[:5], _("Confirm if this is another person.")])
            raise Conflict("player_repeated", said, confirm_with="namesakes")
        write.intention = Intention(
            title=_("These sign-ups change the draw"), confirm_label=_("Sign them up")
        )
        added = _add(write, newcomers)
        for category in sorted({entry.category for entry in added}):
            keep_to_the_places(write, consent, category)
    return added


def namesakes_of(candidate: Candidate) -> str:
    plays = _("{player} already plays in “{entry}”.")
    return " ".join(plays.format(player=name, entry=entry) for name, entry in candidate.namesakes)


def _check(final: Tournament, actor: Actor, slug: str, qualifier: Tournament | None) -> None:
    """An outsider cannot tell an unpublished tournament from none."""
    if qualifier is None or not (qualifier.published or staff_in(qualifier, actor)):
        said = _("There is no published tournament at “{slug}”.").format(slug=slug[:60])
    elif qualifier == final:
        said = _("A tournament cannot be its own qualifier.")
    elif qualifier.ruleset.side_size != final.ruleset.side_size:
        said = _("“{name}” has {theirs} to a side, and this tournament has {ours}.").format(
            name=qualifier.name, theirs=qualifier.ruleset.side_size, ours=final.ruleset.side_size
        )
    else:
        return
    raise Malformed("invalid", said, field="from", tournament=slug[:60])


def _tied(ties: Sequence[Tie]) -> Conflict:
    first = ties[0]
    said = _("In “{qualifier}”, these share place {place}: {names}. Pick {n}.").format(
        qualifier=first.qualifier.name,
        place=first.place,
        names=", ".join(f"“{each.name}”" for each in first.entries[:16]),
        n=first.places_left,
    )
    listed = [
        {
            "tournament": tie.qualifier.slug,
            "entries": [each.id for each in tie.entries],
            "places_left": tie.places_left,
        }
        for tie in ties
    ]
    return Conflict("tied", said, **listed[0], ties=listed, confirm_with="picks")


def _add(write: Write, newcomers: Sequence[Candidate]) -> list[Entry]:
    entries = [Entry(qualified_as=each.origin) for each in newcomers]
    details = [
        EntryDetails(e.entry.player_names, e.name, club=e.entry.club, category=e.category)
        for e in newcomers
    ]
    enter_many(write, [*zip(entries, details, strict=True)], seat_late)
    added = write.tournament.entries.filter(number__gte=entries[0].number)
    return [*added.prefetch_related("players")]
