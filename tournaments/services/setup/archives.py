"""Bringing in a tournament that was archived, here or on another installation."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from enum import Enum, auto
from itertools import chain

from django.db import DataError, transaction
from django.db.models import Q, QuerySet

from tournaments.documents.archive.export import placings_of
from tournaments.documents.archive.field_types import (
    DamagedArchiveError,
    NewerArchiveError,
)
from tournaments.documents.archive.figures import figures_in
from tournaments.documents.archive.format import Archive
from tournaments.documents.archive.reading import NoArchiveError, read_archive
from tournaments.models import LogEntry, Role, Staff, Tournament
from tournaments.models.tournament import is_usually_listed
from tournaments.queries.accounts.roles import Actor, staff_in
from tournaments.queries.setup.figures import figures_of
from tournaments.services.accounts.allowances import (
    check_room_for_a_tournament,
    check_room_for_entries,
    spend_an_upload,
)
from tournaments.services.accounts.staff import new_link
from tournaments.services.confirmation import (
    UNASKED,
    Alternative,
    Consent,
    NeedsConfirmation,
    Passage,
    Question,
    key_for,
    plain,
)
from tournaments.services.installation.clock_jumps import clock_reading
from tournaments.services.money.settling import settle_everyone
from tournaments.services.problems import Malformed
from tournaments.services.setup.archive_rows import blaming_the_file, store_archive
from tournaments.services.setup.bin import replace_tournament
from tournaments.services.setup.slugs import free_slug
from tournaments.services.setup.tournaments import creator_for
from tournaments.services.writing import writing, writing_as_system
from tournaments.text.wording import gettext as _

_COPY = "copy"


class Arrival(Enum):
    NEW = auto()
    COPY = auto()
    REPLACEMENT = auto()


def import_archive(actor: Actor, data: bytes) -> Tournament:
    """With no question, so always as a new tournament, which the actor organizes."""
    return open_archive(actor, data, UNASKED)[0]


def open_archive(actor: Actor, data: bytes, consent: Consent) -> tuple[Tournament, Arrival]:
    """If its tournament is here already, it asks whether to replace that or to make a copy."""
    creator = creator_for(actor)
    check_room_for_a_tournament(actor.user_id)
    spend_an_upload(actor.user_id)
    with _explaining_the_file():
        archive = read_archive(data)
        check_room_for_entries(actor.user_id, len(archive.get("entries", [])))
        with transaction.atomic():
            earlier = earlier_one(archive)
            arrival = _arrival(archive, earlier, actor, consent) if earlier else Arrival.NEW
            settings = archive["tournament"]
            settings["listed"] = settings.get("listed", True) and is_usually_listed()
            tournament = store_tournament(archive, actor.user_id)
            store_archive(tournament, _with_free_links(archive, tournament, arrival))
            placings_of(tournament)  # what would fail on every page fails here, and is not kept
            if earlier and arrival is Arrival.REPLACEMENT:
                _replace(earlier, tournament, archive, actor)
            if not staff_in(tournament, actor, Role.ORGANIZER):
                creator.tournament = tournament
                creator.save()
            with writing(tournament.id, actor) as write:
                settle_everyone(write)
                write.log(LogEntry.Kind.IMPORTED)
    return write.tournament, arrival


def earlier_one(archive: Archive) -> Tournament | None:
    """The one that has its links or, failing that, was made at the same instant."""
    here, told = Tournament.with_binned.order_by("id"), archive["tournament"]
    holder = here.filter(id__in=holding_its_links(archive).values("tournament")).first()
    alike = Tournament.objects.filter(created_at=told["created_at"], slug__startswith=told["slug"])
    return holder or alike.order_by("id").first()


def holding_its_links(archive: Archive) -> QuerySet[Staff]:
    staff = archive.get("staff", [])
    tokens, codes = {row.get("token") for row in staff}, {row.get("code") for row in staff}
    return Staff.objects.filter(Q(token__in=tokens) | Q(code__in=codes))


def _arrival(archive: Archive, earlier: Tournament, actor: Actor, consent: Consent) -> Arrival:
    if not consent.can_be_asked:  # its links are then kept wherever they are free
        return Arrival.COPY if holding_its_links(archive).exists() else Arrival.NEW
    if consent.has(_COPY):
        return Arrival.COPY
    if not staff_in(earlier, actor, Role.ORGANIZER):
        raise NeedsConfirmation(_copy_question(archive))
    consent.require(_replacement_question(archive, earlier))
    return Arrival.REPLACEMENT


def _copy_question(archive: Archive) -> Question:
    """It tells a stranger nothing that is not in the file."""
    return Question(
        key=_COPY,
        title=_("“{name}” is here already").format(name=archive["tournament"]["name"]),
        confirm_label=_("Make a copy"),
        passages=plain(
            _("Only one of its organizers can replace it."),
            _("A copy has its own address, links and codes. Printed cards do not open it."),
        ),
    )


def _replacement_question(archive: Archive, earlier: Tournament) -> Question:
    here, in_the_file = figures_of(earlier), figures_in(archive)
    title = _("“{name}” is in your bin") if earlier.binned_at else _("“{name}” is here already")
    return Question(
        key=key_for("replace", earlier.id, here, in_the_file),
        title=title.format(name=earlier.name),
        confirm_label=_("Replace it"),
        passages=[
            Passage(_("Here, now"), [here]),
            Passage(_("In the backup"), [in_the_file]),
            *plain(
                _(
                    "If you replace it, the one that is here goes to the bin, and its address, "
                    "links and codes open the backup. Referees and players must open their link, "
                    "or type their code, once more."
                ),
                _("A copy has its own address, links and codes. Printed cards do not open it."),
            ),
        ],
        alternative=Alternative(_COPY, _("Make a copy")),
        is_grave=True,
    )


def _replace(earlier: Tournament, tournament: Tournament, archive: Archive, actor: Actor) -> None:
    stored = zip(archive.get("staff", []), tournament.staff.order_by("id"), strict=True)
    known = {token: holder for row, holder in stored if (token := row.get("token"))}
    with writing_as_system(tournament.id) as coming:  # it has no organizer yet
        replace_tournament(earlier, coming, actor, known)


def store_tournament(archive: Archive, owner_id: int | None) -> Tournament:
    tournament = Tournament(**archive["tournament"], owner_id=owner_id)
    if "date" not in archive["tournament"]:  # an earlier release had none
        tournament.date = datetime.fromisoformat(archive["tournament"]["created_at"]).date()
    tournament.fold_title()
    tournament.slug, tournament.clock_reading = free_slug(tournament.slug), clock_reading()
    with blaming_the_file(DataError):  # its one constraint is on the slug, which was chosen here
        tournament.save()
    return tournament


def _with_free_links(archive: Archive, tournament: Tournament, arrival: Arrival) -> Archive:
    """A copy gets links of its own. A replacement takes those in use once it is stored."""
    taken = {*chain(*holding_its_links(archive).values_list("token", "code"))} - {None}
    staff = [row.copy() for row in archive.get("staff", [])]
    for row in staff:
        organizes, is_taken = (
            row["role"] == Role.ORGANIZER,
            {row.get("token"), row.get("code")} & taken,
        )
        if organizes or is_taken or arrival is Arrival.COPY:
            fresh = new_link(tournament, row["role"], row["name"])
            row["token"], row["code"] = fresh.token, fresh.code
            row["revoked"] = organizes or row.get("revoked", False)
    return {**archive, "staff": staff}


@contextmanager
def _explaining_the_file() -> Iterator[None]:
    try:
        yield
    except NoArchiveError as error:
        message = _(
            "That file is no tournament's backup. One made by “tento backup” is opened by “tento "
            "restore”."
        )
        raise Malformed("no_archive", message) from error
    except NewerArchiveError as error:
        message = _("That backup is from a newer Tento. Update this one.")
        raise Malformed("newer_archive", message) from error
    except DamagedArchiveError as error:
        message = _("That backup was cut short or edited. Download it again.")
        raise Malformed("damaged_archive", message) from error
