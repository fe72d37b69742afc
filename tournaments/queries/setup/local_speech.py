"""Speaking as a tournament's own people do."""

from django.utils import timezone

from tournaments.models import Tournament
from tournaments.text.wording import use_wording_of


def speak_as_in(tournament: Tournament) -> None:
    """In its game's words and its hall's hours, until the enclosing `speaking` block ends."""
    use_wording_of(tournament.ruleset)
    timezone.activate(tournament.time_zone)
