"""Who is asking, and what they are in a tournament."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.urls import reverse

from tournaments.models import Role, Staff, Tournament


@dataclass(frozen=True, slots=True)
class Actor:
    """An account, the private links opened in this browser, both, or neither."""

    user_id: int | None = None
    link_ids: tuple[int, ...] = ()
    answers: frozenset[str] | None = None
    """On a page: the keys of the questions confirmed so far. None where nobody can be asked."""

    @property
    def is_authenticated(self) -> bool:
        return self.user_id is not None or bool(self.link_ids)


def staff_held_by(actor: Actor) -> QuerySet[Staff]:
    return staff_held_even_in_the_bin(actor).filter(tournament__binned_at=None)


def staff_held_even_in_the_bin(actor: Actor) -> QuerySet[Staff]:
    """Revocation is checked here, so on every request."""
    held = Q(id__in=actor.link_ids)
    if actor.user_id is not None:
        held |= Q(user_id=actor.user_id)
    return Staff.objects.filter(held, revoked=False)


def staff_in(tournament: Tournament, actor: Actor, *roles: Role) -> Staff | None:
    """The actor's highest role there among these or, by default, among the staff's."""
    among = roles or (Role.ORGANIZER, Role.REFEREE, Role.COMMITTEE)
    held = staff_held_even_in_the_bin(actor).filter(tournament=tournament)
    return max(
        (staff for staff in held if staff.role in among),
        key=lambda staff: (staff.organizes, -staff.id if staff.organizes else staff.id),
        default=None,
    )


def staff_by_token(token: str) -> Staff | None:
    return _working_links().filter(token=token).first()


def staff_by_code(typed: str) -> Staff | None:
    return _working_links().filter(code=code_in(typed)).first()


def code_in(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()


def _working_links() -> QuerySet[Staff]:
    links = Staff.objects.select_related("tournament")
    return links.filter(revoked=False, tournament__binned_at=None)


def creator_of(tournament: Tournament) -> Staff | None:
    return tournament.staff.filter(role=Role.ORGANIZER, revoked=False).first()


def managed_by(organizer: Staff) -> QuerySet[Staff]:
    """Whose links an organizer sees. With another organizer's, one could outlast being removed."""
    staff = organizer.tournament.staff.filter(revoked=False, entry=None).exclude(id=organizer.id)
    is_creator = organizer == creator_of(organizer.tournament)
    return staff if is_creator else staff.exclude(role=Role.ORGANIZER)


def organized_by(actor: Actor) -> QuerySet[Tournament]:
    held = staff_held_by(actor).filter(role=Role.ORGANIZER)
    return Tournament.objects.filter(id__in=held.values("tournament"))


def home_of(staff: Staff) -> str:
    if staff.entry:
        return reverse("player", args=[staff.tournament.slug, staff.entry.number])
    pages: dict[str, str] = {
        Role.ORGANIZER: "dashboard",
        Role.REFEREE: "referee-hall",
        Role.COMMITTEE: "committee",
    }
    return reverse(pages[staff.role], args=[staff.tournament.slug])
