"""Every place that stores a player's name, rewritten with the alias. No number is touched."""

import json
from collections import defaultdict
from collections.abc import Mapping
from copy import deepcopy

from rules.events import MAX_NOTE_LENGTH
from rules.game import Json
from tournaments.models import Entry, Event, LogEntry, Notification, Side, Tournament
from tournaments.services.privacy.circuit_answers import forget_answers_about
from tournaments.services.privacy.erasure import Erasure
from tournaments.text.erasing import Eraser
from tournaments.text.spelling import fold_name

Kind = LogEntry.Kind
EntriesByMatch = defaultdict[int, list[int | None]]
_NOTES = ("note", "decided_by")
_ANNOUNCED = ("details", "announcements", "prizes")
_WITH_NAMES = (Kind.ENTRY, Kind.LIST, Kind.SUBSTITUTION, Kind.CONDUCT, Kind.SETTINGS)


def rewrite(erasure: Erasure) -> None:
    sides = _entries_by_match(erasure.tournament)
    _records(erasure, sides)  # first, as it knows a substitution by the names that it had
    _venues(erasure, sides)
    _sponsors(erasure)
    _rulings_and_substitutions(erasure)
    _cash_book(erasure)
    _log(erasure)
    _announcements(erasure)
    _notifications(erasure)
    _entries(erasure)
    forget_answers_about(erasure)
    erasure.tournament.jobs.all().delete()  # uploaded lists, and documents


def _entries(erasure: Erasure) -> None:
    entries = [each.entry for each in erasure.people.values()]
    taken = {(entry.category, entry.folded_name) for entry in entries if not entry.removed}
    for entry in entries:
        eraser, was = erasure.in_entry(entry.id), _rewritten_in(entry)
        entry.name = erasure.title(entry.id, entry.name, entry.player_names)
        if entry.name != was[0] and not entry.removed:
            entry.name += (
                f" {entry.number}" if (entry.category, fold_name(entry.name)) in taken else ""
            )
            taken.add((entry.category, fold_name(entry.name)))
        entry.club = erasure.in_proper_names.text(entry.club)
        entry.venue = erasure.in_notes_about([entry.id]).text(entry.venue)
        entry.contact = "" if erasure.loses_its_contact(entry) else entry.contact
        entry.answers = erasure.answers_left_in(entry)
        entry.birth_dates = erasure.birth_dates_left_in(entry)
        if entry.id not in erasure.own and was == _rewritten_in(entry):
            continue
        entry.folded_name = fold_name(entry.name)
        entry.reserves = [*map(eraser.name, entry.reserves)]
        entry.save()
        entry.links.update(name=entry.name[:150])
        for player in entry.players.all():
            player.name = eraser.name(player.name)
            player.folded_name = fold_name(player.name)
            player.save()


def _rewritten_in(entry: Entry) -> tuple[object, ...]:
    return entry.name, entry.club, entry.venue, entry.contact, entry.answers


def _entries_by_match(tournament: Tournament) -> EntriesByMatch:
    sides: EntriesByMatch = defaultdict(list)
    for match_id, entry_id in Side.objects.filter(match__tournament=tournament).values_list(
        "match", "entry"
    ):
        sides[match_id].append(entry_id)
    for annulled in tournament.log.filter(kind=Kind.SHEET_ANNULLED):
        sides[annulled.match_id or 0] += annulled.data["entries"]
    return sides


def _venues(erasure: Erasure, sides: EntriesByMatch) -> None:
    """A match is often played at someone's house."""
    tournament = erasure.tournament
    for match_id, venue in [*tournament.matches.exclude(venue="").values_list("id", "venue")]:
        if (erased := erasure.in_notes_about(sides[match_id]).text(venue)) != venue:
            tournament.matches.filter(id=match_id).update(venue=erased, version=tournament.version)
    for proposal in tournament.proposals.exclude(venue=""):
        proposal.venue = erasure.in_notes_about(sides[proposal.match_id]).text(proposal.venue)
        proposal.save(update_fields=["venue"])
    for move in tournament.log.filter(kind=Kind.MOVED).exclude(data__venue=""):
        eraser = erasure.in_notes_about(sides[move.match_id or 0])
        move.data["venue"] = eraser.text(move.data["venue"])
        move.save(update_fields=["data"])


def _sponsors(erasure: Erasure) -> None:
    logos = erasure.tournament.logos
    for logo_id, name in [*logos.values_list("id", "name")]:
        logos.filter(id=logo_id).update(name=erasure.in_proper_names.text(name))


def _records(erasure: Erasure, sides: EntriesByMatch) -> None:
    tournament = erasure.tournament
    # By both names, since an opponent may have a namesake who came in or left too.
    asked = tournament.substitutions.filter(entry__in=erasure.own)
    swaps = {(each.leaving, each.coming): erasure.in_entry(each.entry_id) for each in asked}

    written = Event.objects.filter(match__tournament=tournament)
    for event in [*written.filter(body__has_any_keys=[*_NOTES, "leaving"])]:
        body = _event(event.body, erasure.in_notes_about(sides[event.match_id]), swaps)
        if body != event.body:
            written.filter(id=event.id).update(body=body)
    for report in tournament.reports.all():
        eraser = erasure.in_notes_about(sides[report.match_id])
        if (events := [_event(each, eraser, swaps) for each in report.events]) != report.events:
            tournament.reports.filter(id=report.id).update(events=events)


