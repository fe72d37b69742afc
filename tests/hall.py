"""A tournament, driven through the services."""

from dataclasses import replace

from tests.events import event, game, void
from tests.factories import EntryDetailsFactory, UserFactory
from tournaments.formats.fixtures import entries_in
from tournaments.formats.stage_histories import ready_to_draw
from tournaments.models import Draw, Tournament
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.draws.placings import results_of
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.draws.standings import standings_of
from tournaments.queries.matches.records import record_of
from tournaments.services.accounts.staff import invite_official
from tournaments.services.confirmation import Consent
from tournaments.services.draws.drawing import draw
from tournaments.services.entries.editing import add_entry
from tournaments.services.matches.events import Submission, submit
from tournaments.services.problems import Conflict
from tournaments.services.setup.tournaments import change_settings, create_tournament

KNOCKOUT = {"format": "single-elimination", "third_place": True}


def agreeing(write):
    """Write, and agree to whatever the preview lists."""
    try:
        write(Consent())
    except Conflict as conflict:
        if conflict.code != "would_undo":
            raise
        write(Consent(conflict.details["matches"]))


class Hall:
    """Entry n is named "Dn" and by default has seed n, so tests know who meets whom."""

    def __init__(
        self,
        entries=4,
        *stages,
        publish=True,
        tables=None,
        seeded=True,
        ruleset="truco-paulista",
        **settings,
    ):
        self.user = UserFactory()
        self.organizer = Actor(user_id=self.user.id)
        made = create_tournament(
            self.organizer,
            name="Copa",
            ruleset=ruleset,
            stages=stages or [KNOCKOUT],
            tables=tables,
            **settings,
        )
        self.id, self.slug = made.id, made.slug
        self.entries, self.side_size = {}, made.ruleset.side_size
        for n in range(1, entries + 1):
            details = self._details(n, seed=n if seeded else None)
            self.entries[n] = add_entry(self.id, self.organizer, details)
        self.link = invite_official(self.id, self.organizer, "Juca")
        self.referee = Actor(link_ids=(self.link.id,))
        if publish:
            self.draw()

    @classmethod
    def of(cls, tournament):
        hall = cls.__new__(cls)
        hall.id, hall.slug = tournament.id, tournament.slug
        return hall

    def _details(self, n, **fields):
        details = EntryDetailsFactory(name=f"D{n}", **fields)
        return replace(details, players=details.players[: self.side_size])

    @property
    def tournament(self):
        return Tournament.objects.get(id=self.id)

    @property
    def matches(self):
        return self.tournament.matches.published().with_sides()

    def draw(self, seed=7, stage=None):
        return draw(self.id, self.organizer, stage=stage, seed=seed, publish=True)

    def enter(self, count=1, **fields):
        """More entries, with those fields of `EntryDetails`."""
        for n in range(len(self.entries) + 1, len(self.entries) + count + 1):
            self.entries[n] = add_entry(self.id, self.organizer, self._details(n, **fields))

    def replan(self, *stages):
        change_settings(self.id, self.organizer, stages=stages)

    def match(self, number):
        return self.matches.get(number=number)

    def sides(self, number):
        """The entries' numbers, with None for a side unknown and "bye" for a bye."""
        return [s.entry.number if s.entry else s.occupant for s in self.match(number).sides.all()]

    def numbers_in(self, layout):
        return {n for n, entry in self.entries.items() if entry.id in entries_in(layout)}

    def between(self, one, other, stage=1):
        """The number of the first match of these two entries."""
        theirs = self.matches.filter(stage__number=stage, sides__entry=self.entries[one])
        return theirs.filter(sides__entry=self.entries[other]).first().number

    def beat(self, winner, loser, *score, **guards):
        """Writes or corrects the result of their match in the first stage."""
        number = self.between(winner, loser)
        order = 1 if self.sides(number)[0] == winner else -1
        last = record_of(self.tournament, self.match(number)).last_standing
        undo = [] if last is None else [void(last)]
        return self.post(number, *undo, game(*(score or (12, 5))[::order]), **guards)

    def standings(self, stage=1):
        """Each table, as its entries' numbers in order."""
        tables = standings_of(self.tournament, stage_histories_of(self.tournament), stage)
        return [[line.entry.number for line in table.ranked] for table in tables]

    def add(self, **keywords):
        n = len(self.entries) + 1
        details = self._details(n)
        self.entries[n] = add_entry(self.id, self.organizer, details, **keywords)

    def post(self, number, *events, cascade=(), **guards):
        guards["consent"] = Consent(cascade)
        return submit(self.id, self.organizer, self.match(number).id, Submission(events, **guards))

    def win(self, number, side=0):
        if not self.tournament.ruleset.is_tallied:
            return self.post(number, event("result", winner=side))
        games = self.match(number).length.largest_win
        return self.post(number, *[game(5, 12) if side else game(12, 5)] * games)

    def walkover(self, number, *absent):
        return self.post(number, event("walkover", absent=[*absent]))

    def play_out(self):
        """The entry with the lower number wins every match."""
        while match := self.matches.filter(status="ready").first():
            numbers = self.sides(match.number)
            self.win(match.number, numbers.index(min(numbers)))

    def play_to_the_end(self):
        """Through every draw that becomes due."""
        self.play_out()
        while ready_to_draw(stage_histories_of(self.tournament)):
            self.draw()
            self.play_out()

    def in_stage(self, stage):
        """The numbers of the entries in its first draw."""
        draws = Draw.objects.published_in(self.tournament).of_stages([stage])
        return self.numbers_in(draws[0].layout) if draws else set()

    def places(self):
        return {p.entry.number: p.place for p in results_of(self.tournament).placings}
