"""The steps of a title's podium."""

from dataclasses import dataclass

from tournaments.queries.draws.placings import Title


@dataclass(frozen=True, slots=True)
class PodiumStep:
    place: int
    name: str
    prize: str
    lineup: str = ""
    club: str = ""
    remark: str = ""

    @property
    def is_first(self) -> bool:
        return self.place == 1


def podium_of(title: Title) -> list[PodiumStep]:
    if title.clubs:
        return [PodiumStep(row.place, row.club, title.prize_of(row)) for row in title.club_podium]
    return [
        PodiumStep(
            place=each.title_place or each.place,
            name=each.entry.name,
            prize=each.prize,
            lineup=each.entry.lineup,
            club=each.entry.club,
            remark=each.remark,
        )
        for each in title.podium
    ]
