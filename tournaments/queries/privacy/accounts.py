"""What an account holds, and what closing it would leave."""

from dataclasses import dataclass

from allauth.account.models import EmailAddress
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet

from tournaments.formats.advancement import Status
from tournaments.models import Circuit, Role, Staff, Tournament


@dataclass(frozen=True, slots=True)
class Holdings:
    shared: list[tuple[Tournament, Staff]]
    """Each with the organizer under whom it goes on."""
    published: list[Tournament]
    """Organized by nobody else, with results that could stay up."""
    unpublished: list[Tournament]
    """Organized by nobody else, and not drawn yet or in the bin."""
    circuits: list[Circuit]


def holdings_of(user: User) -> Holdings:
    holdings = Holdings([], [], [], [*circuits_of(user)])
    for tournament in tournaments_of(user):
        if heir := heir_of(tournament, user):
            holdings.shared.append((tournament, heir))
        elif has_public_results(tournament):
            holdings.published.append(tournament)
        else:
            holdings.unpublished.append(tournament)
    return holdings


def tournaments_of(user: User) -> QuerySet[Tournament]:
    """Those that it organizes, with the bin's."""
    held = Staff.objects.filter(user=user, role=Role.ORGANIZER, revoked=False)
    return Tournament.with_binned.filter(id__in=held.values("tournament")).order_by("id")


def tournaments_naming(user: User) -> QuerySet[Tournament]:
    """Also those that it no longer organizes."""
    held = Staff.objects.filter(user=user).values("tournament")
    return Tournament.with_binned.filter(Q(id__in=held) | Q(owner=user)).order_by("id")


def circuits_of(user: User) -> QuerySet[Circuit]:
    return Circuit.with_binned.filter(owner=user).order_by("id")


def heir_of(tournament: Tournament, leaving: User) -> Staff | None:
    """Its owner if that is someone else, or else the earliest organizer, with an account first."""
    others = tournament.staff.filter(role=Role.ORGANIZER, revoked=False).exclude(user=leaving)
    return min(
        others,
        key=lambda each: (each.user_id is None, each.user_id != tournament.owner_id, each.id),
        default=None,
    )


def has_public_results(tournament: Tournament) -> bool:
    return tournament.published and tournament.binned_at is None


def has_matches_to_play(tournament: Tournament) -> bool:
    to_come = [Status.WAITING, Status.READY, Status.PLAYING]
    return tournament.matches.published().filter(status__in=to_come).exists()


def addresses_of(user: User) -> set[str]:
    stored = EmailAddress.objects.filter(user=user).values_list("email", flat=True)
    return {address.lower() for address in (*stored, user.email) if address}


def is_needed_as_the_owner(user: User) -> bool:
    others = User.objects.exclude(id=user.id)
    has_a_peer = others.filter(is_superuser=True, is_active=True).exists()
    return user.is_superuser and not has_a_peer and others.exists()


def unattended_tournaments() -> QuerySet[Tournament]:
    """No account answers for them, as when their organizer has closed theirs."""
    held = Staff.objects.filter(role=Role.ORGANIZER, revoked=False).exclude(user=None)
    ownerless = Tournament.objects.filter(owner=None)
    return ownerless.exclude(id__in=held.values("tournament")).order_by("name", "id")
