"""A form whose fields are some of a tournament's settings."""

from django.http import QueryDict

from tournaments.models import Tournament
from tournaments.queries.accounts.roles import Actor
from tournaments.services.setup.tournaments import change_settings
from tournaments.web.editing_form import EditingForm


class SettingsForm(EditingForm):
    def __init__(self, tournament: Tournament, sent: QueryDict | None = None) -> None:
        self.tournament = tournament
        super().__init__(sent, initial=vars(tournament) | {"tables": tournament.table_count})

    def is_saved_by(self, actor: Actor) -> bool:
        """It saves only what differs, so that the log says what was changed."""
        if not self.is_valid():
            return False
        typed = self.cleaned_data
        if changes := {name: value for name, value in typed.items() if value != self.initial[name]}:
            with self.explaining():
                change_settings(self.tournament.id, actor, **changes)
        return not self.errors
