"""Where a stage's entries come from."""

from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    model_serializer,
    model_validator,
)

from tournaments.text.spelling import fold_name

MAX_ENTRANTS = 4096
Count = Annotated[int, Field(ge=1, le=MAX_ENTRANTS)]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=60, pattern=r"^[^\x00-\x1f]*$")
]
Places = Annotated[
    list[Count],
    Field(min_length=1, max_length=MAX_ENTRANTS),
    AfterValidator(lambda places: sorted({*places})),
]


class Source(BaseModel):
    """With nothing set it is everyone, and with only a `stage`, that stage's qualifiers."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    category: Annotated[Name, Field(min_length=1)] | None = None
    stage: Count | None = None
    places: Places | None = None
    """Of each group, or of the one table."""
    losers_of_round: Annotated[int, Field(ge=1, le=12)] | None = None
    """Whoever lost their first match, or their second, and so on. A bye is no match."""

    @model_validator(mode="after")
    def _names_one_thing(self) -> Self:
        parts = sum(each is not None for each in (self.places, self.losers_of_round))
        if parts > (self.stage is not None) or (self.category and self.stage):
            raise ValueError("a category, or a stage with its places or its losers")
        return self

    @model_serializer
    def _as_written(self) -> dict[str, object]:
        return {name: value for name, value in self if value is not None}

    @property
    def takes_qualifiers(self) -> bool:
        return self.stage is not None and self.places is None and self.losers_of_round is None

    @property
    def takes_winners(self) -> bool:
        return self.takes_qualifiers or 1 in (self.places or ())

    @property
    def waits_for_the_end(self) -> bool:
        """Of its stage. A consolation cup is played beside its bracket."""
        return self.stage is not None and self.losers_of_round is None

    def admits(self, category: str) -> bool:
        """Whether an entry of that category begins here."""
        if self.stage is not None:
            return False
        return self.category is None or fold_name(self.category) == fold_name(category)
