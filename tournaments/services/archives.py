"""Bringing in a tournament that was archived, here or on another installation."""

import json

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from rules.game import Json
from rules.refusal import Refusal
from tournaments.documents.archive import placings_of
from tournaments.documents.archive_format import (
    FORMAT,
    SECTIONS,
    TOURNAMENT_FIELDS,
    VERSION,
    checksum,
    renumbered,
)
from tournaments.models import LogEntry, Role, Staff, Tournament
from tournaments.queries.roles import Actor
from tournaments.services.problems import Malformed
from tournaments.services.staff import new_link
from tournaments.services.tournaments import founder_for, free_slug
from tournaments.services.writing import writing

_DAMAGE = (
    *(ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError),
    *(DataError, IntegrityError, Refusal, ValidationError),
)


def import_archive(actor: Actor, data: bytes) -> Tournament:
    """Always as a new tournament, which the actor organizes. Its links go on working."""
    founder, archive = founder_for(actor), _read(data)
    try:
        with transaction.atomic():
            tournament = _load(archive)
            founder.tournament = tournament
            founder.save()
            with writing(tournament.id, actor) as write:
                write.log(LogEntry.Kind.IMPORTED)
    except _DAMAGE as error:
        raise _damaged() from error
    return tournament


def _read(data: bytes) -> Json:
    try:
        archive = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise (_damaged() if FORMAT.encode() in data[:100] else _no_archive()) from error
    if not isinstance(archive, dict) or archive.get("format") != FORMAT:
        raise _no_archive()
    if archive.get("version") not in range(1, VERSION + 1):
        raise Malformed("newer_archive", _("That backup is from a newer Tento. Update this one."))
    if archive.get("sha256") != checksum(archive):
        raise _damaged()
    return archive


def _load(archive: Json) -> Tournament:
    """A field that an earlier release did not have takes its default."""
    settings = archive["tournament"]
    tournament = Tournament(**{n: settings[n] for n in TOURNAMENT_FIELDS.split() if n in settings})
    tournament.slug = free_slug(tournament.slug)
    tournament.save()
    numbering: dict[str, dict[int, int]] = {}
    saved = {}
    for name, section in SECTIONS.items():
        columns = {field: section.model._meta.get_field(field).attname for field in section.fields}  # type: ignore[union-attr]
        owner = {"tournament": tournament} if section.path == "tournament" else {}
        rows = (renumbered(section, row, numbering) for row in archive.get(name, ()))
        saved[name] = [
            section.model(
                **owner, **{column: row[field] for field, column in columns.items() if field in row}
            )
            for row in rows
        ]
        if section.model is Staff:
            _keep_links_unique(tournament, saved[name])  # type: ignore[arg-type]
        section.model._base_manager.bulk_create(saved[name], batch_size=2000)
        numbering[name] = {n: row.pk for n, row in enumerate(saved[name], 1)}
    for entry, row in zip(saved["entries"], archive["entries"], strict=True):
        if row["withdrawn_after"]:  # the one reference to a later section
            after = numbering["draws"][row["withdrawn_after"]]
            tournament.entries.filter(id=entry.pk).update(withdrawn_after=after)
    placings_of(tournament)  # rows that make no tournament fail here, and not on its pages
    return tournament


def _keep_links_unique(tournament: Tournament, staff: list[Staff]) -> None:
    """Beside its original, a copy gets links of its own."""
    tokens, codes = {holder.token for holder in staff}, {holder.code for holder in staff}
    is_beside = Staff.objects.filter(Q(token__in=tokens) | Q(code__in=codes)).exists()
    for holder in staff:
        if is_beside or holder.role == Role.ORGANIZER:
            fresh = new_link(tournament, holder.role, holder.name)
            holder.token, holder.code = fresh.token, fresh.code
            holder.revoked |= holder.role == Role.ORGANIZER


def _no_archive() -> Malformed:
    return Malformed(
        "no_archive",
        _(
            "That file is no tournament's backup. One made by “tento backup” is opened by “tento "
            "restore”."
        ),
    )


def _damaged() -> Malformed:
    return Malformed(
        "damaged_archive", _("That backup was cut short or edited. Download it again.")
    )
