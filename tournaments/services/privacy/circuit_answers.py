"""A circuit keeps who is who by name, so its answers and its aliases hold names too."""

from collections.abc import Callable

from django.db.models import Q, QuerySet

from tournaments.models import Circuit, Entry, Tournament
from tournaments.queries.setup.aliases import Aliases, spellings_among
from tournaments.services.privacy.erasure import Erasure
from tournaments.services.setup.aliases import store_aliases
from tournaments.text.erasing import Eraser
from tournaments.text.spelling import fold_name


def forget_answers_about(erasure: Erasure) -> None:
    """Also in a circuit that the tournament has left."""
    here = f"{erasure.tournament.slug}:"
    for name in {*map(fold_name, erasure.spellings)}:
        people = erasure.people.items()
        keeping = (each for n, each in people if n not in erasure.own and name in each.members)
        kept = tuple(f"{here}{each.entry.number}:" for each in keeping)
        for circuit in Circuit.with_binned.select_for_update().filter(people__has_key=name):
            answers = circuit.people.pop(name)
            theirs = [key for key in answers if key.startswith(here) and not key.startswith(kept)]
            if rest := {key: person for key, person in answers.items() if key not in theirs}:
                circuit.people[name] = rest
            if len(theirs) > 1:  # partners of one name share the alias, and are still two
                circuit.people[fold_name(erasure.alias)] = {key: answers[key] for key in theirs}
            circuit.save(update_fields=["people"])
    eraser = Eraser.for_titles(erasure.alias, erasure.spellings, ())
    _forget_aliases(erasure.tournament, eraser.is_in, Entry.objects.listed())


def forget_answers_in(tournament: Tournament) -> None:
    here = f"{tournament.slug}:"
    for circuit in Circuit.with_binned.select_for_update().filter(people__icontains=here):
        elsewhere = {
            name: {key: person for key, person in answers.items() if not key.startswith(here)}
            for name, answers in circuit.people.items()
        }
        circuit.people = {name: answers for name, answers in elsewhere.items() if answers}
        circuit.save(update_fields=["people"])
    others = Entry.objects.listed().exclude(tournament=tournament)
    _forget_aliases(tournament, lambda _spelling: True, others)


def _forget_aliases(
    tournament: Tournament, is_concerned: Callable[[str], bool], staying: QuerySet[Entry]
) -> None:
    """A spelling stays while an entry of the circuit has it, and goes when that is erased too."""
    may_have_had_it = Q(tournaments=tournament) | Q(owner__in=tournament.staff.values("user"))
    circuits = Circuit.with_binned.filter(may_have_had_it).exclude(aliases={})
    for circuit in Circuit.with_binned.select_for_update().filter(id__in=circuits.values("id")):
        for kind in Circuit.Named:
            aliases = Aliases.of(circuit, kind)
            if concerned := [n for group in aliases.groups for n in group if is_concerned(n)]:
                in_use = spellings_among(staying.filter(tournament__circuits=circuit), kind)
                gone = [each for each in concerned if fold_name(each) not in in_use]
                store_aliases(circuit, kind, aliases.without(gone))