def _event(body: Json, eraser: Eraser, swaps: Mapping[tuple[str, str], Eraser]) -> Json:
    """An alias may be longer than the name, and a note that is too long would not replay."""
    texts = {key: body[key] for key in (*_NOTES, "leaving", "coming") if body.get(key)}
    texts = {key: text for key, text in texts.items() if isinstance(text, str)}
    swap = swaps.get((texts.get("leaving", ""), texts.get("coming", "")))
    for key, text in texts.items():
        if key in _NOTES:
            texts[key] = eraser.text(text)[:MAX_NOTE_LENGTH]
        elif swap:
            texts[key] = swap.name(text)
    return body | texts


def _rulings_and_substitutions(erasure: Erasure) -> None:
    for ruling in erasure.tournament.conduct.all():
        note = erasure.in_notes_about([ruling.entry_id]).text(ruling.note)
        if note != ruling.note:
            ruling.note = note
            ruling.save(update_fields=["note"])
    asked = erasure.tournament.substitutions
    for row in asked.values("id", "entry", "leaving", "coming", "reason"):
        asked.filter(id=row["id"]).update(**_substitution(erasure, row))


def _cash_book(erasure: Erasure) -> None:
    lines = erasure.tournament.payments.exclude(note="")
    for line_id, entry_id, note in [*lines.values_list("id", "entry", "note")]:
        if (erased := erasure.in_notes_about([entry_id]).text(note)) != note:
            lines.filter(id=line_id).update(note=erased)


def _substitution(erasure: Erasure, said: Mapping[str, object]) -> Json:
    entry_id = said["entry"] if isinstance(said["entry"], int) else None
    eraser = erasure.in_entry(entry_id)
    return {
        "leaving": eraser.name(str(said["leaving"])),
        "coming": eraser.name(str(said["coming"])),
        "reason": erasure.in_notes_about([entry_id]).text(str(said["reason"])),
    }


def _log(erasure: Erasure) -> None:
    ids = {str(each.entry.number): n for n, each in erasure.people.items()}
    for row in erasure.tournament.log.filter(kind__in=_WITH_NAMES):
        data = deepcopy(row.data)
        match row.kind:
            case Kind.ENTRY:
                data |= _lineup(erasure, data["entry"], data)
            case Kind.LIST:
                _list_memory(erasure, data, ids)
            case Kind.SUBSTITUTION:
                data |= _substitution(erasure, data)
            case Kind.CONDUCT:
                data["note"] = erasure.in_notes_about([data["entry"]]).text(data["note"])
            case Kind.SETTINGS:
                data |= _announced(erasure, data)
        if data != row.data:
            row.data = data
            row.save(update_fields=["data"])


def _lineup(erasure: Erasure, entry_id: int | None, said: Json) -> Json:
    eraser = erasure.in_entry(entry_id)
    return {
        "name": erasure.title(entry_id, said["name"], said["players"]),
        "players": [*map(eraser.name, said["players"])],
        "club": erasure.in_proper_names.text(said["club"]),
        "reserves": [*map(eraser.name, said["reserves"])],
    }


def _list_memory(erasure: Erasure, memory: Json, ids: Mapping[str, int]) -> None:
    eraser = erasure.in_lists
    for key, row in memory.get("rows", {}).items():
        row.update(_lineup(erasure, ids.get(key.partition(".")[0]), row))
    for part in memory.keys() & {"left_out", "brought_back"}:
        memory[part] = [
            sorted(fold_name(eraser.text(name)) for name in lineup) for lineup in memory[part]
        ]
    for part in memory.keys() & {"meanings", "columns"}:
        memory[part] = {key: value for key, value in memory[part].items() if not eraser.is_in(key)}


def _announcements(erasure: Erasure) -> None:
    tournament = erasure.tournament
    changes = _announced(erasure, {name: getattr(tournament, name) for name in _ANNOUNCED})
    for name, value in changes.items():
        setattr(tournament, name, value)
    tournament.save(update_fields=_ANNOUNCED)


def _announced(erasure: Erasure, settings: Json) -> Json:
    erased = erasure.anywhere.text
    return {
        name: erased(value) if isinstance(value, str) else [*map(erased, value)]
        for name, value in settings.items()
        if name in _ANNOUNCED
    }


def _notifications(erasure: Erasure) -> None:
    """The rows stay, so that the same news is not told again."""
    stored = Notification.objects.filter(subscription__audience__tournament=erasure.tournament)
    stored.filter(due_at=None).update(payload={})
    eraser = Eraser.for_titles(erasure.alias, erasure.spellings, ())
    for waiting in stored.exclude(due_at=None):
        if eraser.is_in(json.dumps(waiting.payload, ensure_ascii=False).replace("\\n", " ")):
            stored.filter(id=waiting.id).update(payload={}, due_at=None)
