"""One tournament takes another's place: its address, links, codes, phones and circuits."""

from collections.abc import Mapping

from tournaments.models import (
    Audience,
    Circuit,
    Entry,
    Mirror,
    Role,
    Staff,
    Subscription,
    Tournament,
)
from tournaments.models.tournament import Custody
from tournaments.services.accounts.staff import new_link
from tournaments.services.setup.slugs import free_slug
from tournaments.services.writing import Write
from tournaments.text.spelling import fold_name

_WAYS_IN = ["token", "code", "user"]


def hand_over(leaving: Write, coming: Write, known: Mapping[str, Staff]) -> None:
    """`known` gives, by a token of the one that leaves, the same person in the one that comes."""
    earlier, heir = leaving.tournament, coming.tournament
    address, earlier.slug = earlier.slug, free_slug(earlier.slug)
    earlier.save(update_fields=["slug"])  # at once, to free the address
    heir.slug, earlier.replaced_by = address, heir
    heir.barred, heir.listed = heir.barred or earlier.barred, earlier.listed
    heir.owner_id = earlier.owner_id or heir.owner_id
    # Open pages and kept pages know a tournament by its address, and wait for a later version.
    heir.version = max(heir.version, earlier.version + 1)
    coming.change_layout()
    _pass_links(earlier, heir, known)
    pass_followers(earlier, heir)
    if earlier.custody == Custody.MIRRORED:
        # With no history, it sends nothing until its organizer has chosen between the two.
        Mirror.objects.filter(tournament=earlier).update(tournament=heir, organizer=None, runs={})
        earlier.custody, heir.custody = Custody.HERE, Custody.MIRRORED


def pass_followers(earlier: Tournament, heir: Tournament) -> None:
    """Notified phones, circuits, and the tournaments that it had replaced in its turn."""
    _pass_subscriptions(earlier, heir)
    Tournament.with_binned.filter(replaced_by=earlier).update(replaced_by=heir)
    for circuit in Circuit.with_binned.filter(tournaments=earlier):
        circuit.tournaments.remove(earlier)
        circuit.tournaments.add(heir)


def _pass_links(earlier: Tournament, heir: Tournament, known: Mapping[str, Staff]) -> None:
    """Whoever can come in today still can, and a link that either has revoked stays revoked."""
    waiting, renewed, passed = {_place_of(each): each for each in _valid_links(heir)}, [], []
    for link in _valid_links(earlier):
        twin = known.get(link.token or "") or _twin_of(link, waiting, heir)
        if twin is None or twin.revoked:
            continue
        twin.token, twin.code, twin.user_id = link.token, link.code, link.user_id
        passed.append(twin)
        if link.token:
            fresh = new_link(earlier, link.role, link.name)
            link.token, link.code = fresh.token, fresh.code
            renewed.append(link)
    Staff.objects.bulk_update(renewed, ["token", "code"], batch_size=200)
    Staff.objects.bulk_update([each for each in passed if each.pk], _WAYS_IN, batch_size=200)
    Staff.objects.bulk_create(each for each in passed if not each.pk)
    organizers = heir.staff.filter(role=Role.ORGANIZER, revoked=False)
    organizers.exclude(id__in=[each.pk for each in passed if each.organizes]).update(revoked=True)


def _pass_subscriptions(earlier: Tournament, heir: Tournament) -> None:
    """A phone that is locked in a pocket cannot ask again."""
    phones = Subscription.objects.filter(audience__tournament=earlier).exclude(link__revoked=True)
    if not phones.exists():
        return
    audience = Audience.objects.get_or_create(tournament=heir)[0]
    twins = {each.number: each for each in heir.entries.prefetch_related("players")}
    links = {each.entry_id: each for each in _valid_links(heir)}
    for phone in phones.select_related("entry").prefetch_related("entry__players"):
        twin = twins.get(phone.entry.number)
        if twin and _names(twin) & _names(phone.entry):
            phone.audience, phone.entry = audience, twin
            phone.link = links.get(twin.id) if phone.link_id else None
            phone.save()


def _valid_links(tournament: Tournament) -> list[Staff]:
    valid = tournament.staff.filter(revoked=False).select_related("entry")
    return [*valid.prefetch_related("entry__players")]


def _place_of(link: Staff) -> tuple[str, int | str]:
    return link.role, link.entry.number if link.entry else fold_name(link.name)


def _twin_of(
    link: Staff, waiting: dict[tuple[str, int | str], Staff], heir: Tournament
) -> Staff | None:
    """An official whom the heir lacks is added to it. An entry that it lacks is not."""
    twin = waiting.pop(_place_of(link), None)
    if link.entry:
        return twin if twin and twin.entry and _names(twin.entry) & _names(link.entry) else None
    return twin or Staff(tournament=heir, role=link.role, name=link.name, tables=link.tables)


def _names(entry: Entry) -> set[str]:
    return {entry.folded_name, *map(fold_name, entry.player_names)}
