"""The categories that entries sign up for."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from tournaments.formats.sources import MAX_ENTRANTS, Name
from tournaments.text.spelling import fold_name

MAX_CATEGORIES = 32
MAX_FEE = 10**8


class Category(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    name: Annotated[Name, Field(min_length=1)]
    cap: Annotated[int, Field(ge=1, le=MAX_ENTRANTS)] | None = None
    fee: Annotated[int, Field(ge=0, le=MAX_FEE)] | None = None
    """In centavos. None for the tournament's."""
    min_age: Annotated[int, Field(ge=1, le=120)] | None = None


def category_called(name: str, among: Iterable[Category]) -> Category | None:
    """Whatever its case and accents."""
    return next((each for each in among if fold_name(each.name) == fold_name(name)), None)
