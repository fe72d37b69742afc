"""What every format gives."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from rules.game import Json, Ruleset
from tournaments.formats.fixtures import Fixture, Layout, Phase
from tournaments.formats.lots import Entrant

RoundName = Annotated[str, Field(pattern=rf"^([1-9][0-9]{{0,2}}|{'|'.join(Phase)})$")]


class Format(BaseModel, ABC):
    """One stage's plan, as the API takes it and the database keeps it."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    format: str
    options: dict[str, Any] = {}
    round_options: dict[RoundName, dict[str, Any]] = {}
    """Match options for one round, named by its number or its phase."""

    @abstractmethod
    def draw(self, entrants: Sequence[Entrant], seed: int) -> Layout: ...

    @abstractmethod
    def fixtures(self, layout: Layout) -> list[Fixture]: ...

    def match_options(self, ruleset: Ruleset, round_number: int, phase: Phase) -> Json:
        """The stage's time limit reaches only the eliminatórias; a round's own always holds."""
        options = {"time_limit": ruleset.elimination_time_limit, **self.options}
        if not phase.is_timed:
            options["time_limit"] = None
        return (
            options
            | self.round_options.get(str(round_number), {})
            | self.round_options.get(phase, {})
        )
