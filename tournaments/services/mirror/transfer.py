"""A tournament that changes hands: it arrives row for row as it left, with its links and codes."""

from dataclasses import dataclass

from rules.game import Json
from tournaments.documents.archive.comparing import RowHashes, changes_since
from tournaments.documents.archive.delivery import archive_from
from tournaments.documents.archive.export import placings_of
from tournaments.documents.archive.field_types import DamagedArchiveError
from tournaments.documents.archive.format import Archive
from tournaments.documents.archive.stored import StoredRows
from tournaments.models import Hold, Mirror, Role, Staff, Tournament
from tournaments.models.tournament import Custody
from tournaments.queries.accounts.roles import Actor, creator_of, staff_in
from tournaments.queries.consistent_read import consistent_read
from tournaments.services.accounts.allowances import (
    check_room_for_a_tournament,
    check_room_for_entries,
)
from tournaments.services.accounts.staff import new_link, new_link_token
from tournaments.services.mirror.checks import check_sizes, replay_records
from tournaments.services.mirror.protocol import Whole
from tournaments.services.money.settling import recount_amounts
from tournaments.services.problems import Conflict
from tournaments.services.setup.archive_rows import store_archive
from tournaments.services.setup.archives import earlier_one, holding_its_links, store_tournament
from tournaments.services.setup.bin import put_in_the_bin, take_out_of_the_bin
from tournaments.services.setup.slugs import free_slug
from tournaments.services.setup.succession import pass_followers
from tournaments.services.writing import writing_as_system
from tournaments.text.spelling import fold_name
from tournaments.text.wording import gettext as _


@dataclass(frozen=True, slots=True)
class Incoming:
    archive: Archive
    organizer: int
    """The position, among its staff, of whoever brings it."""
    earlier: Tournament | None
    """The same tournament, if this installation has it already."""


def whole_of(organizer: Staff) -> tuple[Whole, RowHashes]:
    with consistent_read():
        tournament = Tournament.objects.get(id=organizer.tournament_id)
        everything, hashes = changes_since(RowHashes(), tournament)
        position = StoredRows(tournament).position_of("staff", organizer.id)
    return Whole(everything=everything, organizer=position), hashes


def read_incoming(whole: Whole, actor: Actor) -> Incoming:
    check_sizes(whole.everything)
    archive = archive_from(whole.everything)
    bringer = dict(enumerate(archive.get("staff", []), 1)).get(whole.organizer)
    if bringer is None or bringer["role"] != Role.ORGANIZER or bringer.get("revoked"):
        raise DamagedArchiveError("no organizer brings it")
    earlier = earlier_one(archive)
    if earlier and not _may_replace(earlier, archive, whole.organizer, actor):
        if holding_its_links(archive).exists():
            said = _(
                "This tournament is on both already, under different organizers. Ask the other "
                "organizer to move it."
            )
            raise Conflict("links_in_use", said)
        earlier = None
    return Incoming(archive, whole.organizer, earlier)


def _may_replace(earlier: Tournament, archive: Archive, bringer: int, actor: Actor) -> bool:
    """Any of its organizers may, with a copy that leaves its founder the founder."""
    organizer, founder = staff_in(earlier, actor, Role.ORGANIZER), creator_of(earlier)
    if organizer is None or founder is None or organizer == founder:
        return organizer is not None
    position, first = next(
        (n, row)
        for n, row in enumerate(archive["staff"], 1)
        if row["role"] == Role.ORGANIZER and not row.get("revoked")
    )
    return position != bringer and fold_name(first["name"]) == fold_name(founder.name)


def store_incoming(incoming: Incoming, user_id: int | None, custody: Custody) -> Staff:
    """Within a transaction. Gives whoever brought it. The earlier one ends up in the bin."""
    archive, earlier = incoming.archive, incoming.earlier
    owner_id = earlier.owner_id if earlier else user_id
    check_room_for_a_tournament(owner_id)
    check_room_for_entries(owner_id, len(archive.get("entries", [])))
    organizers = [*earlier.staff.filter(role=Role.ORGANIZER, revoked=False)] if earlier else []
    if earlier:
        _move_to_the_bin(earlier)
    tournament = store_tournament(archive, owner_id)
    for row in archive.get("staff", []):
        row.update(fresh_organizer_link(dict(row)))  # type: ignore[typeddict-item]
    store_archive(tournament, archive)
    replay_records(tournament)
    placings_of(tournament)  # what would fail on every page fails here, and is not kept
    recount_amounts(tournament)
    tournament.custody = custody
    if earlier:
        _take_its_place(earlier, tournament, organizers)
    tournament.save()
    bringer = tournament.staff.order_by("id")[incoming.organizer - 1]
    bringer.user_id = user_id or bringer.user_id
    bringer.save()
    return bringer


def fresh_organizer_link(staff: Json) -> Json:
    """An organizer's link never travels, so on each installation it is another."""
    return {"token": new_link_token(), "code": None} if staff["role"] == Role.ORGANIZER else {}


def _move_to_the_bin(earlier: Tournament) -> None:
    """It keeps all that it has, as a copy with an address and links of its own."""
    take_out_of_the_bin(earlier)  # nothing in the bin can be written to
    with writing_as_system(earlier.id, wherever_held=True) as write:
        leaving = write.tournament
        leaving.slug, leaving.custody = free_slug(f"{leaving.slug}-anterior"), Custody.HERE
        leaving.holds.filter(ending="").update(ending=Hold.Ending.RECLAIMED)
        Mirror.objects.filter(tournament=leaving).delete()
        links = [*leaving.staff.exclude(token=None)]
        for link in links:
            fresh = new_link(leaving, link.role, link.name)
            link.token, link.code = fresh.token, fresh.code
        Staff.objects.bulk_update(links, ["token", "code"], batch_size=200)
        put_in_the_bin(write)
    earlier.version = leaving.version


def _take_its_place(earlier: Tournament, heir: Tournament, organizers: list[Staff]) -> None:
    heir.slug, heir.barred = earlier.slug, earlier.barred
    # Open pages and kept pages know a tournament by its address, and wait for a later version.
    heir.version = heir.layout_version = max(heir.version, earlier.version + 1)
    Tournament.with_binned.filter(id=earlier.id).update(replaced_by=heir)
    pass_followers(earlier, heir)
    by_name = {fold_name(each.name): each for each in organizers}
    for twin in heir.staff.filter(role=Role.ORGANIZER, revoked=False):
        if known := by_name.pop(fold_name(twin.name), None):
            twin.user_id, twin.token = known.user_id, known.token or twin.token
            twin.save()
