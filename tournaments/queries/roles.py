"""Who is asking, and what they are in a tournament."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.urls import reverse

from tournaments.models import Role, Staff, Tournament
from tournaments.queries.compiled import compiled


@dataclass(frozen=True, slots=True)
class Actor:
    """An account, the private links opened in this browser, both, or neither."""

    user_id: int | None = None
    link_ids: tuple[int, ...] = ()

    @property
    def is_authenticated(self) -> bool:
        return self.user_id is not None or bool(self.link_ids)


def posts_of(actor: Actor) -> QuerySet[Staff]:
    """Revocation is checked here, so on every request."""
    held = Q(id__in=actor.link_ids)
    if actor.user_id is not None:
        held |= Q(user_id=actor.user_id)
    return Staff.objects.filter(held, revoked=False)


@compiled
def _posts_in(tournament_id: int, user_id: int, *link_ids: int) -> QuerySet[Staff]:
    return posts_of(Actor(user_id, link_ids)).filter(tournament=tournament_id)


def post_in(tournament: Tournament, actor: Actor, *roles: Role) -> Staff | None:
    """The actor's highest role there among these or, by default, among the staff's."""
    among = roles or (Role.ORGANIZER, Role.REFEREE, Role.COMMITTEE)
    posts = _posts_in(tournament.id, actor.user_id or 0, *actor.link_ids)
    return max(
        (staff for staff in posts if staff.role in among),
        key=lambda staff: (staff.organizes, -staff.id if staff.organizes else staff.id),
        default=None,
    )


def staff_by_token(token: str) -> Staff | None:
    return Staff.objects.select_related("tournament").filter(token=token, revoked=False).first()


def staff_by_code(typed: str) -> Staff | None:
    code = "".join(filter(str.isalnum, typed)).upper()
    return Staff.objects.select_related("tournament").filter(code=code, revoked=False).first()


def founder_of(tournament: Tournament) -> Staff | None:
    return tournament.staff.filter(role=Role.ORGANIZER, revoked=False).first()


def managed_by(organizer: Staff) -> QuerySet[Staff]:
    """Whose links an organizer sees. With another organizer's, one could outlast being removed."""
    staff = organizer.tournament.staff.filter(revoked=False, entry=None).exclude(id=organizer.id)
    is_founder = organizer == founder_of(organizer.tournament)
    return staff if is_founder else staff.exclude(role=Role.ORGANIZER)


def organized_by(actor: Actor) -> QuerySet[Tournament]:
    posts = posts_of(actor).filter(role=Role.ORGANIZER)
    return Tournament.objects.filter(id__in=posts.values("tournament"))


def home_of(staff: Staff) -> str:
    if staff.entry:
        return reverse("player", args=[staff.tournament.slug, staff.entry.number])
    pages: dict[str, str] = {
        Role.ORGANIZER: "dashboard",
        Role.REFEREE: "floor",
        Role.COMMITTEE: "committee",
    }
    return reverse(pages[staff.role], args=[staff.tournament.slug])
