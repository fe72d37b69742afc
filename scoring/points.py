"""What a win, a draw and a loss are worth in a table."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

Worth = Annotated[int, Field(ge=-99, le=999)]
GamesWon = Annotated[str, Field(pattern=r"^[0-9]{1,2}-[0-9]{1,2}$")]


class Points(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    win: Worth = 3
    draw: Worth = 1
    loss: Worth = 0
    absent: Worth = 0
    by_games: Annotated[
        dict[GamesWon, Annotated[list[Worth], Field(min_length=2, max_length=2)]],
        Field(max_length=50),
    ] = {}
    """As `{"2-1": [2, 1]}`. It overrides the others for that result."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.win < self.loss:
            raise ValueError("a win is worth at least a loss")
        level = (pair for games, pair in self.by_games.items() if len({*games.split("-")}) == 1)
        if any(own != other for own, other in level):
            raise ValueError("a level score gives both sides the same")
        return self

    def for_games(self, own: int, other: int) -> int | None:
        if pair := self.by_games.get(f"{own}-{other}"):
            return pair[0]
        pair = self.by_games.get(f"{other}-{own}")
        return pair[1] if pair else None
