"""A whole list of entries: read, previewed, then saved all or none."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rules.game import Json
from rules.phrases import Voice
from tournaments.formats.format import MAX_ENTRANTS
from tournaments.formats.lots import lot
from tournaments.lists.files import Progress
from tournaments.lists.listing import Listed
from tournaments.lists.reading import read_list
from tournaments.models import Entry, LogEntry, Player, Role, Staff, Tournament
from tournaments.queries.attendance import free_places
from tournaments.queries.roles import Actor
from tournaments.services.attendance import apply_marks
from tournaments.services.entries import EntryDetails, fill_in, logged, make_room
from tournaments.services.late_entries import seat_late
from tournaments.services.problems import Conflict, Malformed, Problem, refusals_as
from tournaments.services.redrawing import discard_draft
from tournaments.services.staff import new_link
from tournaments.services.writing import writing
from tournaments.spelling import fold_name


@dataclass(frozen=True, slots=True)
class Newcomer:
    line: int
    entry: Entry
    players: list[Player]


@dataclass(slots=True)
class Preview:
    """What saving the list would do now."""

    reading: Json
    new: list[Newcomer] = field(default_factory=list)
    known: list[str] = field(default_factory=list)
    """Signed up already, or listed twice."""
    newly_paid: list[Entry] = field(default_factory=list)
    faults: list[tuple[int, str]] = field(default_factory=list)
    namesakes: list[tuple[int, str]] = field(default_factory=list)


def read_upload(tournament: Tournament, data: bytes, lots: int | None, progress: Progress) -> bytes:
    """As JSON. With the number of a draw in `lots`, it lists individuals, to be drawn together."""
    with refusals_as(Malformed):
        listing = read_list(data, tournament.ruleset.side_size if lots is None else 1, progress)
    voice = Voice(_)
    reading = {
        "entries": [asdict(listed) for listed in listing.entries],
        "faults": [(line, voice.say(reason)) for line, reason in listing.faults],
        "skipped": [(row.line, " · ".join(row.filled)[:200]) for row in listing.skipped],
        "assumption": listing.assumption and voice.say(listing.assumption),
        "lots": lots,
    }
    return json.dumps(reading).encode()


def preview_of(tournament: Tournament, read: bytes) -> Preview:
    reading = json.loads(read)
    preview = Preview(reading, faults=[(line, said) for line, said in reading["faults"]])
    roster = _Roster(tournament, preview)
    rows = [Listed(**row) for row in reading["entries"]]
    for listed in rows if reading["lots"] is None else roster.drawn_together(rows, reading["lots"]):
        try:
            roster.take(listed)
        except Problem as problem:
            preview.faults.append((listed.line, problem.message))
    preview.faults.sort()
    if (free := free_places(tournament)) is not None:
        for each in [each for each in preview.new if not each.entry.waiting][free:]:
            each.entry.waiting, each.entry.seed = True, None
    return preview


def import_list(tournament_id: int, actor: Actor, read: bytes, *, namesakes: bool) -> Preview:
    """`namesakes` confirms that repeated players' names are different people's."""
    with writing(tournament_id, actor) as write:
        preview = preview_of(write.tournament, read)
        if preview.faults:
            raise _at_lines(Malformed, "invalid_rows", preview.faults)
        if preview.namesakes and not namesakes:
            raise _at_lines(
                Conflict, "player_repeated", preview.namesakes, confirm_with="namesakes"
            )
        entries = [each.entry for each in preview.new]
        write.changes_nothing = not entries and not preview.newly_paid
        for entry in preview.newly_paid:
            apply_marks(write, entry, {"paid": True})
        if entries:
            first = make_room(write, len(entries), seeded=any(entry.seed for entry in entries))
            for number, entry in enumerate(entries, first):
                entry.number, entry.waiting_since = number, write.now
            discard_draft(write)
            Entry.objects.bulk_create(entries)
            Player.objects.bulk_create(player for each in preview.new for player in each.players)
            Staff.objects.bulk_create(
                new_link(write.tournament, Role.PLAYER, entry.name, entry=entry)
                for entry in entries
            )
            LogEntry.objects.bulk_create(logged(write, e.entry, e.players) for e in preview.new)
            write.change_layout()
        if write.tournament.published:
            # One at a time, as a format takes everyone signed up to be in its draw.
            late = [entry for entry in entries if not entry.waiting]
            Entry.objects.filter(id__in=[entry.id for entry in late]).update(waiting=True)
            for entry in late:
                entry.save()
                seat_late(write, entry)
    return preview


def _at_lines(
    kind: type[Problem], code: str, rows: Sequence[tuple[int, str]], **details: object
) -> Problem:
    message = _("Line {n}: {cause}").format(n=rows[0][0], cause=rows[0][1])
    listed = [{"line": line, "message": cause} for line, cause in rows[:100]]
    return kind(code, message, line=rows[0][0], rows=listed, **details)


class _Roster:
    """Everyone signed up, and the list so far."""

    def __init__(self, tournament: Tournament, preview: Preview) -> None:
        self._tournament, self._preview = tournament, preview
        self._by_name: dict[str, Entry] = {}
        self._by_lineup: dict[tuple[str, ...], Entry] = {}
        self._by_player: dict[str, Entry] = {}
        self._by_seed: dict[int | None, Entry] = {}
        for entry in tournament.entries.listed().prefetch_related("players"):
            self._add(entry, [*entry.players.all()])
        # A list from before a substitution still names whoever left.
        for done in tournament.substitutions.filter(approved=True).select_related("entry"):
            was = [done.leaving if n == done.coming else n for n in done.entry.player_names]
            self._by_lineup[tuple(sorted(map(fold_name, was)))] = done.entry

    def take(self, listed: Listed) -> None:
        entry = Entry(tournament=self._tournament, paid=listed.paid, waiting=listed.waiting)
        details = EntryDetails(
            listed.players, listed.name, listed.seed, listed.club, listed.reserves
        )
        players = fill_in(entry, replace(details, contact=listed.contact))
        twin, same = self._by_name.get(entry.folded_name), self._by_lineup.get(_lineup(players))
        if same and (same.pk or same is twin):
            self._preview.known.append(same.name)
            if listed.paid and not same.paid and same.pk:
                self._preview.newly_paid.append(same)
            return
        if twin or same:
            cause = _("“{name}” is already listed, with other players.")
            if not twin:
                cause = _("These players are already listed, as “{name}”.")
            raise Conflict("name_taken", cause.format(name=twin or same))
        if entry.seed and (rival := self._by_seed.get(entry.seed)):
            cause = _("“{name}” is already seed {seed}.").format(name=rival, seed=entry.seed)
            raise Conflict("seed_taken", cause)
        if len(self._by_name) == MAX_ENTRANTS:
            cause = _("A tournament holds at most {n} entries.").format(n=MAX_ENTRANTS)
            self._preview.faults.append((listed.line, cause))
        for player in players:
            if other := self._by_player.get(player.folded_name):
                cause = _("{player} already plays in “{entry}”.").format(player=player, entry=other)
                self._preview.namesakes.append((listed.line, cause))
            self._by_player[player.folded_name] = entry
        self._add(entry, players)
        self._preview.new.append(Newcomer(listed.line, entry, players))

    def drawn_together(self, rows: Sequence[Listed], seed: int) -> Iterator[Listed]:
        free: dict[str, Listed] = {}
        for row in rows:
            name = row.players[0]
            if fold_name(name) in self._by_player:
                self._preview.known.append(name)
            elif row.waiting:
                self._preview.reading["skipped"].append((row.line, name))
            elif free.setdefault(fold_name(name), row) is not row:
                cause = _("{name} is listed twice. Add a surname, or delete one.").format(name=name)
                self._preview.faults.append((row.line, cause))
        size, listed = self._tournament.ruleset.side_size, [*free.values()]
        if spare := len(listed) % size:
            cause = ngettext(
                "With {count} players, {spare} is left over. Add or remove someone.",
                "With {count} players, {spare} are left over. Add or remove someone.",
                spare,
            )
            self._preview.faults.append(
                (listed[-1].line, cause.format(count=len(listed), spare=spare))
            )
        drawn = [listed[n] for n in sorted(range(len(listed)), key=lambda n: lot(seed, n + 1))]
        for first in range(0, len(drawn) - spare, size):
            team = drawn[first : first + size]
            yield Listed(
                team[0].line,
                [each.players[0] for each in team],
                club=team[0].club if len({each.club for each in team}) == 1 else "",
                contact=" · ".join(filter(None, (each.contact for each in team))),
                paid=all(each.paid for each in team),
            )

    def _add(self, entry: Entry, players: Sequence[Player]) -> None:
        self._by_name[entry.folded_name] = self._by_lineup[_lineup(players)] = entry
        self._by_seed[entry.seed] = entry
        self._by_player |= {player.folded_name: entry for player in players}


def _lineup(players: Sequence[Player]) -> tuple[str, ...]:
    return tuple(sorted(player.folded_name for player in players))
